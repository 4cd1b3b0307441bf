import type { Services } from '../../platform/services.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { abortMatch } from '../play/interventions.ts';
import { closeLobby } from './lobby.ts';

/** Ends a lobby or a match in play with no result, for the operator. A finished match is left unchanged. */
export async function abortAnyMatch(services: Services, matchId: string): Promise<Snapshot> {
  const match = await closeLobby(services, matchId);
  return match.phase === 'started' ? abortMatch(services, match) : { match };
}
