import type { Seat } from '../../../core/engine/game.ts';
import type { Services } from '../../platform/services.ts';
import type { Ballot } from '../ballot/ballot.ts';
import type { StartedSnapshot } from '../ballot/snapshot.ts';
import { castVote, type VoteRequest, withdrawVote } from '../ballot/votes.ts';
import { noAgreedDraw } from '../record/problems.ts';
import { rulesOf } from '../record/rules.ts';
import type { VoteKind } from '../record/settings.ts';
import { withNewListeners } from './listeners.ts';
import { changeAsSeat, requireActiveSeat, type SeatHolder } from './seats.ts';
import { settle } from './settle.ts';

export function vote(
  services: Services,
  voter: SeatHolder,
  motion: Omit<VoteRequest, 'seat'>,
): Promise<StartedSnapshot> {
  function cast(snapshot: StartedSnapshot, seat: Seat, now: number): Ballot {
    if (motion.kind === 'draw' && rulesOf(services, snapshot.match).agreedDraw === false) throw noAgreedDraw();
    // A retry of the vote that ended the match must succeed, as the first request did.
    if (motion.kind === 'draw' && snapshot.last?.trigger === 'draw') return snapshot.ballot;
    requireActiveSeat(snapshot, seat);
    return castVote(snapshot, { ...motion, seat }, now);
  }
  return changeAsSeat(services, voter, cast, async (_, match) =>
    withNewListeners(services, await settle(services, match)),
  );
}

export function retractVote(services: Services, voter: SeatHolder, kind: VoteKind): Promise<StartedSnapshot> {
  return changeAsSeat(services, voter, (snapshot, seat) => {
    requireActiveSeat(snapshot, seat);
    return withdrawVote(snapshot.ballot, { kind, seat });
  });
}
