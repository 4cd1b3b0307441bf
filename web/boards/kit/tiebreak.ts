import type { Schemas } from 'turnseal/client';
import { formatList } from '../../app/format.ts';
import { sum } from './numbers.ts';

type Result = Schemas['Result'];

/** The players who shared first place before the tie-break, and the numbers that it compared. */
export interface Tie {
  seats: number[];
  /** What the tie-break looks at first, such as "HP". */
  measure: string;
  left(seat: number): number;
  /** Every hit of the match. Undefined until the match's history has loaded. */
  hits: { seat: number; damage: number }[] | undefined;
  isBreakable: boolean;
  name(seat: number): string;
}

const MAX_LISTED = 4;

export function isDecidedByDamage({ reason }: Result): boolean {
  return reason === 'tiebreak-damage';
}

export function describeTie(result: Result, { seats, measure, left, hits, isBreakable, name }: Tie): string {
  if (!isBreakable) return 'This match has no tie-break.';
  if (result.reason === 'tiebreak-left')
    return `The tie goes to the most ${measure}: ${listScores(seats, left, name)}.`;
  const most = Math.max(...seats.map(left));
  const leaders = seats.filter((seat) => left(seat) === most);
  const level = `${leaders.length < seats.length ? `The best ${leaders.length}` : 'They'} are level on ${measure}, at ${signed(most)}`;
  if (!isDecidedByDamage(result)) return `${level}, and on damage dealt.`;
  const dealt = (seat: number): number => sum((hits ?? []).map((hit) => (hit.seat === seat ? hit.damage : 0)));
  return `${level}, so the tie goes to the most damage dealt${hits ? `: ${listScores(leaders, dealt, name)}` : ''}.`;
}

export function describeJointFall(seats: number[], name: Tie['name']): string {
  return `${seats.length > MAX_LISTED ? `The last ${seats.length}` : formatList(seats.map(name))} fell together.`;
}

/** "Ada has 7 and Bo has −1", best first. */
export function listScores(seats: number[], scoreOf: (seat: number) => number, name: Tie['name']): string {
  const best = seats.toSorted((a, b) => scoreOf(b) - scoreOf(a)).slice(0, MAX_LISTED);
  const scores = formatList(best.map((seat) => `${name(seat)} has ${signed(scoreOf(seat))}`));
  return seats.length > best.length ? `${scores}, ahead of ${seats.length - best.length} more` : scores;
}

function signed(score: number): string {
  return String(score).replace('-', '−');
}
