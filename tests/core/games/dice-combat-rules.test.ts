import { describe, expect, test } from 'vitest';
import { playableOptions } from '../../../core/engine/playable.ts';
import { diceCombat as game } from '../../../core/games/dice-combat/index.ts';
import { scriptedDice } from '../../../core/testing/dice.ts';

const strike = (target) => ({ type: 'strike', target });
const cast = (spell, target) => ({ type: 'cast', spell, target });

/** Runs one step of a match, which must use exactly the given rolls. */
function step(rolls, run) {
  const dice = scriptedDice(rolls);
  const { state, events } = run(dice);
  expect(dice.unused()).toEqual([]);
  const view = game.view(state, null);
  return {
    ...Object.fromEntries(view.fighters.map((fighter) => [fighter.id, fighter])),
    state,
    events,
    view,
    result: game.result(state),
    play: (moves, next) => step(next, (rolled) => game.resolve(state, new Map(moves.entries()), rolled)),
    remove: (...seats) => step([], (rolled) => game.remove(state, seats, rolled)),
  };
}

function start(options, rolls = []) {
  const seats = options.heroes.length;
  return step(rolls, (dice) => game.setup(playableOptions(game, seats, { magic: false, ...options }), seats, dice));
}

const quest = (heroes, ...encounters) => start({ mode: 'quest', heroes, encounters });

// The rolls of a shuffle that leave two and three heroes in seat order.
const TWO_IN_ORDER = [2];
const THREE_IN_ORDER = [3, 2];

test('the played example', () => {
  const heroes = [{ level: 5, health: 75, weapon: { damage: 15 }, armour: { base: 20 } }];
  const bandit = { name: 'Bandit', level: 3, health: 25, weapon: { damage: 15 }, armour: { base: 15 } };
  const bars = ({ h0, m0 }) => `${h0.armour}/${h0.health} ${m0.armour}/${m0.health}`;
  const opening = start({ mode: 'quest', heroes, encounters: [[bandit]] }, [2, 2]);
  expect(bars(opening)).toBe('40/75 35/25');

  const first = opening.play([strike('m0')], [4, 6]);
  expect(first.events).toEqual([
    { type: 'strike', attacker: 'h0', target: 'm0', roll: 4, power: 55, armourLost: 28, healthLost: 0 },
    { type: 'strike', attacker: 'm0', target: 'h0', roll: 6, power: 75, armourLost: 38, healthLost: 0 },
  ]);
  expect(bars(first)).toBe('2/75 7/25');

  const second = first.play([strike('m0')], [3, 3]);
  expect(bars(second)).toBe('0/54 0/9');

  const third = second.play([strike('m0')], [5]);
  expect(third.events).toEqual([
    { type: 'strike', attacker: 'h0', target: 'm0', roll: 5, power: 65, armourLost: 0, healthLost: 9 },
    { type: 'death', fighter: 'm0', killer: 'h0', orbs: 3 },
    { type: 'cleared', number: 1 },
    { type: 'rest', fighter: 'h0', health: 75 },
  ]);
  expect(third.result).toEqual({ ranks: [1], winners: [0], draw: false, reason: 'quest-won' });
  expect(third.view.phase).toBe('over');
  expect(third.h0).toMatchObject({ level: 5, orbs: 3 });
});

test('a hero has 25 health a level and 25 more, a monster 25 a level, and a stated health overrides both', () => {
  const heroes = [{}, { level: 3 }, { level: 3, health: 7 }];
  const { view } = quest(heroes, [{}, { level: 3 }, { level: 3, health: 9 }]);
  expect(view.fighters.map(({ health }) => health)).toEqual([50, 100, 7, 25, 75, 9]);
});

test('a gambeson adds 10 health, unless health is stated', () => {
  const { h0, h1 } = start({ heroes: [{ armour: 'gambeson' }, { armour: 'gambeson', health: 7 }] }, [1, 1]);
  expect([h0.maxHealth, h1.maxHealth]).toEqual([60, 7]);
});

test('a battle begins with rolls for armour, then wards, then mana on a twelve-sided die', () => {
  const heroes = [{ armour: 'runed-robe' }, { weapon: 'short-sword', armour: 'light-leather' }, {}];
  const { events, h0 } = start({ magic: true, heroes }, [1, 6, 3, 12, 1, 5]);
  expect(events).toEqual([
    { type: 'armour', fighter: 'h0', roll: 1, points: 20 },
    { type: 'armour', fighter: 'h1', roll: 6, points: 75 },
    { type: 'ward', fighter: 'h0', roll: 3, points: 30 },
    { type: 'mana', fighter: 'h0', roll: 12, points: 12 },
    { type: 'mana', fighter: 'h1', roll: 1, points: 7 },
    { type: 'mana', fighter: 'h2', roll: 5, points: 5 },
  ]);
  expect(h0).toMatchObject({ armour: 20, maxArmour: 20, ward: 30, maxWard: 30, mana: 12, maxMana: 12 });
});

const imbued = { damage: 10, imbued: { element: 'fire', damage: 7 } };

// biome-ignore format: a case reads best on one line: the weapon, the target's bars, the move, its roll and the bars after
test.each([
  ['with no armour the whole power comes off health', 'longsword', {}, strike(), 2, { health: 65 }],
  ['armour halves the power, rounded up', 'longsword', { armour: 40 }, strike(), 2, { armour: 22, health: 100 }],
  ['what armour cannot soak comes off health, still halved', 'longsword', { armour: 1 }, strike(), 6, { armour: 0, health: 63 }],
  ['health stops at 0, which is dead', 'longsword', { health: 5 }, strike(), 6, { health: 0, alive: false }],
  ['the short sword does 10', 'short-sword', {}, strike(), 1, { health: 80 }],
  ['a weapon may have a die of its own', 'greataxe', {}, strike(), 8, { health: 14 }],
  ['the spear ignores armour', 'spear', { armour: 40 }, strike(), 2, { armour: 40, health: 80 }],
  ['a ward does nothing against a strike', 'longsword', { ward: 40 }, strike(), 2, { ward: 40, health: 65 }],
  ['a spell ignores armour', 'longsword', { armour: 40 }, cast('fire'), 10, { armour: 40, health: 80 }],
  ['a ward halves and soaks a spell', 'longsword', { ward: 40 }, cast('frost'), 3, { ward: 35, health: 100 }],
  ['what a ward cannot soak comes off health, still halved', 'spear', { ward: 3 }, cast('lightning'), 20, { ward: 0, health: 85 }],
  ['an imbued weapon adds damage that ignores armour', imbued, { armour: 40 }, strike(), 1, { armour: 30, health: 93 }],
  ['a ward halves and soaks imbued damage', imbued, { ward: 40 }, strike(), 1, { ward: 36, health: 80 }],
  ['imbued damage can kill', imbued, { armour: 40, health: 7 }, strike(), 1, { alive: false }],
  ['an imbued weapon adds nothing to a spell', imbued, {}, cast('frost'), 1, { health: 93 }],
])('%s', (_, weapon, bars, move, roll, after) => {
  const duel = start({ magic: true, heroes: [{ weapon }, { health: 100 }] }, [12, 12]);
  Object.assign(duel.state.heroes[1], bars);
  const answer = after.alive === false ? [] : [1];
  expect(duel.play([move, strike()], [...TWO_IN_ORDER, roll, ...answer]).h1).toMatchObject(after);
});

test('a cast spends mana, but not when its caster is killed first', () => {
  const duel = start({ magic: true, heroes: [{}, { health: 10 }] }, [9, 9]);
  const { h0, h1, events } = duel.play([cast('fire', 'h1'), cast('fire', 'h0')], [...TWO_IN_ORDER, 5]);
  expect([h0.mana, h1.mana]).toEqual([5, 9]);
  const told = { type: 'cast', attacker: 'h0', target: 'h1', spell: 'fire', cost: 4, roll: 5, power: 15 };
  expect(events[1]).toEqual({ ...told, wardLost: 0, healthLost: 10 });
});

describe('the order of a turn', () => {
  test.each([
    [2, ['h0', 'h1'], 0],
    [1, ['h1', 'h0'], 1],
  ])('heroes who would kill each other act in a drawn order (%i), so one wins', (roll, order, winner) => {
    const { events, result } = start({ heroes: [{}, {}] }).play([strike('h1'), strike('h0')], [roll, 6]);
    expect(events[0]).toEqual({ type: 'order', fighters: order });
    expect(result).toMatchObject({ winners: [winner], draw: false });
  });

  test.each([1, 2])('monsters act after the heroes, each at a random living hero (%i)', (pick) => {
    const { events } = quest([{}, {}], [{ level: 9 }]).play([strike(), strike()], [...TWO_IN_ORDER, 1, 1, pick, 1]);
    const blows = events.slice(1).map(({ attacker, target }) => `${attacker}>${target}`);
    expect(blows).toEqual(['h0>m0', 'h1>m0', `m0>h${pick - 1}`]);
  });

  test('a move whose target has died goes to a random living enemy', () => {
    const moves = [strike('m0'), strike('m0')];
    const { view } = quest([{}, {}], [{}, {}, {}]).play(moves, [...TWO_IN_ORDER, 1, 2, 1, 1, 1]);
    expect(view.fighters.slice(2).map(({ alive }) => alive)).toEqual([false, true, false]);
  });

  test('a missing move strikes a random living enemy', () => {
    const { state, play } = quest([{}], [{}, {}]);
    expect(game.defaultMove(state, 0)).toEqual({ type: 'strike' });
    expect(play([game.defaultMove(state, 0)], [2, 1, 1]).m1.alive).toBe(false);
  });
});

describe('a quest', () => {
  test('orbs buy levels only when the battle ends: n for level n, each adding 25 to full health', () => {
    const midway = quest(
      [{ health: 40 }],
      [
        { level: 4, health: 1 },
        { level: 3, health: 1 },
      ],
    ).play([strike('m0')], [1, 1]);
    expect(midway.h0).toMatchObject({ level: 1, orbs: 4, health: 15 });
    const { h0, events } = midway.play([strike('m1')], [1]);
    expect(h0).toMatchObject({ level: 4, orbs: 1, health: 115, maxHealth: 115 });
    expect(events).toContainEqual({ type: 'level', fighter: 'h0', level: 4, orbs: 1 });
  });

  test('the next encounter opens in the same turn, with armour and mana rolled anew', () => {
    const options = { magic: true, heroes: [{ armour: 'leather' }], encounters: [[{}], [{ name: 'Ogre', level: 4 }]] };
    const { view, h0, m0, result } = start(options, [6, 12]).play([cast('lightning')], [20, 1, 2]);
    expect(view).toMatchObject({ phase: 'battle', encounter: { number: 2, of: 2 } });
    expect(h0).toMatchObject({ armour: 30, maxArmour: 30, mana: 2, maxMana: 2 });
    expect(m0).toMatchObject({ name: 'Ogre', health: 100 });
    expect(result).toBeNull();
  });

  const oneFallen = (...later) =>
    quest([{ health: 1 }, {}], [{ level: 3 }], ...later).play([strike(), strike()], [...TWO_IN_ORDER, 1, 1, 1, 1]);

  test('a fallen hero stays in the match with nothing to decide, and gets up after the battle', () => {
    const { state, play } = oneFallen([{}]);
    expect([game.playing(state), game.toMove(state)]).toEqual([[0, 1], [1]]);
    expect(play([undefined, strike()], [1]).h0).toMatchObject({ alive: true, health: 1, orbs: 0 });
  });

  test('is won by all its heroes, the fallen too', () => {
    const { result } = oneFallen().play([undefined, strike()], [1]);
    expect(result).toEqual({ ranks: [1, 1], winners: [0, 1], draw: false, reason: 'quest-won' });
  });

  test('is lost by all when every hero is dead, and then monsters stop and nobody gets up', () => {
    const { result, h0, m0 } = quest([{}], [{ level: 9 }, {}], [{}]).play([strike('m0')], [1, 6]);
    expect(result).toEqual({ ranks: [1], winners: [], draw: false, reason: 'quest-lost' });
    expect(h0.alive).toBe(false);
    expect(m0).not.toHaveProperty('orbs');
  });

  test('goes on without a removed hero, who never gets up and ranks below the rest', () => {
    const left = quest([{}, {}], [{}]).remove(0);
    expect(left.result).toBeNull();
    const { result, h0 } = left.play([undefined, strike()], [1]);
    expect(result).toMatchObject({ ranks: [2, 1], winners: [1] });
    expect(h0).toMatchObject({ alive: false, removed: true });
  });

  test('is lost when its last standing hero is removed, or all of them at once', () => {
    expect(oneFallen().remove(1).result).toEqual({ ranks: [1, 2], winners: [], draw: false, reason: 'quest-lost' });
    expect(quest([{}, {}], [{}]).remove(0, 1).result).toMatchObject({ ranks: [1, 1], winners: [], draw: false });
  });
});

describe('a duel', () => {
  test('ranks those who die later higher, even within a turn, and ends as it stands', () => {
    const duel = start({ heroes: [{ health: 1 }, { level: 3 }, { level: 2, health: 1 }] });
    const { result, h0, h1 } = duel.play([strike('h2'), strike('h0'), strike('h1')], [...THREE_IN_ORDER, 1, 1]);
    expect(result).toEqual({ ranks: [2, 1, 3], winners: [1], draw: false, reason: 'last-standing' });
    expect([h0, h1]).toMatchObject([{ alive: false, orbs: 2, level: 1 }, { orbs: 1 }]);
  });

  test('retargets a move that names a removed hero, who ranks below that turn’s deaths', () => {
    const left = start({ heroes: [{}, {}, {}] }).remove(2);
    expect(left.events).toEqual([{ type: 'removed', fighter: 'h2' }]);
    expect(left.play([strike('h2'), strike('h2')], [...TWO_IN_ORDER, 6]).result.ranks).toEqual([1, 2, 3]);
  });

  test('is won at once by the only hero not removed', () => {
    expect(start({ heroes: [{}, {}] }).remove(0).result.winners).toEqual([1]);
  });

  test('the last two heroes leave together and draw', () => {
    expect(start({ heroes: [{}, {}] }).remove(0, 1).result).toMatchObject({ ranks: [1, 1], winners: [], draw: true });
  });
});

test('the recap tells blows, deaths and progress, and leaves out the rolls for bars', () => {
  const heroes = [{ weapon: 'flame-blade', armour: 'leather' }];
  const opening = start({ magic: true, heroes, encounters: [[{ name: 'Wolf', level: 2 }]] }, [1, 12]);
  const first = opening.play([strike()], [2, 6]);
  const events = [opening, first, first.play([cast('fire')], [10])].flatMap((turn) => turn.events);
  expect(events.flatMap((event) => game.describe(event, () => 'Ann') ?? [])).toEqual([
    'Encounter 1 began: Wolf (Monster 1).',
    'Ann struck Monster 1, who lost 29 health. Roll 2 × 10 + 9 = 29 power.',
    "The weapon's fire cost Monster 1 another 5 health. It had 5 power.",
    'Monster 1 struck Ann, who lost 30 armour and 8 health. Roll 6 × 10 + 15 = 75 power, halved by armour to 38.',
    'Ann cast fire at Monster 1, who lost 16 health. Roll 10 + 10 = 20 power, which was more than enough.',
    'Ann killed Monster 1.',
    'Encounter 1 was cleared.',
    'Ann reached level 2.',
  ]);
});
