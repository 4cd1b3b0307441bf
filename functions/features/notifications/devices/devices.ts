import { idFrom } from '../../../platform/ids.ts';
import { problemKind } from '../../../platform/problem.ts';
import { retryOnConflict } from '../../../platform/retry.ts';
import type { Needs, Services } from '../../../platform/services.ts';
import { hasExpired, rewriteSession } from '../../../players/session-life.ts';
import { findSession } from '../../../players/sessions.ts';
import type { Item, Key } from '../../../store/store.ts';
import { type DeviceChannel, deviceChannelKey, syncListeningFlag } from '../channels/channels.ts';
import { startListening } from '../channels/new-listeners.ts';
import { type ChannelRequest, withRoomForChannel } from '../channels/registration.ts';

export const pushOff = problemKind(
  409,
  'push-off',
  'This deployment is not set up for that push service. GET /v1/server lists its features.',
);

/** Records who owns a device. If two accounts register it concurrently, only the owner named here gets alerts. */
interface DeviceOwner extends Item {
  version: number;
  playerId: string;
}

function ownerKey(channelId: string): Key {
  return { pk: `device#${channelId}`, sk: 'device' };
}

/**
 * Adding a device again gives the same channel, active and tied to this session. Any other account loses the device.
 */
export async function addDevice(
  services: Services,
  { playerId, sessionId, notices }: ChannelRequest,
  device: Pick<DeviceChannel, 'type' | 'token' | 'keys'>,
): Promise<DeviceChannel> {
  const { table, clock, config } = services;
  if (device.type !== 'webpush' && !config[device.type]) throw pushOff();
  const id = idFrom(device.type, device.token);
  const key = deviceChannelKey(playerId, id);
  const known = await table.get<DeviceChannel>(key);
  const channel: DeviceChannel = {
    ...key,
    ...device,
    id,
    playerId,
    sessionId,
    status: 'active',
    notices: notices === undefined ? known?.notices : (notices ?? undefined),
    createdAt: known?.createdAt ?? clock.now(),
  };

  // Write the owner first, so that the old account's alerts stop before the new account's start.
  const former = await withRoomForChannel(services, channel, () =>
    retryOnConflict(async () => {
      const stored = await table.get<DeviceOwner>(ownerKey(id));
      const owner: DeviceOwner = { ...ownerKey(id), version: (stored?.version ?? 0) + 1, playerId };
      if (!(await table.replace(owner))) return undefined;
      await table.put(channel, []);
      return stored ?? owner;
    }),
  );
  if (former.playerId !== playerId) {
    await table.delete(deviceChannelKey(former.playerId, id));
    await syncListeningFlag(services, former.playerId);
  }
  await startListening(services, playerId);
  return channel;
}

/** True if the device's session has ended, or another account now owns the device. */
export async function deviceHasEnded(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  { id, playerId, sessionId }: DeviceChannel,
): Promise<boolean> {
  const [session, owner] = await Promise.all([
    findSession(services, playerId, sessionId),
    services.table.get<DeviceOwner>(ownerKey(id)),
  ]);
  if (!session || hasExpired(services, session) || owner?.playerId !== playerId) return true;
  // A session that an earlier release stored is not yet due for review, and would end in the middle of a match.
  if (session.expiresAt && !session.dueAt) await rewriteSession(services, session, { dueAt: services.clock.now() });
  return false;
}

/** Earlier releases gave a device the TTL of its session, which a renewed session would outlive. */
export async function clearDeviceTtl({ table }: Needs<'table'>, channel: DeviceChannel): Promise<void> {
  if (channel.ttl === undefined) return;
  await table.update<DeviceOwner>(ownerKey(channel.id), [['remove', 'ttl']]);
  await table.update<DeviceChannel>(channel, [['remove', 'ttl']]);
}

export async function deleteOwner({ table }: Needs<'table'>, { id, playerId }: DeviceChannel): Promise<void> {
  await table.delete<DeviceOwner>(ownerKey(id), [['playerId', '=', playerId]]);
}
