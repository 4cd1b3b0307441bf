import { expect, test } from 'vitest';
import { z } from 'zod';
import { parseStrictly } from '../../../core/engine/parse.ts';

const schema = z.object({
  size: z.int().max(9).default(3),
  cards: z.array(z.object({ id: z.string() })).optional(),
  aim: z.union([z.int(), z.literal('any')]).optional(),
  gear: z.strictObject({ weapon: z.string().optional() }).optional(),
});

test('good input comes back with its defaults', () => {
  expect(parseStrictly(schema, { aim: 'any' })).toEqual({ value: { size: 3, aim: 'any' } });
});

test.each([
  ['{"size":10}', 'move.size', /<=9/],
  ['{"cards":[{}]}', 'move.cards.0.id', /Required: expected string/],
  ['{"cards":[{"id":"a","junk":1}]}', 'move.cards.0.junk', /Unknown field/],
  ['{"gear":{"wepon":"axe"}}', 'move.gear.wepon', /expected only weapon/],
  ['{"aim":true}', 'move.aim', /expected number.*; or .*"any"/],
  ['{"__proto__":{"size":1}}', 'move.__proto__', /Unknown field/],
  ['{"constructor":1}', 'move.constructor', /Unknown field/],
  ['null', 'move', /expected object/],
])('%s is refused at %s', (json, path, message) => {
  const errors = [{ path, message: expect.stringMatching(message) }];
  expect(parseStrictly(schema, JSON.parse(json), ['move'])).toEqual({ errors });
});

test('a flood of faults is cut short', () => {
  expect(parseStrictly(schema, { cards: Array(500).fill(1) }).errors).toHaveLength(20);
});
