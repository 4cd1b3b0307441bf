import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGame, scriptedDice } from '../../core/testing/index.ts';
import highCard from '../../examples/high-card.ts';

const [, check] = /## checkGame.*?```ts\r?\n(.*?)```/s.exec(readFileSync('docs/game-tools.md', 'utf8'));

test("the example passes the guide's check, which fails once the deal is public", () => {
  const runCheck = new Function('checkGame', 'highCard', check.replace(/^import .*$/gm, ''));
  expect(() => runCheck(checkGame, highCard)).not.toThrow();
  expect(() => runCheck(checkGame, { ...highCard, viewEvent: undefined })).toThrow('leaks');
});

test.each([
  [
    [9, 9, 2],
    [0, 0, 20],
  ],
  [
    [9, 4, 2],
    [15, 0, 0],
  ],
  [
    [4, 4, 4],
    [0, 0, 0],
  ],
])('the highest unmatched of the cards %j scores them all', (cards, points) => {
  const table = { hands: cards.map((card) => [card, 1]), points: [0, 0, 0] };
  const moves = new Map(cards.map((card, seat) => [seat, { card }]));
  expect(highCard.resolve(table, moves, scriptedDice([])).state).toEqual({ hands: [[1], [1], [1]], points });
});
