import { expect } from 'vitest';
import { FORMATS } from '../../functions/app/features.ts';
import { kindOf, newestFormat } from '../../functions/platform/formats.ts';

/** An item goes in and out of the later format as it changes, so that both releases get to work on it. */
const revision = {
  upgrade: (item) => item,
  downgrade: (item) => (item.version % 3 === 1 ? item : undefined),
};

/** The formats of a release to come, whose functions share the table with today's during a deploy. */
export const LATER_FORMATS = {
  ...FORMATS,
  ...Object.fromEntries(
    ['match', 'ballot', 'turn', 'seat', 'roster'].map((kind) => [kind, [...FORMATS[kind], revision]]),
  ),
};

/** Makes a call of today's code, which must leave alone whatever is in a later format. */
export async function sendAsOlder(store, { operation, key }, send) {
  const before = ['put', 'update'].includes(operation) && (await store.get({ pk: key.pk, sk: key.sk }));
  const result = await send();
  if (before && result)
    expect(before.format, `older code leaves a later ${kindOf(key)} alone`).toBeLessThanOrEqual(
      newestFormat(FORMATS, key),
    );
  return result;
}
