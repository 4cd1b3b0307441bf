import { z } from 'zod';
import type { Needs } from '../platform/services.ts';
import { findPlayer } from './players.ts';

/** A player as the staff see them, with no alias. */
export const namedPlayerSchema = z
  .object({ id: z.string(), name: z.string().nullable().describe('Null for a deleted account') })
  .meta({ id: 'NamedPlayer' });
export type NamedPlayer = z.infer<typeof namedPlayerSchema>;

export async function namedPlayer(services: Needs<'table' | 'ttlCache'>, id: string): Promise<NamedPlayer> {
  return { id, name: (await findPlayer(services, id))?.name ?? null };
}
