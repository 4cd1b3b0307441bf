import { expect } from 'vitest';
import { FORMATS } from '../../functions/app/features.ts';
import { kindOf, newestFormat, unchanged } from '../../functions/platform/formats.ts';

/** The formats of a later release that has changed these kinds of item. Its functions share the table during a deploy. */
export function laterFormats(kinds) {
  return { ...FORMATS, ...Object.fromEntries(kinds.map((kind) => [kind, [...FORMATS[kind], unchanged]])) };
}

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
