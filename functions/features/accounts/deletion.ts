import { leaveAllMatches } from '../../match/lobby/player-removal.ts';
import { invalidateRosters } from '../../match/record/roster.ts';
import { errorFields } from '../../platform/log.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { deletionKey, playerKey, playerPartition } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';
import { publishSeatsOf } from './accounts.ts';

/** A request to delete an account. The item stays due until the resolver has erased the account. */
export interface Deletion extends Item {
  version: number;
  askedAt: number;
  dueAt: number;
  failures: number;
}

/**
 * The first write commits the deletion: after it, the resolver finishes the work even if this process dies. The name
 * and the seats, which other players can see, are removed before this returns.
 */
export async function deleteAccount(services: Services, playerId: string): Promise<void> {
  const now = services.clock.now();
  const deletion: Deletion = { ...deletionKey(playerId), version: 1, askedAt: now, dueAt: now, failures: 0 };
  await services.table.create(deletion);
  await deleteProfile(services, playerId);
  await leaveAllMatches(services, playerId).catch((error: unknown) =>
    services.log.error('A deletion was left for the resolver', { playerId, ...errorFields(error) }),
  );
  await wakeIfSoon(services, deletion);
}

/** Without a profile, the player has no name and none of their tokens works. */
export async function deleteProfile(
  services: Needs<'table' | 'ttlCache' | 'sockets'>,
  playerId: string,
): Promise<void> {
  await services.table.delete(playerKey(playerId));
  services.ttlCache.delete(playerPartition(playerId));
  await invalidateRosters(services, playerId, { open: true });
  await publishSeatsOf(services, playerId);
}
