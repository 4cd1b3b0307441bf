import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../../core/engine/dice.ts';
import { jsonBytes, MAX_TURN_BYTES } from '../../../core/engine/limits.ts';
import { playableOptions } from '../../../core/engine/playable.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { armourIdSchema, weaponIdSchema } from '../../../core/games/dice-combat/gear.ts';
import { diceCombat as game } from '../../../core/games/dice-combat/index.ts';
import { reportOn } from '../../../core/simulation/report.ts';
import { matchSeed } from '../../../core/simulation/seed.ts';
import { simulate } from '../../../core/simulation/simulate.ts';
import { checkGame } from '../../../core/testing/index.ts';

const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys });
const imbued = fc.record({ element: fc.constant('fire'), damage: fc.integer({ min: 1, max: 9 }) });
const sheet = some({
  level: fc.integer({ min: 1, max: 5 }),
  weapon: some({ damage: fc.nat(20), die: fc.integer({ min: 2, max: 8 }), piercing: fc.boolean(), imbued }, 'damage'),
  armour: some({ base: fc.nat(60), ward: fc.nat(20), mana: fc.nat(10) }, 'base'),
});
const few = (item, minLength) => fc.array(item, { minLength, maxLength: 4 });
const anyOptions = fc.oneof(
  fc.record({ mode: fc.constant('duel'), magic: fc.boolean(), heroes: few(sheet, 2) }),
  fc.record({
    mode: fc.constant('quest'),
    magic: fc.boolean(),
    heroes: few(sheet, 1),
    encounters: few(few(sheet, 1), 1),
  }),
);

/** Checks a property on every turn of random matches. */
function onEveryTurn(check) {
  const property = fc.property(anyOptions, fc.nat(), (options, series) => {
    const seed = matchSeed(series, 0);
    const chooser = seededDice(seed, 0);
    let state = game.setup(options, options.heroes.length, chooser).state;
    for (let turn = 1; !game.result(state); turn++) {
      const moves = game.toMove(state).map((seat) => [seat, chooser.pick(game.legalMoves(state, seat))]);
      const resolve = (order) => game.resolve(state, new Map(order), seededDice(seed, turn));
      const after = resolve(moves);
      check({ before: game.view(state, null), after, reversed: () => resolve(moves.toReversed()) });
      state = after.state;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
}

function report(seats, matches, { bots = 'real', ...options } = {}) {
  const plan = { game, options: playableOptions(game, seats, options), seats, matches, seed: '1', bots, maxTurns: 500 };
  return reportOn(plan, [...simulate(plan)]);
}

test('every bar stays between 0 and its maximum, and the living are those with health', () => {
  onEveryTurn(({ after }) => {
    for (const fighter of game.view(after.state, null).fighters) {
      const { health, maxHealth, armour, maxArmour, ward, maxWard, mana, maxMana } = fighter;
      const room = [maxHealth - health, maxArmour - armour, maxWard - ward, maxMana - mana];
      expect(Math.min(health, armour, ward, mana, ...room)).toBeGreaterThanOrEqual(0);
      expect(fighter.alive).toBe(health > 0);
    }
  });
});

test('the order of submission never matters', () => {
  onEveryTurn(({ after, reversed }) => expect(reversed()).toEqual(after));
});

test('every blow takes something off its target, so every battle ends', () => {
  onEveryTurn(({ after }) => {
    const blows = after.events.filter((event) => 'power' in event);
    const losses = blows.map(({ armourLost = 0, wardLost = 0, healthLost }) => armourLost + wardLost + healthLost);
    expect(losses.length > 0 && Math.min(...losses)).toBeGreaterThan(0);
  });
});

test('a client can rebuild every bar from the events alone', () => {
  onEveryTurn(({ before, after }) => {
    const byId = (fighters) => Object.fromEntries(fighters.map((fighter) => [fighter.id, { ...fighter }]));
    const fighters = byId(before.fighters);
    for (const { type, fighter, attacker, target, ...event } of after.events) {
      for (const bar of target ? ['health', 'armour', 'ward'] : []) fighters[target][bar] -= event[`${bar}Lost`] ?? 0;
      if (type === 'cast') fighters[attacker].mana -= event.cost;
      if (type === 'death' && event.orbs > 0) fighters[event.killer].orbs += event.orbs;
      if (type === 'level' || type === 'rest') Object.assign(fighters[fighter], event);
      if (type === 'encounter') Object.assign(fighters, byId(event.monsters));
      if ('points' in event) fighters[fighter][type] = event.points;
    }
    for (const { id, health, armour, ward, mana, level, orbs } of game.view(after.state, null).fighters) {
      expect({ orbs: undefined, ...fighters[id] }).toMatchObject({ health, armour, ward, mana, level, orbs });
    }
  });
});

test.each([
  [1, {}],
  [4, { mode: 'quest' }],
  [2, { magic: false }],
  [10, {}],
])('it passes the kit with %i seats and %j', (seats, options) => {
  expect(checkGame(game, { seats, options, matches: 6 }).turns).toBeGreaterThan(0);
});

test('a duel of the weakest weapons against the most armour and health ends', () => {
  const hero = { health: 10_000, weapon: { damage: 0, die: 2 }, armour: { base: 1000, ward: 1000 } };
  const options = playableOptions(game, 2, { heroes: [hero, hero] });
  const [{ result }] = simulate({ game, options, seats: 2, matches: 1, seed: '1', bots: 'random', maxTurns: 1500 });
  expect(result.reason).toBe('last-standing');
});

test('a turn fits in storage at the largest options', () => {
  const largest = {
    name: '\u0000'.repeat(40),
    level: 100,
    health: 10_000,
    weapon: { damage: 1000, die: 20, piercing: false, imbued: { element: 'lightning', damage: 1000 }, mana: 100 },
    armour: { base: 1000, ward: 1000, health: 1000, mana: 100 },
  };
  const given = { mode: 'quest', heroes: Array(4).fill(largest), encounters: Array(20).fill(Array(10).fill(largest)) };
  const scenario = { game, options: playableOptions(game, 4, given), seats: 4, seed: matchSeed(1, 0) };
  const opening = setUp(scenario);
  const first = playTurn(scenario, opening.state, { turn: 1, sealed: new Map(), bots: opening.toMove });
  expect(jsonBytes(opening) + jsonBytes(first)).toBeLessThan(MAX_TURN_BYTES);
});

test('the bot beats the random one in at least 65% of 1,000 duels', () => {
  expect(report(2, 1000, { bots: 'mixed' }).realBot.winRate).toBeGreaterThanOrEqual(0.65);
});

test('every weapon and armour wins 40% to 60% of duels against the rest, and neither seat is favoured', () => {
  const { byLoadout, seatSpread } = report(2, 4000);
  const catalogue = [...weaponIdSchema.options, ...armourIdSchema.options];
  expect(byLoadout.map(({ choice }) => choice).sort()).toEqual(catalogue.sort());
  expect(byLoadout.filter(({ againstOthers: { winRate } }) => winRate < 0.4 || winRate > 0.6)).toEqual([]);
  expect(seatSpread.beyondChance).toBe(false);
});

test('none of five seats is favoured beyond chance', () => {
  expect(report(5, 500).seatSpread.beyondChance).toBe(false);
});

test.each([true, false])('a lone hero clears the campaign 40%% to 80%% of the time, with magic %s', (magic) => {
  const { winRate } = report(1, 300, { magic }).bySeat[0];
  expect(winRate).toBeGreaterThanOrEqual(0.4);
  expect(winRate).toBeLessThanOrEqual(0.8);
});
