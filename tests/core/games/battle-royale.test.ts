import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../core/engine/dice.ts';
import { parseStrictly } from '../../../core/engine/parse.ts';
import { battleRoyale as game } from '../../../core/games/battle-royale/index.ts';
import { scriptedDice } from '../../../core/testing/index.ts';

const SEED = '01'.repeat(32);
const attack = (target) => ({ type: 'attack', target });
const defend = { type: 'defend' };
const reach = { type: 'reach' };

const setUp = (options = {}, seats = 2, seed = SEED) =>
  game.setup(game.schemas.options.parse(options), seats, seededDice(seed, 0)).state;

/** Fighters are "health/fatigue [weapon [turnsLeft]]". With no recovery, the bars after a round are those of step 4. */
function arena(fighters, { revealed = 'spear', deck = [], ...options } = {}) {
  const state = setUp({ recovery: 0, ...options }, fighters.length);
  const card = (id) => state.weapons.findIndex((weapon) => weapon.id === id);
  fighters.forEach((text, seat) => {
    const [health, fatigue, weapon, turnsLeft = 3] = text.split(/[/ ]/);
    const held = weapon ? { card: card(weapon), turnsLeft: Number(turnsLeft) } : null;
    Object.assign(state.fighters[seat], { health: Number(health), fatigue: Number(fatigue), held });
  });
  return { ...state, revealed: revealed && card(revealed), deck: deck.map(card).reverse() };
}

const play = (state, moves, dice = seededDice(SEED, 1)) =>
  game.resolve(state, new Map([...moves.entries()].filter(([, move]) => move)), dice);
const remove = (state, seats) => game.remove(state, seats, seededDice(SEED, 1)).state;
const players = (state) => game.view(state, null).players;
const bars = (state) =>
  players(state).map(({ health, fatigue, alive }) => `${health}/${fatigue}${alive ? '' : ' dead'}`);
const weapons = (state) => players(state).map(({ weapon }) => weapon.id);
/** The revealed card, then the deck from the top. */
const pile = (state) => [state.revealed, ...state.deck.toReversed()].flatMap((card) => state.weapons[card]?.id ?? []);

// biome-ignore format: a table
test.each([
  ['a defender cuts an attack and pays for it', ['20/0', '20/0'], [attack(1), defend], ['20/3', '19/1']],
  ['a defender cuts and pays for each attack', ['20/0', '20/0', '20/0'], [attack(2), attack(2), defend], ['20/3', '20/3', '18/2']],
  ['a reacher takes an attack in full', ['20/0 axe', '20/0'], [attack(1), reach], ['20/4', '14/0']],
  ['an attack that kills its attacker lands', ['5/2', '3/0'], [attack(1), reach], ['5/5 dead', '0/0 dead']],
  ['a defender can die of the block', ['20/0', '4/2'], [attack(1), defend], ['20/3', '3/3 dead']],
  ['defending is free when nobody attacks', ['20/4', '20/0'], [defend, defend], ['20/4', '20/0']],
  ['a defender pays stamina for a fully blocked attack', ['20/0', '20/0 katana'], [attack(1), defend], ['20/3', '20/1']],
  ['a block never heals', ['20/0', '10/0 shield'], [attack(1), defend], ['20/3', '10/0']],
  ['a player killed this round still strikes', ['20/0', '3/0 axe'], [attack(1), attack(0)], ['14/3', '0/4 dead']],
  ['neither marker is clamped at death', ['20/0 warhammer', '2/1'], [attack(1), attack(0)], ['17/6', '-6/4 dead']],
  ['one point between the markers is life', ['4/0', '20/0'], [attack(1), reach], ['4/3', '17/0']],
  ['a card strikes in the round that it breaks', ['20/0 axe 1', '20/0'], [attack(1), reach], ['20/4', '14/0']],
])('%s', (_, before, moves, after) => {
  expect(bars(play(arena(before), moves).state)).toEqual(after);
});

describe('set-up and opening a round', () => {
  test('everyone starts at 20/0 with the sword, and one of 16 cards is revealed', () => {
    const view = game.view(setUp(), null);
    const sword = { id: 'sword', name: 'Sword', attack: 3, attackCost: 3, defense: 2, defenseCost: 1 };
    expect(view).toMatchObject({ round: 1, deckSize: 15, revealed: { id: expect.any(String) } });
    expect(view.players[1]).toEqual({ seat: 1, alive: true, health: 20, fatigue: 0, weapon: sword, turnsLeft: null });
  });

  test('the deck is the standard one, in an order that the seed decides', () => {
    const state = setUp();
    const copies = (id) => pile(state).filter((other) => other === id).length;
    expect(state.weapons.map((w) => [w.id, w.attack, w.attackCost, w.defense, w.defenseCost, copies(w.id)])).toEqual([
      ['dagger', 3, 1, 1, 1, 3],
      ['spear', 5, 3, 2, 1, 3],
      ['axe', 6, 4, 1, 2, 3],
      ['warhammer', 8, 6, 2, 3, 2],
      ['crossbow', 5, 2, 0, 0, 2],
      ['shield', 2, 2, 6, 0, 2],
      ['katana', 6, 3, 3, 1, 1],
    ]);
    expect(pile(setUp({}, 2, '02'.repeat(32)))).not.toEqual(pile(state));
  });

  test('the living shed fatigue, not below 0, and too late to save the dead', () => {
    const { state } = play(arena(['20/5', '20/1', '4/1'], { recovery: 2 }), [reach, reach, attack(0)]);
    expect(bars(state)).toEqual(['17/3', '20/0', '4/4 dead']);
  });

  test('with an empty deck nothing is revealed, and reach is illegal', () => {
    const { state } = play(arena(['20/0', '20/0']), [reach, defend]);
    expect(game.view(state, 0).revealed).toBeNull();
    expect(game.whyIllegal(state, 0, reach)).toMatch(/No card/);
    expect(game.legalMoves(state, 0)).toEqual([defend, attack(1)]);
  });

  test('a missing move is defend', () => {
    expect(game.defaultMove(setUp(), 0)).toEqual(defend);
  });

  test.each([0, 2, 7])('seat 0 may attack only another living player, not %i', (target) => {
    expect(game.whyIllegal(remove(setUp({}, 3), [2]), 0, attack(target))).toMatch(/another living player: one of 1\./);
  });

  test('an attack whose cost kills the attacker is legal', () => {
    expect(game.whyIllegal(arena(['1/0', '20/0']), 0, attack(1))).toBeUndefined();
  });
});

describe('cards', () => {
  test('a lone reacher takes the card with no roll, even when hit', () => {
    const { state } = play(arena(['20/0 axe', '20/0']), [attack(1), reach], scriptedDice([]));
    expect(weapons(state)).toEqual(['axe', 'spear']);
  });

  test('only those tied for highest roll again', () => {
    const dice = scriptedDice([3, 4, 1, 2, 6, 1, 2, 2, 5, 1]);
    const { state, events } = play(arena(['20/0', '20/0', '20/0']), [reach, reach, reach], dice);
    const roll = (seat, ...dice) => ({ seat, dice });
    const first = [roll(0, 3, 4), roll(1, 1, 2), roll(2, 6, 1)];
    expect(events).toContainEqual({ type: 'contest', rolls: [first, [roll(0, 2, 2), roll(2, 5, 1)]], winner: 2 });
    expect(weapons(state)).toEqual(['sword', 'sword', 'spear']);
    expect(dice.unused()).toEqual([]);
  });

  test('a reacher who died is out of the contest', () => {
    const { state } = play(arena(['20/0', '3/0', '20/0']), [attack(1), reach, reach], scriptedDice([]));
    expect(weapons(state)).toEqual(['sword', 'sword', 'spear']);
  });

  test.each([3, 1])('a card serves %i rounds, used or not, then breaks and goes back', (weaponTurns) => {
    let { state } = play(arena(['20/0', '20/0'], { weaponTurns }), [reach, defend]);
    for (let turnsLeft = weaponTurns; turnsLeft > 0; turnsLeft--) {
      expect(players(state)[0]).toMatchObject({ weapon: { id: 'spear' }, turnsLeft });
      state = play(state, [defend, defend]).state;
    }
    expect(players(state)[0]).toMatchObject({ weapon: { id: 'sword' }, turnsLeft: null });
    expect(pile(state)).toEqual(['spear']);
  });

  test('a card that nobody took goes to the bottom, with no shuffle', () => {
    const { state } = play(arena(['20/0', '20/0'], { deck: ['axe', 'shield'] }), [defend, defend], scriptedDice([]));
    expect(pile(state)).toEqual(['axe', 'shield', 'spear']);
  });

  test("the winner's old card is shuffled back, and the whole deck with it", () => {
    const before = arena(['20/0 katana', '20/0'], { deck: ['axe', 'shield'] });
    const { state } = play(before, [reach, defend], scriptedDice([1, 2]));
    expect(players(state)[0]).toMatchObject({ weapon: { id: 'spear' }, turnsLeft: 3 });
    expect(pile(state)).toEqual(['shield', 'axe', 'katana']);
  });

  test("a dead or removed player's card is shuffled back", () => {
    const before = arena(['20/0', '3/0 axe', '20/0'], { revealed: null });
    expect(pile(play(before, [attack(1), attack(0), defend]).state)).toEqual(['axe']);
    expect(pile(remove(before, [1]))).toEqual(['axe']);
  });
});

describe('the end', () => {
  test('the last one alive wins, and no further round opens', () => {
    const { state } = play(arena(['20/0', '4/2'], { recovery: 2 }), [attack(1), defend]);
    expect(game.result(state)).toEqual({ ranks: [1, 2], winners: [0], draw: false, reason: 'last-standing' });
    expect(game.view(state, null)).toMatchObject({ round: 1, revealed: null, players: [{ fatigue: 3 }, {}] });
  });

  test.each([
    [{}, { ranks: [2, 1, 3], winners: [1], draw: false, reason: 'tiebreak-left' }],
    [{ tiebreak: false }, { ranks: [1, 1, 3], winners: [], draw: true, reason: 'no-survivors' }],
  ])('none left is decided among those who died last, with options %j', (options, expected) => {
    const { state } = play(arena(['5/2', '3/0', '1/0'], options), [defend, defend, attack(0)]);
    expect(game.result(state)).toBeNull();
    const result = game.result(play(state, [attack(1), reach]).state);
    expect(result).toEqual(expected);
  });

  test('those who die together share a rank, above one removed in that round', () => {
    const before = remove(arena(['20/0', '1/0', '1/0', '20/0']), [3]);
    expect(game.result(play(before, [defend, attack(0), attack(0)]).state).ranks).toEqual([1, 2, 2, 4]);
  });

  test('an attack on a removed player misses, and still tires', () => {
    const { state, events } = play(remove(arena(['20/0', '20/0', '20/0']), [2]), [attack(2), defend]);
    expect(bars(state)).toEqual(['20/3', '20/0', '20/0 dead']);
    expect(events).toContainEqual({ type: 'miss', seat: 0, target: 2, weapon: 'sword', cost: 3 });
  });

  test('after maxRounds the survivors rank by health less fatigue, above the dead', () => {
    const { state } = play(arena(['20/17', '9/0', '1/0'], { maxRounds: 1 }), [defend, defend, attack(0)]);
    expect(game.result(state)).toEqual({ ranks: [2, 1, 3], winners: [1], draw: false, reason: 'max-rounds' });
  });

  test('a tie for first after maxRounds is a draw', () => {
    const { state } = play(arena(['12/2', '10/0', '9/0'], { maxRounds: 2 }), [defend, defend, defend]);
    expect(game.result(state)).toBeNull();
    expect(game.result(play(state, [defend, defend, defend]).state)).toMatchObject({ ranks: [1, 1, 3], draw: true });
  });
});

describe('options', () => {
  const club = { id: 'big-club', attack: 9, attackCost: 1, defense: 0, defenseCost: 0, count: 2 };

  test('endurance sets the bar, and a deck replaces the cards but not the sword', () => {
    expect(game.view(setUp({ endurance: 10_000, deck: [club] }), 0)).toMatchObject({
      revealed: { id: 'big-club', name: 'Big club', attack: 9 },
      deckSize: 1,
      players: [{ health: 10_000, weapon: { id: 'sword' } }, {}],
    });
  });

  test('the family theme changes every name and nothing else', () => {
    const [classic, family] = [setUp(), setUp({ theme: 'family' })].map((state) => [state.sword, ...state.weapons]);
    expect(family).toEqual(classic.map((weapon) => ({ ...weapon, name: expect.not.stringMatching(weapon.name) })));
  });

  test.each([
    [{ endurance: 10_001 }, 'endurance'],
    [{ weaponTurns: 0 }, 'weaponTurns'],
    [{ deck: [{ ...club, id: 'sword' }] }, 'deck.0.id'],
    [{ deck: [club, club] }, 'deck.1.id'],
  ])('%j is refused', (options, path) => {
    expect(parseStrictly(game.schemas.options, options).errors).toMatchObject([{ path }]);
  });
});

test('a round reads as sentences', () => {
  const before = arena(['20/0 axe 1', '20/0', '3/0', '20/0 shield'], { revealed: 'katana' });
  const { events } = play(before, [attack(2), reach, attack(3), defend]);
  expect(events.flatMap((event) => game.describe(event, (seat) => ['Ada', 'Bo', 'Cy', 'Di'][seat]) ?? [])).toEqual([
    'Ada hit Cy for 6. Ada gained 4 fatigue.',
    'Cy attacked Di, who blocked it all. Cy gained 3 fatigue, and Di 0.',
    'Cy is out: fatigue reached health.',
    "Ada's Axe broke.",
    'Bo took the Katana.',
    'The next card is the Axe.',
  ]);
  expect(game.describe({ type: 'recover', seat: 0, amount: 2 }, () => 'Ada')).toBe('Ada shed 2 fatigue.');
});
