import { z } from 'zod';
import { timeSchema } from '../../../http/schemas.ts';
import { iso } from '../../../platform/clock.ts';
import { termsOf } from '../../../players/bans.ts';
import type { Sanction } from '../../../players/players.ts';

export const sanctionSchema = z
  .object({
    since: timeSchema,
    until: timeSchema.nullable().describe('Null if it lasts until it is lifted'),
    reason: z.string().nullable().describe('Plain text: never show it as HTML'),
  })
  .meta({ id: 'Sanction' });

export function presentSanction(sanction: Sanction | undefined): z.infer<typeof sanctionSchema> | undefined {
  return sanction && { since: iso(sanction.at), ...termsOf(sanction) };
}
