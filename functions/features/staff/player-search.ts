import { z } from 'zod';
import type { Services } from '../../platform/services.ts';
import { findByHandle, handleSchema } from '../../players/handles.ts';
import { BACKEND, type IdentityOwner, identityOf } from '../../players/identity-store.ts';
import { namedPlayerSchema } from '../../players/named-player.ts';
import { readPlayer } from '../../players/players.ts';
import { hasAccount } from '../accounts/sanctions.ts';
import { findChannel, isConfirmed } from '../notifications/channels/channels.ts';
import { addressSchema, holdersOf, mailboxId } from '../notifications/channels/mailboxes.ts';

const foundSchema = z.object({
  ...namedPlayerSchema.shape,
  handle: z.string().nullable(),
  foundBy: z
    .enum(['id', 'handle', 'address', 'unconfirmed-address', 'external-id'])
    .describe('Anyone can add an address, so an unconfirmed one proves nothing'),
});
export type FoundPlayer = z.infer<typeof foundSchema>;

export const searchResultSchema = z.object({ items: z.array(foundSchema) }).meta({ id: 'FoundPlayers' });

/** Tries the query as each thing that it could be. Names are not unique, and no index has them. */
export async function searchPlayers(services: Services, query: string): Promise<{ items: FoundPlayer[] }> {
  const ids = new Map<string, FoundPlayer['foundBy']>();
  if (await hasAccount(services, query)) ids.set(query, 'id');

  const handle = handleSchema.safeParse(query).data;
  const holder = handle && (await findByHandle(services, handle));
  if (holder) ids.set(holder.id, 'handle');

  const address = addressSchema.safeParse(query.replace(/^mailto:/i, '')).data;
  const channelId = address && mailboxId(address);
  for (const { playerId } of channelId ? await holdersOf(services, channelId) : []) {
    const channel = await findChannel(services, playerId, channelId ?? '');
    if (channel) ids.set(playerId, isConfirmed(channel) ? 'address' : 'unconfirmed-address');
  }

  const owner = await services.table.get<IdentityOwner>(identityOf({ issuer: BACKEND, subject: query }).key);
  if (owner && (await hasAccount(services, owner.playerId))) ids.set(owner.playerId, 'external-id');

  const items = await Promise.all(
    [...ids].map(async ([id, foundBy]) => {
      const player = await readPlayer(services, id);
      return { id, name: player?.name ?? null, handle: player?.handle ?? null, foundBy };
    }),
  );
  const isDoubtful = ({ foundBy }: FoundPlayer): number => Number(foundBy === 'unconfirmed-address');
  return { items: items.sort((one, other) => isDoubtful(one) - isDoubtful(other)) };
}
