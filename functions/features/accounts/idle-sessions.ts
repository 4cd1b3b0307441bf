import { newestFirst } from '../../match/play/player-matches.ts';
import type { Services } from '../../platform/services.ts';
import { canSignIn, identitiesOf } from '../../players/identity-store.ts';
import { playerIdOf } from '../../players/players.ts';
import { makeLasting, REVIEW_LEAD, renewSession, rewriteSession, SESSION_LIFE } from '../../players/session-life.ts';
import type { Session } from '../../players/sessions.ts';
import { currentChannelsOf } from '../notifications/channel-removal.ts';
import { channelsOf } from '../notifications/channels/channels.ts';
import { clearDeviceTtl } from '../notifications/devices/devices.ts';

/**
 * Runs shortly before an unused session would end, and again when it does. It does not end while the account has no
 * identity to sign in with again, or while its device is told of a match in play. After a lost race it stays due.
 */
export async function reviewSession(services: Services, session: Session): Promise<void> {
  const { table, clock } = services;
  const playerId = playerIdOf(session);
  const devices = (await channelsOf(services, playerId))
    .filter((channel) => 'token' in channel)
    .filter(({ sessionId }) => sessionId === session.id);
  for (const device of devices) await clearDeviceTtl(services, device);

  const { expiresAt } = session;
  if (expiresAt === undefined) return table.clearDue(session);
  if (clock.now() < expiresAt - REVIEW_LEAD) {
    await rewriteSession(services, session, { dueAt: expiresAt - REVIEW_LEAD });
  } else if (!(await identitiesOf(services, playerId)).some((identity) => canSignIn(services, identity))) {
    await makeLasting(services, session);
  } else if (devices.some(({ status }) => status === 'active') && (await isInAMatch(services, playerId))) {
    await renewSession(services, { ...session, dueAt: clock.now() + SESSION_LIFE - REVIEW_LEAD });
  } else if (clock.now() < expiresAt) {
    await rewriteSession(services, session, { dueAt: expiresAt });
  } else {
    // Listing the channels removes the devices of an expired session.
    await currentChannelsOf(services, playerId);
    await table.delete<Session>(session, [['expiresAt', '=', expiresAt]]);
  }
}

async function isInAMatch(services: Services, playerId: string): Promise<boolean> {
  for await (const { read } of newestFirst(services, playerId, { status: 'open', pageSize: 100 })) {
    if (await read()) return true;
  }
  return false;
}
