import { LOBBY_LIFE } from '../../match/lobby/creation.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { trackAddressCopy } from '../notifications/deliveries/address-copies.ts';

/** Where a mailed invitation went, for its sender to see. It is not in the match, so that it can expire or be erased. */
interface Invitee extends Item {
  address: string;
}

function keyOf(invitationId: string): Key {
  return { pk: `invitee#${invitationId}`, sk: 'invitee' };
}

export async function keepAddress(
  services: Needs<'table' | 'clock'>,
  invitationId: string,
  address: string,
): Promise<void> {
  const ttl = Math.ceil((services.clock.now() + LOBBY_LIFE.slow) / SECOND);
  await trackAddressCopy(services, address, keyOf(invitationId));
  await services.table.create<Invitee>({ ...keyOf(invitationId), address, ttl });
}

export async function addressOf({ table }: Needs<'table'>, invitationId: string): Promise<string | undefined> {
  return (await table.get<Invitee>(keyOf(invitationId)))?.address;
}
