import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { playableOptions } from '../../../core/engine/playable.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { campaignEncounter } from '../../../core/games/dice-combat/campaign.ts';
import { ARMOURS, SPELLS, WEAPONS } from '../../../core/games/dice-combat/gear.ts';
import { diceCombat as game } from '../../../core/games/dice-combat/index.ts';

const equip = (weapon, armour) => ({ type: 'equip', weapon, armour });
const ids = (items) => items.map(({ id }) => id);

function open(seats, options = {}) {
  const scenario = { game, seats, seed: '3'.repeat(64), options: playableOptions(game, seats, options) };
  const { state, events } = setUp(scenario);
  const firstTurn = (orders) => playTurn(scenario, state, { turn: 1, sealed: new Map(), ...orders });
  return { state, events, view: game.view(state, null), firstTurn };
}

test('one seat plays a quest of six encounters, and more seats a duel', () => {
  expect(open(1).view).toMatchObject({ mode: 'quest', magic: true, encounter: { number: 1, of: 6 } });
  expect(open(2).view).toMatchObject({ mode: 'duel', magic: true, encounter: null });
});

describe('the equip turn', () => {
  test('offers the catalogue and the spells, and rolls nothing yet', () => {
    const { state, events, view } = open(2);
    expect(events).toEqual([]);
    expect(view.phase).toBe('equip');
    expect(view.catalogue.weapons).toContainEqual({ id: 'longsword', name: 'Iron longsword', damage: 15 });
    expect(view.catalogue.armours).toContainEqual({ id: 'leather', name: 'Leather armour', base: 20 });
    expect(view.spells).toContainEqual({ id: 'fire', cost: 4, damage: 10, die: 10 });
    const pairs = ids(view.catalogue.weapons).flatMap((id) =>
      ids(view.catalogue.armours).map((worn) => equip(id, worn)),
    );
    expect(game.legalMoves(state, 0)).toEqual(pairs);
  });

  test('gives each their pick, a missing move the longsword and leather, and then begins the battle', () => {
    const { state, events } = open(2).firstTurn({ sealed: new Map([[0, equip('spear', 'gambeson')]]) });
    expect([0, 1].map((seat) => game.loadout(state, seat))).toEqual([
      { weapon: 'spear', armour: 'gambeson' },
      { weapon: 'longsword', armour: 'leather' },
    ]);
    expect(events.map(({ type }) => type)).toEqual(['equip', 'equip', 'armour', 'armour', 'mana', 'mana']);
    expect(game.describe(events[0], () => 'Ann')).toBe('Ann took the spear and the gambeson.');
    expect(game.view(state, 0)).toMatchObject({
      phase: 'battle',
      catalogue: null,
      fighters: [{ health: 60 }, { health: 50 }],
    });
  });

  test('is skipped when the options fix the heroes', () => {
    expect(open(1, { heroes: [{}] }).view.phase).toBe('battle');
  });

  test('with magic off offers no magic gear or spell, and leads to no mana', () => {
    const { view, firstTurn } = open(2, { magic: false });
    expect(ids(view.catalogue.weapons)).toEqual(['short-sword', 'longsword', 'greataxe', 'spear']);
    expect(ids(view.catalogue.armours)).toEqual(['leather', 'light-leather', 'gambeson']);
    expect(view.spells).toEqual([]);
    expect(firstTurn().events.map(({ type }) => type)).not.toContain('mana');
  });
});

describe('the campaign', () => {
  test('brings more monsters for a larger party, and does not count removed heroes', () => {
    const monsters = ({ state }) => ids(game.view(state, null).fighters).filter((id) => id.startsWith('m'));
    const party = open(4, { mode: 'quest' });
    expect(monsters(party.firstTurn())).toEqual(['m0', 'm1', 'm2', 'm3']);
    expect(monsters(party.firstTurn({ removed: [{ seat: 1, reason: 'resigned' }] }))).toEqual(['m0', 'm1', 'm2']);
  });

  test('has elemental weapons and wards only with magic on', () => {
    const whole = (magic) => JSON.stringify([1, 2, 3, 4, 5, 6].map((number) => campaignEncounter(number, 4, magic)));
    expect(whole(true)).toMatch(/imbued.*ward/);
    expect(whole(false)).not.toMatch(/imbued|ward/);
  });
});

describe('legal moves', () => {
  const equipping = open(2, { magic: false }).state;
  const plain = open(2, { magic: false, heroes: [{}, {}] }).state;
  const battle = open(3, { mode: 'quest', heroes: [{}, {}, {}], encounters: [[{}, {}]] }).state;
  battle.heroes[0].mana = 2;
  battle.heroes[2].alive = false;
  battle.monsters[0].alive = false;

  test.each([
    [{ type: 'strike' }, 'This is the equip turn', equipping],
    [equip('flame-blade', 'leather'), 'the weapon must be one of short-sword, longsword, greataxe, spear', equipping],
    [equip('spear', 'runed-robe'), 'the armour must be one of leather, light-leather, gambeson', equipping],
    [{ type: 'cast', spell: 'fire' }, 'Magic is off in this match', plain],
    [{ type: 'strike', target: 'h0' }, 'a living enemy: one of h1', plain],
    [equip('spear', 'leather'), 'gear is fixed', battle],
    [{ type: 'cast', spell: 'fire' }, 'costs 4 mana and you have 2, so strike or cast frost', battle],
    ...['h1', 'm0', 'm2'].map((target) => [{ type: 'strike', target }, 'a living enemy: one of m1', battle]),
  ])('%j is refused: %s', (move, why, state) => {
    expect(game.whyIllegal(state, 0, move)).toContain(why);
  });

  test('are a strike and each affordable spell, at each living enemy or at random', () => {
    expect(game.legalMoves(battle, 0)).toEqual([
      { type: 'strike', target: 'm1' },
      { type: 'cast', spell: 'frost', target: 'm1' },
      { type: 'strike' },
      { type: 'cast', spell: 'frost' },
    ]);
  });

  test('a fallen hero has none', () => {
    expect(game.legalMoves(battle, 2)).toEqual([]);
    expect(game.whyIllegal(battle, 2, { type: 'strike' })).toBe('Only a living hero may move.');
  });

  test.each([
    { type: 'strike', target: 0 },
    { type: 'strike', target: 'bandit' },
    { type: 'strike', spell: 'fire' },
    { type: 'cast', spell: 'wind' },
    equip('spear'),
    equip({ damage: 1000 }, 'leather'),
  ])('the schema refuses %j', (move) => {
    expect(game.schemas.move.safeParse(move).success).toBe(false);
  });
});

test.each([
  [5, { mode: 'quest' }, 'A quest takes 1 to 4 heroes, not 5'],
  [1, { mode: 'duel' }, 'A duel takes at least 2 heroes'],
  [2, { encounters: [[{}]] }, 'leave encounters out, or set mode to "quest"'],
  [2, { heroes: [{}] }, 'one hero for each seat: 2, not 1'],
  [1, { encounters: [] }, 'options.encounters'],
  [1, { encounters: [[]] }, 'options.encounters.0'],
  [1, { heroes: [{ level: 0 }] }, 'options.heroes.0.level'],
  [1, { heroes: [{ health: 10_001 }] }, 'options.heroes.0.health'],
  [1, { heroes: [{ weapon: { damage: -1 } }] }, 'options.heroes.0.weapon'],
  [1, { heroes: [{ armour: 'plate' }] }, 'options.heroes.0.armour'],
])('%i seats with %j are refused', (seats, options, message) => {
  expect(() => open(seats, options)).toThrow(message);
});

// The recorded replay is one duel, which meets no monster and not all of the gear.
test('the campaign, the catalogue and the spells change only with the rules version', () => {
  const campaign = [true, false].map((magic) => [1, 2, 3, 4, 5, 6].map((at) => campaignEncounter(at, 2, magic)));
  const digest = createHash('sha256').update(JSON.stringify([campaign, WEAPONS, ARMOURS, SPELLS]));
  expect([game.rulesVersion, digest.digest('hex').slice(0, 16)]).toEqual([1, '834e8264808e6858']);
});
