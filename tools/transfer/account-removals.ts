import { removeChannels } from '../../functions/features/notifications/channel-removal.ts';
import {
  type Channel,
  channelsOf,
  isConfirmed,
  setStatus,
} from '../../functions/features/notifications/channels/channels.ts';
import { mailboxPartition } from '../../functions/features/notifications/channels/mailboxes.ts';
import { updateMember } from '../../functions/match/record/roster.ts';
import { formerCredentialsOf } from '../../functions/players/bans.ts';
import { setHandle } from '../../functions/players/handles.ts';
import { deleteIdentity, identitiesOf } from '../../functions/players/identity-store.ts';
import type { Player } from '../../functions/players/players.ts';
import { deleteSession, storedSessionsOf } from '../../functions/players/sessions.ts';
import type { Place } from './place.ts';

export interface AccountRemovals {
  sessions: number;
  identities: number;
  /** Addresses, webhooks and devices. */
  channels: number;
  unsubscriptions: number;
  /** Names that were changed or reset, and handles that were given up. */
  names: number;
}

/** One profile, as the copy has it and as the old store does. */
export interface Profiles {
  player: Player;
  later: Player;
}

/** Repeats what a player who still has their account removed from it, and counts that in `tally`. */
export async function repeatAccountRemovals(
  copy: Place,
  old: Place,
  profiles: Profiles,
  tally: AccountRemovals,
): Promise<void> {
  const { id: playerId } = profiles.player;
  await repeatSignOuts(copy, old, profiles, tally);
  if (await repeatRenaming(copy, profiles)) tally.names++;
  const wasGivenUp = async (credential: string): Promise<boolean> =>
    (await formerCredentialsOf(old, playerId)).includes(credential);

  for (const identity of await identitiesOf(copy, playerId)) {
    if (await old.table.get({ pk: profiles.player.pk, sk: identity.key.pk })) continue;
    if (!(await wasGivenUp(identity.key.pk))) continue;
    await deleteIdentity(copy, playerId, identity);
    tally.identities++;
  }

  for (const channel of await channelsOf(copy, playerId)) {
    const later = await old.table.get<Channel>(channel);
    if (later) {
      if (channel.status !== 'active' || !['unsubscribed', 'gone'].includes(later.status)) continue;
      await setStatus(copy, channel, later.status);
      tally.unsubscriptions++;
      // Other channels leave no record, but none of them signs in, so their player can add them again.
    } else if (!isConfirmed(channel) || (await wasGivenUp(mailboxPartition(channel.address)))) {
      await removeChannels(copy, playerId, [channel.id]);
      tally.channels++;
    }
  }
}

/** The times go last, since they show that there is something to repeat. They also end the sign-in codes of the time. */
async function repeatSignOuts(
  copy: Place,
  old: Place,
  { player, later }: Profiles,
  tally: AccountRemovals,
): Promise<void> {
  const { signedOutAt = 0, revokedAt, lockedDownAt } = later;
  if (signedOutAt <= (player.signedOutAt ?? 0)) return;
  for await (const session of storedSessionsOf(copy, player.id)) {
    if (session.createdAt > signedOutAt || (await old.table.get(session))) continue;
    await deleteSession(copy, player.id, session.id);
    tally.sessions++;
  }
  await updateMember(copy, player.id, { signedOutAt, revokedAt, lockedDownAt });
}

/** A former name may be a real one, or one that the staff removed. A new handle may be another player's in the copy. */
async function repeatRenaming(copy: Place, { player, later }: Profiles): Promise<boolean> {
  const { name, needsName, fixedNames = null } = later;
  const isRenamed = name !== player.name;
  const hasLostHandle = player.handle !== undefined && later.handle === undefined;
  if (isRenamed) await updateMember(copy, player.id, { name, needsName, fixedNames });
  if (hasLostHandle) await setHandle(copy, player.id, null);
  return isRenamed || hasLostHandle;
}
