import type { Services } from '../../platform/services.ts';
import { type IdentityView, removeIdentities } from '../../players/identities.ts';
import { playerIdOf } from '../../players/players.ts';
import type { Session } from '../../players/sessions.ts';
import { removeChannel } from '../notifications/channel-removal.ts';
import { type Channel, channelsOf } from '../notifications/channels/channels.ts';
import { revokeOtherSessions } from './accounts.ts';

/**
 * Removes every way to sign in, except this session and the channels and identities that it added or signed in with.
 */
export async function lockDown(
  services: Services,
  session: Session,
): Promise<{ channels: Channel[]; identities: IdentityView[] }> {
  const playerId = playerIdOf(session);
  const isForeign = (addedBy: string | undefined, id: string): boolean => addedBy !== session.id && id !== session.via;
  await revokeOtherSessions(services, playerId, session.id);
  const channels = (await channelsOf(services, playerId)).filter(({ sessionId, id }) => isForeign(sessionId, id));
  for (const { id } of channels) await removeChannel(services, playerId, id);
  const identities = await removeIdentities(services, playerId, isForeign);
  // Revoke again: until they were removed, those channels and identities could still open new sessions.
  await revokeOtherSessions(services, playerId, session.id);
  return { channels, identities };
}
