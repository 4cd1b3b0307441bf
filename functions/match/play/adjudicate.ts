import type { Seat } from '../../../core/engine/game.ts';
import { playTurn, type Removal, type Scenario, setUp } from '../../../core/engine/turn.ts';
import { type Ballot, receiptsOf, sealedMoves } from '../ballot/ballot.ts';
import { countsMisses } from '../ballot/deadline.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { isAway } from '../ballot/snapshot.ts';
import { isBot, type Match } from '../record/match.ts';
import type { Turn } from '../record/turns.ts';

/** The turn that a closed ballot leads to. Throws whatever the rules throw. */
export function adjudicate(scenario: Scenario, { match, ballot, last }: StartedSnapshot, now: number): Turn {
  const seats = Array.from({ length: match.seats }, (_, seat) => seat);
  const heading = { turn: ballot.turn, trigger: ballot.closing?.trigger ?? 'start', resolvedAt: now };
  if (!last)
    return { ...heading, ...setUp(scenario), deadline: null, receipts: {}, missed: seats.map(() => 0), departed: [] };

  const missed = seats.map((seat) => missesAfter(match, ballot, seat, last.missed[seat] ?? 0));
  const hasReachedLimit = (seat: Seat): boolean =>
    seat in ballot.moves && (missed[seat] ?? 0) >= (match.missedTurnLimit ?? Infinity);
  const forfeited = match.onMissedLimit === 'forfeit' ? seats.filter(hasReachedLimit) : [];
  const removed = [
    ...(ballot.resigned ?? []).map((seat): Removal => ({ seat, reason: 'resigned' })),
    ...forfeited.map((seat): Removal => ({ seat, reason: 'forfeited' })),
  ];
  const played = playTurn(scenario, last.state, {
    turn: ballot.turn,
    sealed: sealedMoves(ballot),
    bots: seats.filter((seat) => isBot(match, seat) || isAway(match, last, seat) || hasReachedLimit(seat)),
    removed,
    draw: heading.trigger === 'draw',
  });
  const departed = [...last.departed, ...played.removed];
  return { ...heading, ...played, deadline: ballot.deadline, receipts: receiptsOf(ballot), missed, departed };
}

function missesAfter(match: Match, ballot: Ballot, seat: Seat, before: number): number {
  if (ballot.moves[seat]?.move !== undefined) return 0;
  return ballot.awaited.includes(seat) && countsMisses(match, ballot) ? before + 1 : before;
}
