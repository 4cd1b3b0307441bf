import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../core/engine/dice.ts';
import { playTurn } from '../../../core/engine/turn.ts';
import { turnRoyale as game } from '../../../core/games/turn-royale/index.ts';
import { scriptedDice } from '../../../core/testing/dice.ts';

const SEED = '7'.repeat(64);
const at = (x, y, more = {}) => ({ x, y, ...more });
const walk = (...steps) => ({ steps });

/** By default nothing spawns or shrinks, so a turn's outcome is what its moves did. */
function board(players, { pips = [], turn = 1, ...rules } = {}) {
  return {
    rules: { pipsPerTurn: 0, shrinkEvery: 100, ...rules },
    size: 11,
    turn,
    pips,
    players: players.map((player, seat) => ({
      seat,
      hp: 10,
      color: 'cyan',
      rightOfWay: false,
      outAt: null,
      ...player,
    })),
  };
}

function play(before, moves = [], dice = scriptedDice([])) {
  const { state, events } = game.resolve(before, new Map(moves.entries()), dice);
  return { state, events, ...game.view(state, null), result: game.result(state) };
}

function playWithRemovals(before, seats, moves = []) {
  const removed = seats.map((seat) => ({ seat, reason: 'resigned' }));
  return playTurn({ game, seed: SEED }, before, { turn: before.turn, sealed: new Map(moves.entries()), removed });
}

// biome-ignore format: a case reads best on one line for its rule and one for before, moves and after
const CASES = [
  ['equals who step into one cell both bounce',
    [at(4, 5), at(6, 5)], [walk('right'), walk('left')], [at(4, 5), at(6, 5)]],
  ['more HP takes a contested cell',
    [at(4, 5, { hp: 11 }), at(6, 5)], [walk('right'), walk('left')], [at(5, 5), at(6, 5)]],
  ['a player who bounces blocks the one behind',
    [at(4, 5), at(5, 5), at(7, 5)], [walk('right'), walk('right'), walk('left')], [at(4, 5), at(5, 5), at(7, 5)]],
  ['a block runs down a whole queue',
    [at(2, 5), at(3, 5), at(4, 5), at(5, 5)], [walk('right'), walk('right'), walk('right')], [at(2, 5), at(3, 5), at(4, 5), at(5, 5)]],
  ['following a player who moves on works',
    [at(4, 5), at(5, 5)], [walk('right'), walk('right')], [at(5, 5), at(6, 5)]],
  ['a ring of four rotates',
    [at(4, 4), at(5, 4), at(5, 5), at(4, 5)], [walk('right'), walk('down'), walk('left'), walk('up')], [at(5, 4), at(5, 5), at(4, 5), at(4, 4)]],
  ['right of way outranks more HP',
    [at(4, 5, { hp: 1, rightOfWay: true }), at(6, 5)], [walk('right'), walk('left')], [at(5, 5), at(6, 5)]],
  ['between two with right of way, HP decides',
    [at(4, 5, { rightOfWay: true }), at(6, 5, { hp: 11, rightOfWay: true })], [walk('right'), walk('left')], [at(4, 5), at(5, 5)]],
  ['taking a cell needs outranking every rival',
    [at(4, 5), at(6, 5), at(5, 4, { hp: 3 })], [walk('right'), walk('left'), walk('down')], [at(4, 5), at(6, 5), at(5, 4)]],
  ['players never swap, whatever their rank',
    [at(4, 5, { hp: 20, rightOfWay: true }), at(5, 5)], [walk('right'), walk('left')], [at(4, 5), at(5, 5)]],
  ['nobody pushes a player who stands still',
    [at(4, 5, { hp: 20 }), at(5, 5)], [walk('right'), {}], [at(4, 5), at(5, 5)]],
  ['a player who has run out of steps blocks a later step',
    [at(3, 5), at(5, 4)], [walk('right', 'right'), walk('down')], [at(4, 5), at(5, 5)]],
  ['paths may cross at different steps',
    [at(3, 5), at(5, 4)], [walk('right', 'right'), walk('down', 'down')], [at(5, 5), at(5, 6)]],
  ['a bounce cancels the remaining steps, and the cost of the third',
    [at(4, 5), at(5, 5)], [walk('right', 'up', 'up')], [at(4, 5, { hp: 10 }), at(5, 5)]],
  ['two steps are free, and the third costs 2 HP',
    [at(0, 0), at(0, 9)], [walk('right', 'down'), walk('up', 'up', 'up')], [at(1, 1, { hp: 10 }), at(0, 6, { hp: 8 })]],
  ['a third step that bounces is still paid for',
    [at(2, 5), at(5, 5)], [walk('right', 'right', 'right')], [at(4, 5, { hp: 8 }), at(5, 5)]],
  ['the dead block nobody',
    [at(4, 5), at(5, 5, { outAt: 0 }), at(9, 9)], [walk('right')], [at(5, 5), {}, {}]],
  ['magenta hits yellow for 6 and takes 2',
    [at(4, 5, { color: 'magenta' }), at(5, 5, { color: 'yellow' })], [{ attack: 1 }, { attack: 0 }], [{ hp: 8 }, { hp: 4 }]],
  ['yellow hits cyan for 6 and takes 2',
    [at(4, 5, { color: 'yellow' }), at(5, 5)], [{ attack: 1 }, { attack: 0 }], [{ hp: 8 }, { hp: 4 }]],
  ['cyan hits magenta for 6 and takes 2',
    [at(4, 5), at(5, 5, { color: 'magenta' })], [{ attack: 1 }, { attack: 0 }], [{ hp: 8 }, { hp: 4 }]],
  ['an attack on the same colour does 4',
    [at(4, 5), at(5, 5)], [{ attack: 1 }], [{ hp: 10 }, { hp: 6 }]],
  ['a diagonal is not adjacent',
    [at(4, 4), at(5, 5)], [{ attack: 1 }, { attack: 'any' }], [{ hp: 10 }, { hp: 10 }]],
  ['attacks use the places after the steps',
    [at(3, 5), at(5, 5), at(3, 4)], [{ steps: ['right'], attack: 1 }, {}, { attack: 0 }], [{ hp: 10 }, { hp: 6 }, { hp: 10 }]],
  ['a player who bounced still attacks',
    [at(4, 5), at(5, 5)], [{ steps: ['right'], attack: 1 }], [at(4, 5), { hp: 6 }]],
  ['a player who paid their last HP still attacks, and then dies',
    [at(1, 5, { hp: 2 }), at(5, 5)], [{ ...walk('right', 'right', 'right'), attack: 1 }], [{ hp: 0, alive: false }, { hp: 6 }]],
  ['HP is not clamped at death',
    [at(4, 5), at(5, 5, { hp: 1 }), at(6, 5)], [{ attack: 1 }, {}, { attack: 1 }], [{}, { hp: -7, alive: false }, {}]],
  ['a missing move stands still and does not attack',
    [at(4, 5), at(5, 5)], [game.defaultMove(), game.defaultMove()], [at(4, 5, { hp: 10 }), at(5, 5, { hp: 10 })]],
];

test.each(CASES)('%s', (_, before, moves, after) => {
  expect(play(board(before), moves).players).toMatchObject(after);
});

describe('pips', () => {
  test.each([3, 4, 5])('a pip on the path (at x = %i) saves a player who pays their last 2 HP', (x) => {
    const before = board([at(2, 5, { hp: 2 }), at(9, 9)], { pips: [at(x, 5, { color: 'yellow' })] });
    const { players, pips } = play(before, [walk('right', 'right', 'right')]);
    expect(players[0]).toMatchObject({ x: 5, alive: true, hp: 1, color: 'yellow' });
    expect(pips).toEqual([]);
  });

  test('a pip counts at once: in the next step’s contest and in the attack', () => {
    const before = board([at(3, 5), at(7, 5)], { pips: [at(4, 5, { color: 'yellow' })] });
    const { players } = play(before, [{ ...walk('right', 'right'), attack: 1 }, walk('left', 'left')]);
    expect(players).toMatchObject([at(5, 5, { hp: 11 }), at(6, 5, { hp: 4 })]);
  });

  test('a pip stays when everyone bounces off its cell', () => {
    const pips = [at(5, 5, { color: 'yellow' })];
    expect(play(board([at(4, 5), at(6, 5)], { pips }), [walk('right'), walk('left')]).pips).toEqual(pips);
  });

  test('pips spawn on empty safe cells as far as there are any, and those in the grey stay', () => {
    const pips = [at(0, 0, { color: 'cyan' }), at(4, 4, { color: 'cyan' })];
    const before = board([at(5, 5), at(6, 6)], { pips, turn: 4, shrinkEvery: 1, pipsPerTurn: 50 });
    const cells = play(before, [], seededDice(SEED, 1)).pips.map(({ x, y }) => `${x},${y}`);
    expect(cells.sort()).toEqual(['0,0', '4,4', '4,5', '4,6', '5,4', '5,6', '6,4', '6,5']);
  });

  test('pipsPerTurn pips spawn when there is room', () => {
    expect(play(board([at(5, 5), at(6, 6)], { pipsPerTurn: 3 }), [], seededDice(SEED, 1)).pips).toHaveLength(3);
  });
});

test.each([1, 2])('"any" picks among adjacent enemies by a roll (%i)', (roll) => {
  const { events } = play(board([at(5, 5), at(4, 5), at(6, 5), at(7, 5)]), [{ attack: 'any' }], scriptedDice([roll]));
  expect(events).toEqual([{ type: 'hit', seat: 0, target: roll, damage: 4 }]);
});

describe('the safe square', () => {
  test.each([
    [1, [0, 1, 2, 3, 4, 5, 5, 5]],
    [3, [0, 0, 0, 1, 1, 1, 2, 2]],
  ])('shrinks every %i turns, and stops at the centre', (shrinkEvery, insets) => {
    const views = insets.map((_, index) => game.view(board([], { turn: index + 1, shrinkEvery }), null));
    expect(views.map(({ safe }) => safe)).toEqual(insets.map((min) => ({ min, max: 10 - min })));
    expect(views.slice(0, -1).map(({ nextSafe }) => nextSafe)).toEqual(views.slice(1).map(({ safe }) => safe));
  });

  test('those who end outside the new square lose 2 HP, and crossing the grey is free', () => {
    const before = board([at(1, 5), at(2, 2), at(1, 7)], { turn: 2, shrinkEvery: 1 });
    const { players } = play(before, [{}, walk('left', 'right'), walk('right')]);
    expect(players.map(({ hp }) => hp)).toEqual([8, 10, 10]);
  });

  test('the grey burns in turns that it does not grow', () => {
    expect(play(board([at(0, 5), at(5, 5)], { turn: 4, shrinkEvery: 3 })).players[0].hp).toBe(8);
  });
});

describe('the end', () => {
  test('the last one alive wins before the grey can burn them', () => {
    const { result, players } = play(board([at(0, 0, { hp: 1 }), at(1, 0, { hp: 4 })], { shrinkEvery: 1 }), [
      { attack: 1 },
    ]);
    expect(result).toEqual({ ranks: [1, 2], winners: [0], draw: false, reason: 'last-standing' });
    expect(players[0].hp).toBe(1);
  });

  test('the last two players kill each other and draw', () => {
    const { result } = play(board([at(4, 5, { hp: 4 }), at(5, 5, { hp: 4 })]), [{ attack: 1 }, { attack: 0 }]);
    expect(result).toEqual({ ranks: [1, 1], winners: [], draw: true, reason: 'no-survivors' });
  });

  test('the last two burn together and draw, above one who died of wounds that turn', () => {
    const before = board([at(0, 0, { hp: 2 }), at(1, 0, { hp: 4 }), at(0, 9, { hp: 1 })], { shrinkEvery: 1 });
    expect(play(before, [{ attack: 1 }]).result).toMatchObject({ ranks: [1, 3, 1], winners: [], draw: true });
  });
});

test.each([
  ['swap cells', [at(4, 5), at(5, 5)], [at(4, 5), at(5, 5)]],
  ['meet in one cell as equals', [at(4, 5), at(6, 5)], [at(4, 5), at(6, 5)]],
  ['meet in one cell with unequal HP', [at(4, 5), at(6, 5, { hp: 11 })], [at(4, 5), at(5, 5)]],
])('two players who %s fare the same in either order of submission', (_, before, after) => {
  const moves = [...[walk('right'), walk('left')].entries()];
  const [one, other] = [moves, moves.toReversed()].map((order) =>
    game.resolve(board(before), new Map(order), scriptedDice([])),
  );
  expect(one).toEqual(other);
  expect(one.state.players).toMatchObject(after);
});

describe('a removed player', () => {
  test('does not move, frees their cell, is missed by attacks and ranks below that turn’s deaths', () => {
    const before = board([at(4, 5), at(5, 5), at(6, 5, { hp: 2 })]);
    const moves = [{ steps: ['right'], attack: 1 }, { attack: 0 }, walk('up', 'up', 'up')];
    const { state, events, result } = playWithRemovals(before, [1], moves);
    expect(state.players[0]).toMatchObject(at(5, 5, { hp: 10 }));
    expect(events[0]).toEqual({ type: 'removed', seat: 1 });
    expect(events).toContainEqual({ type: 'miss', seat: 0, target: 1 });
    expect(result.ranks).toEqual([1, 3, 2]);
  });

  test('ranks above those who burned as the turn opened, and leaves the last one to win at once', () => {
    const { state } = play(board([at(0, 0, { hp: 2 }), at(5, 5), at(6, 6)], { shrinkEvery: 1 }));
    expect(playWithRemovals(state, [1]).result).toMatchObject({ ranks: [3, 2, 1], winners: [2] });
  });

  test('draws with all who go at the same time', () => {
    expect(playWithRemovals(board([at(4, 5), at(5, 5)]), [0, 1]).result).toMatchObject({ ranks: [1, 1], draw: true });
  });
});

describe('legal moves', () => {
  const before = board([at(0, 1, { hp: 1 }), at(5, 5, { hp: 2 }), at(9, 9, { outAt: 0 })]);

  test.each([
    [0, walk('up', 'up'), 'Step 2 (up) leaves the grid: x and y must stay from 0 to 10.'],
    [0, walk('left', 'right'), 'Step 1 (left) leaves the grid: x and y must stay from 0 to 10.'],
    [0, walk('down', 'down', 'down'), 'A third step costs 2 HP and you have 1, so take at most two.'],
    ...[0, 2, 3].map((attack) => [0, { attack }, 'The attack must be "any" or another living player: one of 1.']),
    [2, {}, 'Only a living player may move.'],
    [1, { ...walk('up', 'up', 'up'), attack: 0 }, undefined],
  ])('seat %i with %j: %s', (seat, move, why) => {
    expect(game.whyIllegal(before, seat, move)).toBe(why);
  });

  test('are every path with every attack, each once', () => {
    const listed = [...game.legalMoves(before, 1)].map((move) => JSON.stringify(move));
    expect(listed).toHaveLength((1 + 4 + 16 + 64) * 3);
    expect(new Set(listed).size).toBe(listed.length);
  });

  test.each([walk('up', 'up', 'up', 'up'), walk('north'), { attack: 'all' }, { attack: 1.5 }, { step: ['up'] }])(
    'the schema refuses %j',
    (move) => expect(game.schemas.move.safeParse(move).success).toBe(false),
  );
});

test('events tell the whole turn in order, and the recap keeps what matters', () => {
  const players = [at(2, 5), at(6, 5, { hp: 6 }), at(0, 0)];
  const before = board(players, { pips: [at(3, 5, { color: 'yellow' })], shrinkEvery: 1, pipsPerTurn: 1 });
  const moves = [{ ...walk('right', 'right', 'right'), attack: 'any' }, {}, { attack: 'any' }];
  const { events } = play(before, moves, scriptedDice([1, 1]));
  expect(events).toEqual([
    { type: 'step', seat: 0, step: 1, from: at(2, 5), to: at(3, 5) },
    { type: 'pip', seat: 0, step: 1, x: 3, y: 5, color: 'yellow', hp: 11 },
    { type: 'step', seat: 0, step: 2, from: at(3, 5), to: at(4, 5) },
    { type: 'sprint', seat: 0, cost: 2, hp: 9 },
    { type: 'step', seat: 0, step: 3, from: at(4, 5), to: at(5, 5) },
    { type: 'hit', seat: 0, target: 1, damage: 6 },
    { type: 'miss', seat: 2, target: null },
    { type: 'death', seat: 1, cause: 'wounds' },
    { type: 'shrink', safe: { min: 1, max: 9 } },
    { type: 'burn', seat: 2, damage: 2, hp: 8 },
    { type: 'spawn', x: 1, y: 1, color: 'magenta' },
  ]);
  expect(events.flatMap((event) => game.describe(event, (seat) => ['Ann', 'Bo', 'Cy'][seat]) ?? [])).toEqual([
    'Ann took a yellow pip and has 11 HP.',
    'Ann paid 2 HP for a third step and has 9 HP.',
    'Ann hit Bo for 6, with the stronger colour.',
    'Cy attacked, but nobody was in reach.',
    'Bo died.',
    'The safe square shrank to 9×9.',
    'Cy lost 2 HP in the grey.',
  ]);
});

test('a bounce says why', () => {
  const before = board([at(4, 5), at(5, 5), at(7, 5), at(0, 0), at(1, 0)]);
  const { events } = play(
    before,
    ['right', 'right', 'left', 'right', 'left'].map((step) => walk(step)),
  );
  expect(events[0]).toEqual({ type: 'bounce', seat: 0, step: 1, from: at(4, 5), to: at(5, 5), cause: 'occupied' });
  expect(events.slice(1).map(({ cause }) => cause)).toEqual(['contested', 'contested', 'swap', 'swap']);
  expect([0, 1, 3].map((index) => game.describe(events[index], () => 'Ann'))).toEqual([
    'Ann bounced back on step 1: a rival was standing there.',
    'Ann bounced back on step 1: a rival stepped for the same cell.',
    'Ann bounced back on step 1: a rival was coming the other way.',
  ]);
});
