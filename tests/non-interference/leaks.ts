import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { SECRETS } from './secrets.ts';
import { AFTER_FINISH } from './story.ts';

/**
 * Compares what the outsiders got in two worlds, between which `secrets` differ. For each outsider, scene and channel
 * that differs, it gives the first `[one, other]` that do. A message that came in one world alone is paired with the
 * next, or with undefined.
 */
export function leaksBetween(one, other, secrets) {
  const isRevealed = secrets.some((name) => SECRETS[name].untilFinish);
  const isKnown = ({ knownTo, inExportOf }, { scene, outsider, channel }) =>
    knownTo?.[outsider]?.test(scene) || (inExportOf === outsider && channel.startsWith('GET /v1/me/export'));
  const mayDiffer = (record) =>
    (isRevealed && AFTER_FINISH.test(record.scene)) || secrets.some((name) => isKnown(SECRETS[name], record));
  const [ones, others] = [one, other].map(({ records }) => byChannel(records.filter((record) => !mayDiffer(record))));
  return [...new Set([...ones.keys(), ...others.keys()])].flatMap((where) => {
    const [first, second] = [ones.get(where) ?? [], others.get(where) ?? []];
    const longer = first.length > second.length ? first : second;
    const index = longer.findIndex((_, index) => !isDeepStrictEqual(first[index], second[index]));
    if (index < 0) return [];
    const { channel, outsider } = longer[index];
    return [{ where, channel, outsider, pair: [first[index], second[index]] }];
  });
}

function byChannel(records) {
  const groups = new Map();
  for (const record of records) {
    const where = `${record.scene}: ${record.outsider} by ${record.channel}`;
    groups.set(where, [...(groups.get(where) ?? []), record]);
  }
  return groups;
}

/** Fails with the first leak in full, and says where the next few are. */
export function expectNoLeak(one, other, secrets) {
  const leaks = leaksBetween(one, other, secrets);
  const [first, second] = leaks[0]?.pair ?? [];
  expect(
    second,
    `${leaks.length} leaks:\n${leaks
      .slice(0, 10)
      .map(({ where }) => where)
      .join('\n')}\n`,
  ).toStrictEqual(first);
}
