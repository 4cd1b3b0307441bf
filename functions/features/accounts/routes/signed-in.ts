import { z } from 'zod';
import { playerSchema, timeSchema } from '../../../http/schemas.ts';
import { isoOrNull } from '../../../platform/clock.ts';
import type { SignedIn } from '../../../players/sessions.ts';

export const signedInSchema = z
  .object({
    player: playerSchema,
    token: z.string(),
    expiresAt: timeSchema.nullable().describe('Null if the token lasts until it is revoked'),
  })
  .meta({ id: 'SignedIn' });

export function presentSignedIn({ player: { id, name }, token, expiresAt }: SignedIn): z.infer<typeof signedInSchema> {
  return { player: { id, name }, token, expiresAt: isoOrNull(expiresAt) };
}
