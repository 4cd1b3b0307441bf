import { renamePlayer } from '../../match/lobby/renaming.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { bannedAt, deleteBanRecord, recordBan } from '../../players/bans.ts';
import { setHandle } from '../../players/handles.ts';
import { successorsOf } from '../../players/identity-store.ts';
import { deletionKey, type Player, playerNotFound, readPlayer, updatePlayer } from '../../players/players.ts';
import { setBan } from './banned-seats.ts';
import { resumeErasure } from './tombstone.ts';

// Changes to an account that its matches and its sockets must see too.

export async function changeProfile(
  services: Services,
  playerId: string,
  { handle, ...changes }: { name?: string; handle?: string | null; timeZone?: string | null; locale?: string | null },
): Promise<Player | undefined> {
  // This comes first, so that nothing changes if the handle is taken.
  if (handle !== undefined) await setHandle(services, playerId, handle);
  if (changes.name === undefined) return updatePlayer(services, playerId, changes);
  return renamePlayer(services, playerId, { ...changes, needsName: false });
}

/** `name` is null for a deleted account. */
type BanSubject = { id: string; name: string | null };

/**
 * A banned player sees the reason, leaves their lobbies, and holds up no match in play. The ban of a deleted account
 * also falls on any account that its identities have made since.
 */
export async function banPlayer(services: Services, playerId: string, reason?: string): Promise<BanSubject> {
  await requireAccount(services, playerId);
  await recordBan(services, playerId, services.clock.now());
  const ban = { at: (await bannedAt(services, playerId)) ?? services.clock.now(), reason };
  const player = await setBan(services, playerId, ban);
  for (const id of player ? [] : await successorsOf(services, playerId)) {
    if ((await bannedAt(services, id)) === undefined) await setBan(services, id, ban);
  }
  return { id: playerId, name: player?.name ?? null };
}

/** The player's existing tokens work again. What was kept of a deleted account is erased. */
export async function unbanPlayer(services: Services, playerId: string): Promise<BanSubject> {
  await requireAccount(services, playerId);
  const at = await bannedAt(services, playerId);
  const player = await setBan(services, playerId, null);
  for (const id of player || at === undefined ? [] : await successorsOf(services, playerId)) {
    // A successor's ban has the time of the ban that it came from.
    if ((await bannedAt(services, id)) === at) await setBan(services, id, null);
  }
  await resumeErasure(services, playerId);
  await deleteBanRecord(services, playerId);
  return { id: playerId, name: player?.name ?? null };
}

/** A deleted account counts for as long as its tombstone is there. */
async function requireAccount(services: Services, playerId: string): Promise<void> {
  const isKnown =
    ID_PATTERN.test(playerId) &&
    ((await readPlayer(services, playerId)) ?? (await services.table.get(deletionKey(playerId))));
  if (!isKnown) throw playerNotFound();
}
