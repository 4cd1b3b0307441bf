import type { Services } from '../../platform/services.ts';
import { removeIdentities } from '../../players/identities.ts';
import { playerIdOf } from '../../players/players.ts';
import type { Session } from '../../players/sessions.ts';
import { removeChannel } from '../notifications/channel-removal.ts';
import type { Channel } from '../notifications/channels/channels.ts';
import { channelsOf } from '../notifications/channels/channels.ts';
import { revokeOtherSessions } from './accounts.ts';

/** Leaves this session the only way in, with the channels and identities that it added or signed in by. */
export async function lockDown(
  services: Services,
  session: Session,
): Promise<{ channels: Channel[]; issuers: (string | null)[] }> {
  const playerId = playerIdOf(session);
  const isForeign = (addedBy: string | undefined, id: string): boolean => addedBy !== session.id && id !== session.via;
  await revokeOtherSessions(services, playerId, session.id);
  const channels = (await channelsOf(services, playerId)).filter(({ sessionId, id }) => isForeign(sessionId, id));
  for (const { id } of channels) await removeChannel(services, playerId, id);
  const issuers = await removeIdentities(services, playerId, isForeign);
  // Until now, those could still sign someone in.
  await revokeOtherSessions(services, playerId, session.id);
  return { channels, issuers };
}
