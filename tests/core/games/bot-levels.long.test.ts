import { describe, expect, test } from 'vitest';
import { ONE_LINERS, shareOfDuels } from '../../../bench/duels.ts';
import { builtInGames } from '../../../core/games/index.ts';

const [battleRoyale, turnRoyale, diceCombat] = builtInGames;

describe.each([
  [battleRoyale.id, battleRoyale, 60],
  [turnRoyale.id, turnRoyale, 100],
  [diceCombat.id, diceCombat, 1000],
])('in %s', (id, game, duels) => {
  test('each level beats the one below', () => {
    expect(shareOfDuels(game, 'hard', 'normal', duels)).toBeGreaterThan(0.52);
    expect(shareOfDuels(game, 'normal', 'easy', duels)).toBeGreaterThan(0.7);
  });

  test.each(Object.entries(ONE_LINERS[id]))('the hard bot holds its own against "%s"', (_, strategy) => {
    expect(shareOfDuels(game, 'hard', strategy, duels)).toBeGreaterThan(0.48);
  });
});
