import { seededDice } from '../../../core/engine/dice.ts';
import type { Services } from '../../platform/services.ts';
import { type Ballot, waitsForPlayers } from '../ballot/ballot.ts';
import { close } from '../ballot/closure.ts';
import { withDropLogged } from '../ballot/edit-log.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { abortBallot } from '../ballot/transitions.ts';
import { withoutVacancy } from '../ballot/vacancies.ts';
import { tally } from '../ballot/votes.ts';
import { participantsOf } from '../record/match.ts';
import { deletionTime } from '../record/retention.ts';
import { askRules } from '../record/rules.ts';
import { changeAsSeat, requireActiveSeat } from './seats.ts';

/** The seat is removed when the turn resolves, and the turn no longer waits for it. Resigning again changes nothing. */
export function resign(services: Services, matchId: string, playerId: string): Promise<StartedSnapshot> {
  return changeAsSeat(services, { matchId, playerId }, (snapshot, seat, now) => {
    const { match, ballot, last } = snapshot;
    const resignedEarlier = last?.departed.some((gone) => gone.seat === seat && gone.reason === 'resigned');
    if (resignedEarlier || ballot.resigned?.includes(seat)) return ballot;
    requireActiveSeat(snapshot, seat);

    const { [seat]: _dropped, ...moves } = ballot.moves;
    const { [seat]: _void, ...leaves } = ballot.leaves ?? {};
    const resigned = [...(ballot.resigned ?? []), seat].sort((a, b) => a - b);
    const awaited = ballot.awaited.filter((other) => other !== seat);
    const without: Ballot = {
      ...withoutVacancy(withDropLogged(ballot, seat, 'resignation', now), seat),
      moves,
      resigned,
      awaited,
      leaves: ballot.leaves && leaves,
    };
    const after = { ...snapshot, ballot: without };
    const isLast = endsTheMatch(services, after);
    // An empty seat cannot win, and a match with nobody in it need not wait for more.
    if (waitsForPlayers(ballot) && (isLast || participantsOf(match).length === resigned.length))
      return { ...abortBallot(match, without, { now, deleteAt: deletionTime(services, now) }, 'unfilled'), resigned };
    return isLast ? close(without, 'resignation', now) : tally(after, now);
  });
}

function endsTheMatch(services: Services, { match, ballot, last }: StartedSnapshot): boolean {
  try {
    const dice = seededDice(match.seed, ballot.turn);
    return askRules(services, match, 'resignation', (game) =>
      Boolean(game.result(game.remove(last?.state, ballot.resigned ?? [], dice).state)),
    );
  } catch {
    // Accept the resignation anyway. The rules will throw again when the turn resolves, and the operator sees that.
    return false;
  }
}
