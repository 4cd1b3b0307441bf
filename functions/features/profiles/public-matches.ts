import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { resolvePointer } from '../../match/play/player-matches.ts';
import { onShelf, SHELVES } from '../../match/record/past-matches.ts';
import { take } from '../../platform/collect.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';

export const MAX_SHOWN = 10;
const MAX_SEARCHED = 200;

/**
 * A player's latest finished matches that anyone may see. One in play is left out, since it may be anonymous. The list has
 * no pages, because a cursor could name a private match.
 */
export async function publicMatchesOf(services: Services, playerId: string): Promise<Snapshot[]> {
  const finished = onShelf(services, playerId, SHELVES.ending('finished'), { pageSize: MAX_SEARCHED });
  const shown = (await take(finished, MAX_SEARCHED)).filter(({ isPublic }) => isPublic).slice(0, MAX_SHOWN);
  const snapshots = shown.map((filed) => resolvePointer(services, playerId, filed).catch(ignoring(unknownVersion)));
  return (await Promise.all(snapshots)).filter((snapshot) => snapshot !== undefined);
}
