import type { Situation, VoteKind } from '../ballot/ballot.ts';
import { castVote, type Motion, withdrawVote } from '../ballot/voting.ts';
import type { Services } from '../../platform/services.ts';
import { changeBallot } from './settle.ts';
import { seatIn } from './moves.ts';
import { requireSay } from './resigning.ts';

interface Voter {
  matchId: string;
  playerId: string;
}

export async function vote(services: Services, voter: Voter, motion: Omit<Motion, 'seat'>): Promise<Situation> {
  const { match, seat } = await seatIn(services, voter);
  return changeBallot(services, match, (situation, now) => {
    // A repeat of the vote that ended the match succeeds as the first copy did.
    if (motion.kind === 'draw' && situation.last?.trigger === 'draw') return situation.ballot;
    requireSay(situation, seat);
    return castVote(situation, { ...motion, seat }, now);
  });
}

export async function retractVote(services: Services, voter: Voter, kind: VoteKind): Promise<Situation> {
  const { match, seat } = await seatIn(services, voter);
  return changeBallot(services, match, (situation) => {
    requireSay(situation, seat);
    return withdrawVote(situation.ballot, { kind, seat });
  });
}
