import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../../core/engine/dice.ts';
import { jsonBytes, MAX_TURN_BYTES } from '../../../core/engine/limits.ts';
import { playableOptions } from '../../../core/engine/playable.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { turnRoyale as game } from '../../../core/games/turn-royale/index.ts';
import { reportOn } from '../../../core/simulation/report.ts';
import { matchSeed } from '../../../core/simulation/seed.ts';
import { simulate } from '../../../core/simulation/simulate.ts';
import { checkGame } from '../../../core/testing/index.ts';

const crowdedMatches = fc.record({
  seed: fc.nat(),
  seats: fc.integer({ min: 2, max: 24 }),
  options: fc.record({
    size: fc.constant(7),
    hp: fc.integer({ min: 1, max: 15 }),
    startPips: fc.nat(30),
    pipsPerTurn: fc.nat(10),
    shrinkEvery: fc.integer({ min: 1, max: 3 }),
  }),
});

/** Checks a property on every turn of random matches. */
function onEveryTurn(check) {
  const property = fc.property(crowdedMatches, ({ seed, seats, options }) => {
    const chooser = seededDice(matchSeed(seed, 0), 0);
    let before = game.setup(options, seats, chooser).state;
    const dice = () => seededDice(matchSeed(seed, 0), before.turn);
    while (!game.result(before)) {
      const moves = game.playing(before).map((seat) => [seat, chooser.pick([...game.legalMoves(before, seat)])]);
      const after = game.resolve(before, new Map(moves), dice());
      check({ before, after, shuffled: () => game.resolve(before, new Map(chooser.shuffle(moves)), dice()) });
      before = after.state;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
}

function report(seats, matches, bots = 'real') {
  const plan = { game, options: playableOptions(game, seats, {}), seats, matches, seed: '1', bots, maxTurns: 100 };
  return reportOn(plan, [...simulate(plan)]);
}

test('no cell holds two things, nothing leaves the grid, and the living have HP', () => {
  onEveryTurn(({ after }) => {
    const { players, pips } = game.view(after.state, null);
    const living = players.filter(({ alive }) => alive);
    const things = [...living, ...pips];
    expect(new Set(things.map(({ x, y }) => `${x},${y}`)).size).toBe(things.length);
    expect(things.every(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < 7)).toBe(true);
    expect(living.every(({ hp }) => hp > 0)).toBe(true);
  });
});

test('the order of submission never matters', () => {
  onEveryTurn(({ after, shuffled }) => expect(shuffled()).toEqual(after));
});

test('a client can rebuild the next view from the events alone', () => {
  onEveryTurn(({ before, after }) => {
    let { players, pips, safe } = structuredClone(game.view(before, null));
    for (const { type, ...event } of after.events) {
      const player = players[event.seat];
      if (type === 'step') Object.assign(player, event.to);
      if (type === 'sprint') player.hp -= event.cost;
      if (type === 'pip') Object.assign(player, { hp: player.hp + 1, color: event.color });
      if (type === 'pip') pips = pips.filter(({ x, y }) => x !== event.x || y !== event.y);
      if (type === 'hit') players[event.target].hp -= event.damage;
      if (type === 'burn') player.hp -= event.damage;
      if (type === 'death') player.alive = false;
      if (type === 'shrink') safe = event.safe;
      if (type === 'spawn') pips.push(event);
    }
    expect(game.view(after.state, null)).toMatchObject({ players, pips, safe });
  });
});

test('pips cannot outpace the burn: with only the centre safe, HP and pips together dwindle every turn', () => {
  const stock = ({ players, pips }) => players.reduce((sum, { hp }) => sum + hp, pips.length);
  onEveryTurn(({ before, after }) => {
    const { nextSafe } = game.view(before, null);
    if (nextSafe.min === nextSafe.max) expect(stock(after.state)).toBeLessThan(stock(before));
  });
});

test.each([2, 4])('it passes the kit with %i seats', (seats) => {
  expect(checkGame(game, { seats, matches: 9 }).turns).toBeGreaterThan(0);
});

test('a turn fits in storage with 100 players on the largest grid, full of pips', () => {
  const options = { size: 41, hp: 1000, startPips: 1000, pipsPerTurn: 100, shrinkEvery: 100 };
  const scenario = { game, options: playableOptions(game, 100, options), seats: 100, seed: matchSeed(1, 0) };
  let last = setUp(scenario);
  for (let turn = 1; turn <= 6; turn++) last = playTurn(scenario, last.state, { turn, sealed: new Map() });
  expect(last.state.pips).toHaveLength(41 * 41 - 100);
  const busy = playTurn(scenario, last.state, { turn: 7, sealed: new Map(), bots: last.toMove });
  expect(Math.max(jsonBytes(setUp(scenario)), jsonBytes(busy))).toBeLessThan(MAX_TURN_BYTES);
});

test('the bot beats the random one in at least 80% of 1,000 matches', () => {
  expect(report(2, 1000, 'mixed').realBot.winRate).toBeGreaterThanOrEqual(0.8);
});

test.each([
  [2, 600],
  [4, 400],
  [7, 250],
])('none of %i seats is favoured beyond chance', (seats, matches) => {
  expect(report(seats, matches).seatSpread.beyondChance).toBe(false);
});
