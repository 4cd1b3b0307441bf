import { createHash, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { commitmentOf, seededDice } from '../../../core/engine/dice.ts';
import { scriptedDice } from '../../../core/testing/index.ts';

const SEED = Buffer.from(Array.from({ length: 32 }, (_, byte) => byte)).toString('hex');
const times = (count, make) => Array.from({ length: count }, () => make());
const rolls = (dice, count, sides) => times(count, () => dice.roll(sides));

/** Five blocks of a stream, derived with node:crypto in place of the engine's library. */
function words(stream, turn) {
  const block = (index) => createHmac('sha256', Buffer.from(SEED, 'hex')).update(`${stream}:${turn}:${index}`).digest();
  const bytes = Buffer.concat([0, 1, 2, 3, 4].map(block));
  return Array.from({ length: 40 }, (_, index) => bytes.readUInt32BE(4 * index));
}

test("the commitment is the SHA-256 of the seed's bytes", () => {
  expect(commitmentOf(SEED)).toBe(createHash('sha256').update(Buffer.from(SEED, 'hex')).digest('hex'));
});

test.each([
  ['rules', 0],
  ['rules', 12],
  ['bot-3', 12],
])('the %s stream of turn %i is its HMAC blocks, word by word', (stream, turn) => {
  expect(rolls(seededDice(SEED, turn, stream), 40)).toEqual(words(stream, turn).map((word) => (word % 6) + 1));
});

test('words that would favour low faces are passed over', () => {
  const sides = 3 * 2 ** 30;
  const fair = words('rules', 1).filter((word) => word < sides);
  expect(fair.length).toBeLessThan(40);
  expect(rolls(seededDice(SEED, 1), fair.length, sides)).toEqual(fair.map((word) => word + 1));
  // A bare remainder would put half of these rolls in the lowest third.
  const low = rolls(seededDice(SEED, 2), 9000, sides).filter((roll) => roll <= sides / 3);
  expect(Math.abs(low.length - 3000)).toBeLessThan(180);
});

test('rolls derived from the commitment are not the real ones', () => {
  expect(rolls(seededDice(commitmentOf(SEED), 1), 20)).not.toEqual(rolls(seededDice(SEED, 1), 20));
});

test('each order of a shuffle comes from exactly one run of rolls, and the input is left alone', () => {
  const cards = Object.freeze(['a', 'b', 'c']);
  const orders = [1, 2, 3].flatMap((first) =>
    [1, 2].map((next) => scriptedDice([first, next]).shuffle(cards).join('')),
  );
  expect(orders).toEqual(['bca', 'cba', 'cab', 'acb', 'bac', 'abc']);
});

test('a choice of one draws nothing', () => {
  const dice = scriptedDice([2]);
  expect([dice.roll(1), dice.pick(['only']), dice.shuffle([]), dice.unused()]).toEqual([1, 'only', [], [2]]);
});

test.each([0, -1, 1.5, Number.NaN, 2 ** 32 + 1])('there is no die of %d sides', (sides) => {
  expect(() => seededDice(SEED, 0).roll(sides)).toThrow(RangeError);
});

test('scripted dice refuse to run out, or to show a face that the die lacks', () => {
  expect(() => rolls(scriptedDice([1]), 2)).toThrow('after all 1 scripted rolls were used');
  expect(() => scriptedDice([5]).roll(4)).toThrow('a d4 cannot show');
});
