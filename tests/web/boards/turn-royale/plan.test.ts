import { expect, test } from 'vitest';
import { damageOf } from '../../../../core/games/turn-royale/colors.ts';
import { pathsOf } from '../../../../core/games/turn-royale/moves.ts';
import { COLORS, damage, walks, walkTo } from '../../../../web/boards/turn-royale/plan.ts';

test('Turn Royale offers the walks, and promises the damage, that the rules give', () => {
  for (const me of [
    { x: 0, y: 0, hp: 1 },
    { x: 1, y: 10, hp: 2 },
    { x: 5, y: 5, hp: 10 },
  ]) {
    expect(walks({ size: 11 }, me).sort()).toEqual(
      pathsOf(me, 11)
        .map(({ steps }) => steps)
        .sort(),
    );
  }
  for (const mine of COLORS) for (const theirs of COLORS) expect(damage(mine, theirs)).toBe(damageOf(mine, theirs));
});

test.for([
  ['beside the path lengthens it', ['down'], [6, 6], ['down', 'right']],
  ['on the path shortens it', ['down', 'right', 'right'], [5, 6], ['down']],
  ['on the player clears it', ['down'], [5, 5], []],
  ['elsewhere starts again, round a rival', ['right'], [4, 4], ['up', 'left']],
  ['out of reach does nothing', [], [9, 5], undefined],
])('a tap %s', ([, steps, [x, y], expected]) => {
  const field = { size: 11, players: [{ alive: true, x: 4, y: 5 }] };
  expect(walkTo(field, { x: 5, y: 5, hp: 10 }, steps, { x, y })).toEqual(expected);
});

test('in Turn Royale, a tap sprints only to a cell that two steps cannot reach', () => {
  const [field, me] = [
    { size: 11, players: [] },
    { x: 5, y: 5, hp: 10 },
  ];
  expect(walkTo(field, me, ['down', 'right'], { x: 6, y: 5 })).toEqual(['right']);
  expect(walkTo(field, me, ['down', 'right'], { x: 7, y: 6 })).toEqual(['down', 'right', 'right']);
});
