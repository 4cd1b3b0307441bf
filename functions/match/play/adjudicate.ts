import type { Seat } from '../../../core/engine/game.ts';
import { playTurn, type Removal, type Setting, setUp } from '../../../core/engine/turn.ts';
import { type Ballot, isAway, isReady, type Situation } from '../ballot/ballot.ts';
import { isBot, type Match } from '../record/match.ts';
import type { Receipt, Turn } from '../record/turns.ts';
import { MINUTE, SECOND } from '../../platform/clock.ts';

/** The turn that a closed ballot leads to. Throws whatever the rules throw. */
export function adjudicate(setting: Setting, { match, ballot, last }: Situation, now: number): Turn {
  const seats = Array.from({ length: match.seats }, (_, seat) => seat);
  const heading = { turn: ballot.turn, trigger: ballot.closing?.trigger ?? 'start', resolvedAt: now };
  if (!last)
    return { ...heading, ...setUp(setting), deadline: null, receipts: {}, missed: seats.map(() => 0), departed: [] };

  const missed = seats.map((seat) => missesAfter(match, ballot, seat, last.missed[seat] ?? 0));
  const hasReachedLimit = (seat: Seat): boolean =>
    seat in ballot.moves && (missed[seat] ?? 0) >= (match.missedTurnLimit ?? Infinity);
  const forfeited = match.onMissedLimit === 'forfeit' ? seats.filter(hasReachedLimit) : [];
  const removed = [
    ...(ballot.resigned ?? []).map((seat): Removal => ({ seat, reason: 'resigned' })),
    ...forfeited.map((seat): Removal => ({ seat, reason: 'forfeited' })),
  ];
  const played = playTurn(setting, last.state, {
    turn: ballot.turn,
    sealed: sealedMoves(ballot),
    bots: seats.filter((seat) => isBot(match, seat) || isAway(match, last, seat) || hasReachedLimit(seat)),
    removed,
    draw: heading.trigger === 'draw',
  });
  const departed = [...last.departed, ...played.removed];
  return { ...heading, ...played, deadline: ballot.deadline, receipts: receiptsOf(ballot), missed, departed };
}

export function sealedMoves(ballot: Ballot): Map<Seat, unknown> {
  const entries = Object.entries(ballot.moves);
  return new Map(entries.flatMap(([seat, { move }]) => (move === undefined ? [] : [[Number(seat), JSON.parse(move)]])));
}

export function receiptsOf(ballot: Ballot): Record<Seat, Receipt> {
  const receipts: Record<Seat, Receipt> = {};
  for (const [key, { rev, at, move }] of Object.entries(ballot.moves)) {
    const seat = Number(key);
    if (at === undefined) continue;
    receipts[seat] = { revision: rev, acceptedAt: at, ready: isReady(ballot, seat), withdrawn: move === undefined };
  }
  return receipts;
}

function missesAfter(match: Match, ballot: Ballot, seat: Seat, before: number): number {
  if (ballot.moves[seat]?.move !== undefined) return 0;
  const ranOut = ballot.closing?.trigger === 'deadline' && ballot.awaited.includes(seat);
  return ranOut && !wasDown(match, ballot) ? before + 1 : before;
}

/** A ballot closed this late shows that the server was down, and nobody could have moved. */
function wasDown(match: Match, ballot: Ballot): boolean {
  const lateness = (ballot.closing?.at ?? 0) - ballot.deadline;
  return lateness > Math.min(5 * MINUTE, (match.turnSeconds ?? Infinity) * SECOND);
}
