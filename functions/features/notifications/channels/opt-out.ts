import type { Needs } from '../../../platform/services.ts';
import { recordFailure, setStatus } from './channels.ts';
import { setOptedOut } from './mailboxes.ts';
import { channelsOfMailbox, confirmedChannelsOf } from './registration.ts';

/** Stops invitations and the mail of every match. The address can still sign in. */
export async function unsubscribe(services: Needs<'table' | 'ttlCache' | 'clock'>, id: string): Promise<void> {
  await setOptedOut(services, id, true);
  for (const channel of await confirmedChannelsOf(services, id)) await setStatus(services, channel, 'unsubscribed');
}

/**
 * Stops all notices and invitations to an address that bounced, and records why. Adding the address again retries it.
 */
export async function markBounced(
  services: Needs<'table' | 'ttlCache' | 'clock'>,
  id: string,
  reason: string,
): Promise<void> {
  await setOptedOut(services, id, true);
  for (const channel of await channelsOfMailbox(services, id)) {
    await recordFailure(services, channel, reason);
    await setStatus(services, channel, 'gone');
  }
}
