import { renamePlayer } from '../../match/lobby/renaming.ts';
import type { Services } from '../../platform/services.ts';
import { setHandle } from '../../players/handles.ts';
import { type Player, updatePlayer } from '../../players/players.ts';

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
