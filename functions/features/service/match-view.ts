import { z } from 'zod';
import type { Call } from '../../http/endpoint.ts';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { metadataOf } from '../../match/record/match.ts';
import { contestantsOf, contestantsSchema } from '../../match/views/contestants.ts';
import { matchViewSchema } from '../../match/views/match-schema.ts';
import { presentMatch } from '../../match/views/present.ts';
import { metadataSchema } from './matches.ts';

export const serviceMatchViewSchema = z
  .object({
    ...matchViewSchema.shape,
    metadata: metadataSchema.nullable(),
    lineup: contestantsSchema.describe('Who has each seat, by their real ids, even in an anonymous match'),
  })
  .meta({ id: 'ServiceMatch' });

export async function presentToService(
  call: Call,
  snapshot: Snapshot,
): Promise<z.infer<typeof serviceMatchViewSchema>> {
  return {
    ...(await presentMatch(call, snapshot)),
    metadata: metadataOf(snapshot.match),
    lineup: contestantsOf(snapshot),
  };
}
