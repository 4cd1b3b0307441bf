import { z } from 'zod';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import type { Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';
import type { Block } from '../lobby/blocks.ts';
import { nameShownTo } from '../lobby/renaming.ts';

export const blockSchema = z
  .object({
    playerId: z.string(),
    name: z.string().nullable().describe('Null for a deleted account'),
    blockedAt: timeSchema,
  })
  .meta({ id: 'Block' });

export async function presentBlock(
  services: Services,
  viewerId: string,
  { playerId, aliasName, blockedAt }: Block,
): Promise<z.infer<typeof blockSchema>> {
  const other = aliasName ? undefined : await findPlayer(services, playerId);
  const name = other ? await nameShownTo(services, viewerId, other) : aliasName;
  return { playerId, name: name ?? null, blockedAt: iso(blockedAt) };
}
