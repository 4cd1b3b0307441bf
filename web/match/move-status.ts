import type { Match } from 'turnseal/client';
import { pluralize } from '../app/format.ts';
import { displayName, holderName, listPlayers } from '../app/player-names.ts';
import { isSameJson } from '../app/same-json.ts';
import { departureOf, isEverySeatHeld, isInvited, isMaster } from '../app/seating.ts';
import { boardOf } from '../boards/index.ts';
import { awaitedRivalsOf, describeHeldSeats, describeMissing } from '../summary/match-status.ts';
import type { CurrentMove } from './current-move.ts';
import { describeOwnVacancy, describeVacancies } from './vacancies.tsx';

export interface MoveStatus {
  headline: string;
  detail?: string;
  /** The detail says that the move on screen may not count. */
  isWarning?: boolean;
}

type Describe = (move: unknown) => string;

/** In characters. A longer list of names is given as a count, so that it fits beside the buttons on a phone. */
const MAX_NAMES_LENGTH = 32;

/** What the dock says. `isTimeUp` is true if the turn is only open because it waits for someone else. */
export function moveStatusOf(match: Match, myMove: CurrentMove | undefined, isTimeUp: boolean): MoveStatus {
  const { players, you, state, status } = match;
  const me = players.find(({ seat }) => seat === you?.seat);
  const vacancy = describeOwnVacancy(match);
  const waiting = vacancy ?? describeWait(match);
  if (status === 'stalled') return { headline: 'This turn has closed.', detail: 'Play resumes after a fix.' };
  if (match.heldUntil) return { headline: 'This turn has closed.', detail: 'It waits a minute for moves by mail.' };
  if (!me) return watcherStatusOf(match, waiting);
  if (!myMove) {
    const headline = me.status === 'playing' ? 'You have no move this turn.' : 'You are out, and can watch to the end.';
    return { headline, detail: waiting };
  }

  const board = boardOf(match);
  const reader = { name: (seat: number) => displayName(players, seat), seat: me.seat };
  const describe: Describe = (move) => board.describeMove(move, { ...reader, view: state });
  const { confirmed, inFlight, isInDoubt, latest, typed } = myMove;
  const late = isTimeUp ? describeLateness(match) : undefined;
  if (typed) {
    const counts = confirmed.move === null ? 'No move counts.' : `Still counts: ${describe(confirmed.move)}.`;
    const detail = inFlight.length > 0 ? 'Cannot tell yet which earlier move counts.' : counts;
    return { headline: 'Your changes are not sent.', detail: late ? `${detail} ${late}` : detail, isWarning: true };
  }
  if (inFlight.length > 0) {
    const headline = latest.move === null ? 'Withdrawing your move' : describe(latest.move);
    const doubt = isInDoubt && describeDoubt(myMove, describe);
    return doubt ? { headline, detail: doubt, isWarning: true } : { headline, detail: 'Sending…' };
  }
  const headline = confirmed.move === null ? board.prompt(state, reader) : describe(confirmed.move);
  if (late) return { headline, detail: late, isWarning: true };
  if (vacancy) return { headline, detail: vacancy };
  if (confirmed.ready) return { headline, detail: `You can still change it. ${waiting}` };
  if (confirmed.move !== null) return { headline, detail: 'Saved as a draft.' };
  return { headline, detail: me.missedTurns > 0 ? `You missed ${pluralize(me.missedTurns, 'turn')}.` : undefined };
}

function watcherStatusOf(match: Match, waiting: string): MoveStatus {
  if (isMaster(match)) return { headline: 'You are the game master.', detail: waiting };
  const departure = departureOf(match);
  if (departure) return { headline: `You are watching: ${holderName(departure.to)} took your seat.`, detail: waiting };
  const offer = describeVacancies(match);
  if (offer && isInvited(match)) return { headline: offer, detail: 'You are invited.' };
  if (isEverySeatHeld(match)) return { headline: 'You are watching.', detail: describeHeldSeats(match) };
  return offer
    ? { headline: offer, detail: 'So far you are only watching.' }
    : { headline: 'You are watching.', detail: waiting };
}

/** Undefined if the outcome is the same whether or not the edits have arrived. */
function describeDoubt({ confirmed, inFlight, latest }: CurrentMove, describe: Describe): string | undefined {
  const differs = ({ move }: { move: unknown }): boolean => !isSameJson(move, latest.move);
  const between = inFlight.some((edit) => differs(edit) && !isSameJson(edit.move, confirmed.move));
  if (!differs(confirmed) && !between)
    return latest.ready === confirmed.ready ? undefined : 'It counts, but cannot tell yet whether it is sealed.';
  const candidates = [
    latest.move === null ? 'no move' : 'this',
    ...(differs(confirmed) ? [confirmed.move === null ? 'no move' : `“${describe(confirmed.move)}”`] : []),
    ...(between ? ['an earlier choice'] : []),
  ];
  return `Cannot tell yet which counts: ${new Intl.ListFormat('en', { type: 'disjunction' }).format(candidates)}.`;
}

function describeWait(match: Match): string {
  const missing = describeMissing(match);
  if (missing) return `${missing}.`;
  if (match.secretTurn)
    return `Who moves is a secret${match.runsToDeadline ? ', so this turn runs to its deadline' : ''}.`;
  const seats = awaitedRivalsOf(match).map(({ seat }) => seat);
  return seats.length === 0 ? '' : `Waiting for ${briefList(match, seats)}.`;
}

function describeLateness(match: Match): string {
  const holders = awaitedRivalsOf(match).filter(({ clock }) => (clock?.runsOutAt ?? '') > (match.you?.deadline ?? ''));
  const seats = holders.map(({ seat }) => seat);
  if (seats.length === 0) return 'Your time is up: the turn may close at any moment.';
  return `Your time is up: the turn closes when ${briefList(match, seats)} ${seats.length === 1 ? 'seals' : 'seal'}.`;
}

function briefList({ players }: Match, seats: number[]): string {
  const names = listPlayers(players, seats);
  return seats.length > 1 && names.length > MAX_NAMES_LENGTH ? listPlayers(players, seats, 1) : names;
}
