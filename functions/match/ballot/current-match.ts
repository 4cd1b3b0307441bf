import type { Needs } from '../../platform/services.ts';
import { asStarted, currentMatch } from '../record/current.ts';
import { invitationsExcept } from '../record/invitations.ts';
import { findMatch, isParticipant, type Match, seatOf } from '../record/match.ts';
import { findTurn, type Turn } from '../record/turns.ts';
import { type Ballot, handoversIn, lastResolved } from './ballot.ts';
import { readBallot } from './ballot-store.ts';
import type { Snapshot } from './snapshot.ts';

type Reader = Needs<'table' | 'cache' | 'readCoalescer'>;

/** The match with the players, the rules and the invitations that it has at this ballot. */
export function matchAt(match: Match, last: Turn | undefined, ballot: Ballot): Match {
  const current = currentMatch(match, last, handoversIn(ballot));
  if (!ballot.invitations) return current;
  const invitations = invitationsExcept(ballot.invitations, ({ from }) =>
    hasLeft({ match: current, ballot, last }, from),
  );
  return { ...current, invitations, asStarted: asStarted(match) };
}

/** Whether someone has no part in the match, or has resigned or forfeited. Their invitations end with that. */
export function hasLeft({ match, ballot, last }: Snapshot, playerId: string): boolean {
  const departed = [...(ballot?.resigned ?? []), ...(last?.departed.map(({ seat }) => seat) ?? [])];
  return !isParticipant(match, playerId) || departed.includes(seatOf(match, playerId) ?? -1);
}

/** The match as it is stored, for a caller that needs its players or its rules but not its clock. It writes nothing. */
export async function peekAt(services: Reader, match: Match): Promise<Snapshot> {
  const ballot = match.phase === 'started' ? await readBallot(services, match.id) : undefined;
  if (!ballot) return { match };
  const last = lastResolved(ballot) < 0 ? undefined : await findTurn(services, match.id, lastResolved(ballot));
  return { match: matchAt(match, last, ballot), ballot, last };
}

/** Like `findMatch`, with the players and the rules that the match has now. */
export async function findCurrentMatch(services: Reader, matchId: string): Promise<Match | undefined> {
  const match = await findMatch(services, matchId);
  return match && (await peekAt(services, match)).match;
}
