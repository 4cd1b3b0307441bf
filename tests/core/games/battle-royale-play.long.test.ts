import { expect, test } from 'vitest';
import { battleRoyale as game } from '../../../core/games/battle-royale/index.ts';
import { checkGame } from '../../../core/testing/index.ts';
import { deckOrder } from './deck-order.ts';

test('it passes the kit at 100 seats, and keeps the order of the deck secret', () => {
  expect(checkGame(game, { seats: 100, secrets: [deckOrder] }).turns).toBeGreaterThan(20);
});
