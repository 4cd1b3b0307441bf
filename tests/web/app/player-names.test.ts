import { expect, test } from 'vitest';
import { displayInitial, displayName } from '../../../web/app/player-names.ts';

test('players who look alike are told apart by their seats, and a long name is cut', () => {
  const players = ['Sam', 'Bo', 'sam ', 'Sue', 'W'.repeat(64)].map((name, seat) => ({ seat, name }));
  expect(players.map(({ seat }) => displayInitial(players, seat))).toEqual(['S1', 'B', 'S3', 'S4', 'W']);
  expect([0, 1, 3].map((seat) => displayName(players, seat))).toEqual(['Sam (1)', 'Bo', 'Sue']);
  expect(displayName(players, 4)).toContain(`${'W'.repeat(31)}…`);
});
