import { gunzipSync, gzipSync } from 'node:zlib';
import { idFrom } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item } from '../../store/store.ts';
import { matchNotFound } from './problems.ts';

// What does not fit in a turn's item goes in parts. They are stored first, and count once the turn names them.

export interface TurnPart extends Item {
  bytes: Uint8Array;
}

const PART_BYTES = 380_000;

/** The keys follow from the contents, so a retry or a rival writes the same parts again and leaves no others behind. */
export function partsOf(pk: string, contents: object): TurnPart[] {
  const packed = gzipSync(JSON.stringify(contents));
  const id = idFrom(packed.toString('base64'));
  return Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, index) => ({
    pk,
    sk: `part#${id}#${index}`,
    bytes: packed.subarray(index * PART_BYTES, (index + 1) * PART_BYTES),
  }));
}

/** The JSON that the parts hold. They are gone only if the whole match is being deleted. */
export async function readParts({ table }: Needs<'table'>, pk: string, sortKeys: string[]): Promise<string> {
  const pieces = sortKeys.map(async (sk) => {
    const part = await table.get<TurnPart>({ pk, sk });
    if (!part) throw matchNotFound();
    return part.bytes;
  });
  return gunzipSync(Buffer.concat(await Promise.all(pieces))).toString();
}
