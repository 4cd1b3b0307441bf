import { seededDice } from '../../../core/engine/dice.ts';
import type { Game, Seat } from '../../../core/engine/game.ts';
import { type Ballot, isOver, isPlaying, type Situation } from '../ballot/ballot.ts';
import { close } from '../ballot/closing.ts';
import { tally } from '../ballot/voting.ts';
import { unavailable } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { changeBallot } from './settle.ts';
import { rulesOf } from '../record/match.ts';
import { seatIn } from './moves.ts';
import { matchOver, matchStalled, notPlaying } from '../record/problems.ts';

/** The seat is removed when the turn resolves, and the turn no longer waits for it. Resigning again changes nothing. */
export async function resign(services: Services, matchId: string, playerId: string): Promise<Situation> {
  const { match, seat } = await seatIn(services, { matchId, playerId });
  return changeBallot(services, match, (situation, now) => {
    const { ballot, last } = situation;
    const resignedEarlier = last?.departed.some((gone) => gone.seat === seat && gone.reason === 'resigned');
    if (resignedEarlier || ballot.resigned?.includes(seat)) return ballot;
    requireSay(situation, seat);

    const { [seat]: _dropped, ...moves } = ballot.moves;
    const resigned = [...(ballot.resigned ?? []), seat].sort((a, b) => a - b);
    const without: Ballot = { ...ballot, moves, resigned, awaited: ballot.awaited.filter((other) => other !== seat) };
    const after = { ...situation, ballot: without };
    return endsTheMatch(rulesOf(services, match), after) ? close(without, 'resignation', now) : tally(after, now);
  });
}

/** Resignations and votes need a seat that is still playing, and an open ballot. */
export function requireSay(situation: Situation, seat: Seat): void {
  const { ballot } = situation;
  if (isOver(ballot)) throw matchOver();
  if (!isPlaying(situation, seat)) throw notPlaying();
  if (ballot.stall) throw matchStalled();
  if (ballot.phase === 'closed') throw unavailable('Turns that wait for nobody are being played. Send this again.');
}

function endsTheMatch(game: Game, { match, ballot, last }: Situation): boolean {
  try {
    return (
      game.result(game.remove(last?.state, ballot.resigned ?? [], seededDice(match.seed, ballot.turn)).state) !== null
    );
  } catch {
    // The resignation stands. The rules will throw again when the turn resolves, where an operator sees it.
    return false;
  }
}
