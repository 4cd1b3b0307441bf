import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { botMove } from '../../../core/engine/bots.ts';
import { seededDice } from '../../../core/engine/dice.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { builtInGames } from '../../../core/games/index.ts';
import { pickByWeight, solve } from '../../../core/games/mixed-strategy.ts';
import { matchSeed } from '../../../core/simulation/seed.ts';

const [battleRoyale, turnRoyale, diceCombat] = builtInGames;

function scenarioOf(game, seats, match, botLevel, options = {}) {
  return { game, seats, botLevel, options: game.schemas.options.parse(options), seed: matchSeed('levels', match) };
}

/** The engine throws at a bot's illegal move. */
function movesOf(scenario) {
  const moves = [];
  for (let turn = 1, last = setUp(scenario); !last.result; turn++) {
    last = playTurn(scenario, last.state, { turn, sealed: new Map(), bots: last.toMove });
    moves.push(last.moves.map(({ move }) => move));
  }
  return moves;
}

// The digests are of the same matches, played by the code of version 0.1.
test.each([
  [battleRoyale, 'fedb4dc4fc350fe2'],
  [turnRoyale, '1fe99cbf8d5e4b3c'],
  [diceCombat, '5cb5ef990a96a958'],
])('the normal bot, which is the default, plays as released (%#)', (game, digest) => {
  for (const level of [undefined, 'normal']) {
    const matches = Array.from({ length: 30 }, (_, match) => movesOf(scenarioOf(game, 2 + (match % 9), match, level)));
    expect(createHash('sha256').update(JSON.stringify(matches)).digest('hex').slice(0, 16)).toBe(digest);
  }
});

const giant = { level: 100, weapon: { damage: 1000, die: 20, mana: 100 }, armour: { base: 1000, mana: 100 } };

test.each([
  [battleRoyale, 12, { endurance: 8, tiebreak: true }],
  [battleRoyale, 3, { deck: [], maxRounds: 5 }],
  [battleRoyale, 2, { deck: [{ id: 'none', attack: 0, attackCost: 0, defense: 0, defenseCost: 0, count: 0 }] }],
  [turnRoyale, 24, { size: 7, tiebreak: true }],
  [turnRoyale, 2, { hp: 1, startPips: 1000, shrinkEvery: 3 }],
  [diceCombat, 10, {}],
  [diceCombat, 2, { magic: false }],
  [diceCombat, 3, { mode: 'quest' }],
  [diceCombat, 1, { magic: false }],
  [diceCombat, 2, { heroes: [giant, giant] }],
])('easy and hard bots play legally, and alike from one seed (%#)', (game, seats, options) => {
  for (const level of ['easy', 'hard']) {
    const scenario = scenarioOf(game, seats, 0, level, options);
    expect(movesOf(scenario)).toEqual(movesOf(scenario));
  }
});

describe.each([battleRoyale, turnRoyale, diceCombat].map((game) => [game.id, game]))('in %s', (_, game) => {
  test('the hard bot has more than one move in a position, and its dice choose', () => {
    const mixesIn = (match) => {
      const scenario = scenarioOf(game, 2, match, 'hard');
      for (let turn = 1, last = setUp(scenario); !last.result; turn++) {
        const moves = [1, 2, 3, 4, 5, 6].map((dice) => JSON.stringify(botMove(scenario, last.state, 0, dice)));
        if (new Set(moves).size > 1) return true;
        last = playTurn(scenario, last.state, { turn, sealed: new Map(), bots: last.toMove });
      }
      return false;
    };
    expect([0, 1, 2, 3, 4, 5, 6, 7].filter(mixesIn).length).toBeGreaterThanOrEqual(4);
  });
});

describe('the mix', () => {
  // biome-ignore format: a table
  const rockCountsDouble = [[0, -1, 2], [1, 0, -1], [-2, 1, 0]];
  const near = (numbers) => numbers.map((number) => expect.closeTo(number, 1));

  test('leaves no reply better than even', () => {
    expect(solve(rockCountsDouble, 100)).toEqual({ mix: near([0.25, 0.5, 0.25]), worth: expect.closeTo(0, 1) });
  });

  test('answers a sure hunch', () => {
    expect(solve(rockCountsDouble, 100, { mix: [0, 0, 1], share: 1 }).mix).toEqual(near([1, 0, 0]));
  });

  test('is played in its proportions', () => {
    const dice = seededDice(matchSeed('weights', 0), 1);
    const picks = Array.from({ length: 2000 }, () => pickByWeight([...'abcd'], [0, 3, 1, 0], dice));
    expect(new Set(picks)).toEqual(new Set('bc'));
    expect(picks.filter((pick) => pick === 'b').length / 2000).toBeCloseTo(0.75, 1);
  });
});
