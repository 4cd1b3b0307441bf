import { expect, test } from 'vitest';
import { turnRoyale as game } from '../../../core/games/turn-royale/index.ts';
import { checkGame } from '../../../core/testing/index.ts';

test('it passes the kit with 100 seats', () => {
  expect(checkGame(game, { seats: 100, matches: 3 }).turns).toBeGreaterThan(0);
});
