import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../core/engine/dice.ts';
import { battleRoyale } from '../../../core/games/battle-royale/index.ts';
import { diceCombat } from '../../../core/games/dice-combat/index.ts';
import { turnRoyale } from '../../../core/games/turn-royale/index.ts';
import { matchSeed } from '../../../core/simulation/seed.ts';

const dice = () => seededDice(matchSeed('notation', 0), 0);
const start = (game, options = {}) => game.setup(game.schemas.options.parse(options), 3, dice()).state;
const parse = (game, text, options) => game.notation.parse(text, game.view(start(game, options), 0), 0);

describe.each([
  {
    game: battleRoyale,
    orders: [
      ['attack 2', { type: 'attack', target: 1 }],
      ['  ATTACK \t Player 100 ', { type: 'attack', target: 99 }],
      ['Defend', { type: 'defend' }],
      ['reach for the card', { type: 'reach' }],
    ],
    faults: [
      ['attack', /player's number, from 1, after "attack", but found nothing/],
      ...['0', '101', '-1', '1.5', '1e1', '0x2', 'bo', '2 or 3', '2?'].map((it) => [`attack ${it}`, `found "${it}"`]),
      ['attack 2\ndefend', 'found "2 defend"'],
      ['reach', '"reach for card"'],
      ['do not defend', 'found "do not defend"'],
    ],
  },
  {
    game: turnRoyale,
    orders: [
      ['stand still', {}],
      ['Move UP  left', { steps: ['up', 'left'] }],
      ['move up,left, down and then attack 2', { steps: ['up', 'left', 'down'], attack: 1 }],
      ['move right\nattack any', { steps: ['right'], attack: 'any' }],
      ['attack 1', { attack: 0 }],
      ['stand still and attack player 3', { attack: 2 }],
    ],
    faults: [
      ['move', 'up, down, left or right, but found nothing'],
      ['move up 2', 'found "2"'],
      ['move up or down', 'found "or"'],
      ['move up and', 'found "and"'],
      ['move up,', 'found "up,"'],
      ['move up up up up', 'at most 3 steps, not 4'],
      ['move up, attack', 'after "attack", but found nothing'],
      ['attack 2, move up', 'found "2 move up"'],
      ['attack 1,2', 'found "1 2"'],
      ['attack 0', 'from 1'],
      ['do not attack 2', 'found "do not"'],
      ['right', 'Expected "move"'],
    ],
  },
  {
    game: diceCombat,
    orders: [
      ['equip greataxe leather', { type: 'equip', weapon: 'greataxe', armour: 'leather' }],
      ['Equip Short Sword, and light leather', { type: 'equip', weapon: 'short-sword', armour: 'light-leather' }],
      ['strike 2', { type: 'strike', target: 'h1' }],
      ['attack monster 10', { type: 'strike', target: 'm9' }],
      ['strike any', { type: 'strike' }],
      ['cast fire at player 3', { type: 'cast', spell: 'fire', target: 'h2' }],
      ['CAST frost any', { type: 'cast', spell: 'frost' }],
    ],
    faults: [
      ['equip club leather', /a weapon \(short-sword, .*found "club leather"/],
      ['equip spear', /armour \(leather, .*found nothing/],
      ['equip spear leather gambeson', 'found "leather gambeson"'],
      ['strike', 'found nothing'],
      ...['0', '11', 'h1', 'player any', '2 3'].map((it) => [`strike ${it}`, `found "${it}"`]),
      ['cast ice at 2', /a spell \(frost, .*found "ice"/],
      ['cast fire at', 'found nothing'],
    ],
  },
])('$game.name', ({ game, orders, faults }) => {
  test.each(orders)('%j is the move %j', (text, move) => {
    expect(parse(game, text)).toEqual({ move });
  });

  test.each(faults)('%j is refused, with what is wrong', (text, error) => {
    expect(parse(game, text)).toEqual({ error: expect.any(String) });
    expect(parse(game, text).error).toMatch(error);
  });

  test.each(['', '2', 'a', 'any', 'You can reach me at work', 'Sent from my phone'])('%j is no move', (text) => {
    expect(parse(game, text).move).toBeUndefined();
  });

  test('an order with a long tail is refused, and little of that is quoted', () => {
    for (const [text] of orders) {
      for (const tail of ['x', ' x', ', ', ' and', '😀']) {
        const { error } = parse(game, text + tail.repeat(20_000));
        expect([error.length < 160, error.isWellFormed()]).toEqual([true, true]);
      }
    }
  });

  test('each example in the help is a move', () => {
    for (const [example] of game.notation.help.matchAll(/^\S.*?(?= {2})/gm)) {
      expect(parse(game, example).error).toBeUndefined();
    }
  });
});

test('in a quest of Dice Combat, a bare number is a monster', () => {
  expect(parse(diceCombat, 'strike 2', { mode: 'quest' }).move).toEqual({ type: 'strike', target: 'm1' });
});

const heroes = [{}, {}, {}];

test.each([
  [battleRoyale, {}, 'attack 1', 'You are player 1. You can attack: 2.'],
  [battleRoyale, {}, 'attack 3', 'There is no living player 3. You can attack: 2.'],
  [turnRoyale, {}, 'attack 9', 'There is no living player 9. You can attack: 2.'],
  [diceCombat, { heroes }, 'strike 1', 'The target must be a living enemy: one of player 2.'],
  [diceCombat, { heroes, mode: 'quest', encounters: [[{}]] }, 'strike player 2', 'one of monster 1.'],
])('a wrong target is refused with the numbers that orders use (%#)', (game, options, text, why) => {
  const { state } = game.remove(start(game, options), [2], dice());
  const { move } = parse(game, text, options);
  expect(game.whyIllegal(state, 0, move)).toBeDefined();
  expect(game.notation.whyIllegal(move, game.view(state, 0), 0)).toContain(why);
});
