import { banPlayer, setMute, unbanPlayer } from '../../functions/features/accounts/sanctions.ts';
import { recordBan } from '../../functions/players/bans.ts';
import type { Sanction } from '../../functions/players/players.ts';
import type { Profiles } from './account-removals.ts';
import type { Place } from './place.ts';

/** How many were given, changed or lifted. */
export interface Sanctions {
  bans: number;
  mutes: number;
}

/** Gives a player the ban and the mute that the old store has for them, and counts that in `tally`. */
export async function repeatSanctions(copy: Place, { player, later }: Profiles, tally: Sanctions): Promise<void> {
  if (differ(player.ban, later.ban)) {
    await (later.ban ? repeatBan(copy, player.id, later.ban) : unbanPlayer(copy, player.id));
    tally.bans++;
  }
  if (differ(player.mute, later.mute)) {
    await setMute(copy, player.id, later.mute ?? null);
    tally.mutes++;
  }
}

/** The record comes first, so that the ban keeps its time. */
export async function repeatBan(copy: Place, playerId: string, ban: Sanction): Promise<void> {
  await recordBan(copy, playerId, ban);
  await banPlayer(copy, playerId, ban.reason, ban.until);
}

function differ(one: Sanction | undefined, other: Sanction | undefined): boolean {
  return !one !== !other || one?.until !== other?.until || one?.reason !== other?.reason;
}
