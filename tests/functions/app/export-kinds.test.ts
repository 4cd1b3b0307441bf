import { expect, test } from 'vitest';
import { FEATURES, FORMATS } from '../../../functions/app/features.ts';

const parts = FEATURES.flatMap((feature) => feature.export.parts);

test('every kind of item is either exported, or left out for a reason', () => {
  const leftOut = FEATURES.flatMap((feature) => Object.entries(feature.export.leftOut));
  const accountedFor = [...parts.flatMap(({ kinds }) => kinds), ...leftOut.map(([kind]) => kind)];
  expect(accountedFor.toSorted()).toEqual(Object.keys(FORMATS).sort());
  expect(leftOut.filter(([, reason]) => !/\w+ \w+.*\.$/.test(reason))).toEqual([]);
});

test('no two parts of an export have the same name', () => {
  const names = ['format', 'formatVersion', 'exportedAt', 'nextCursor', ...parts.map(({ name }) => name)];
  expect(names).toEqual([...new Set(names)]);
});
