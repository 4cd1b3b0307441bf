import type { Needs } from '../../platform/services.ts';
import { currentMatch } from '../record/current.ts';
import { findMatch, type Match } from '../record/match.ts';
import { findTurn } from '../record/turns.ts';
import { handoversIn, lastResolved } from './ballot.ts';
import { readBallot } from './ballot-store.ts';
import type { Snapshot } from './snapshot.ts';

type Reader = Needs<'table' | 'cache' | 'readCoalescer'>;

/** The match as it is stored, for a caller that needs its players or its rules but not its clock. It writes nothing. */
export async function peekAt(services: Reader, match: Match): Promise<Snapshot> {
  const ballot = match.phase === 'started' ? await readBallot(services, match.id) : undefined;
  if (!ballot) return { match };
  const last = lastResolved(ballot) < 0 ? undefined : await findTurn(services, match.id, lastResolved(ballot));
  return { match: currentMatch(match, last, handoversIn(ballot)), ballot, last };
}

/** Like `findMatch`, with the players and the rules that the match has now. */
export async function findCurrentMatch(services: Reader, matchId: string): Promise<Match | undefined> {
  const match = await findMatch(services, matchId);
  return match && (await peekAt(services, match)).match;
}
