import type { Services } from '../../platform/services.ts';
import { removeIdentities } from '../../players/identities.ts';
import { playerIdOf } from '../../players/players.ts';
import type { Session } from '../../players/sessions.ts';
import { requireFullSession, unauthenticated } from '../../players/sessions.ts';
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

/** Runs a session's adding of a channel or an identity, and takes it back if a lockdown has missed it by a moment. */
export async function unlessLockedOut<Added>(
  services: Services,
  token: string,
  add: (session: Session) => Promise<Added>,
): Promise<Added> {
  const session = await requireFullSession(services, token);
  const startedAt = services.clock.now();
  const added = await add(session);
  if (await services.table.get(session)) return added;
  const playerId = playerIdOf(session);
  for (const { id, sessionId, createdAt } of await channelsOf(services, playerId)) {
    if (sessionId === session.id && createdAt >= startedAt) await removeChannel(services, playerId, id);
  }
  await removeIdentities(services, playerId, (addedBy) => addedBy === session.id);
  throw unauthenticated();
}
