import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomMove } from '../../../core/engine/bots.ts';
import { seededDice } from '../../../core/engine/dice.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { battleRoyale as game } from '../../../core/games/battle-royale/index.ts';
import { reportOn } from '../../../core/simulation/report.ts';
import { matchSeed } from '../../../core/simulation/seed.ts';
import { simulate } from '../../../core/simulation/simulate.ts';
import { checkGame } from '../../../core/testing/index.ts';
import { deckOrder } from './deck-order.ts';

const settings = fc.record({
  game: fc.constant(game),
  seats: fc.integer({ min: 2, max: 24 }),
  seed: fc.nat().map((number) => matchSeed('property', number)),
  options: fc
    .record({
      endurance: fc.integer({ min: 1, max: 40 }),
      recovery: fc.nat(4),
      weaponTurns: fc.integer({ min: 1, max: 30 }),
      maxRounds: fc.integer({ min: 1, max: 40 }),
    })
    .map((options) => game.schemas.options.parse(options)),
});

/** Checks each turn of 150 random matches, in which some players resign. */
function inEveryTurn(check) {
  const property = fc.property(settings, (scenario) => {
    const dice = seededDice(scenario.seed, 0, 'test');
    for (let turn = 1, last = setUp(scenario); !last.result; turn++) {
      const before = last.state;
      const sealed = new Map(last.toMove.map((seat) => [seat, randomMove(scenario, before, seat, turn)]));
      const removed = last.playing.filter(() => dice.roll(25) === 1).map((seat) => ({ seat, reason: 'resigned' }));
      const orders = { turn, sealed, removed };
      last = playTurn(scenario, before, orders);
      check({ scenario, before, orders, played: last, dice });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
}

test('no card is lost or doubled', () => {
  const cards = ({ deck, revealed, fighters }) =>
    [...deck, revealed ?? [], ...fighters.map(({ held }) => held?.card ?? [])].flat().sort();
  inEveryTurn(({ before, played }) => {
    expect(cards(played.state)).toHaveLength(16);
    expect(cards(played.state)).toEqual(cards(before));
  });
});

test('health never rises, and the dead stay as they fell', () => {
  inEveryTurn(({ before, played }) => {
    for (const was of before.fighters) {
      const now = played.state.fighters[was.seat];
      expect(now.health).toBeLessThanOrEqual(was.health);
      if (was.outAt !== null) expect(now).toEqual(was);
    }
  });
});

test('the order of submission never matters', () => {
  inEveryTurn(({ scenario, before, orders, played, dice }) => {
    const shuffled = {
      ...orders,
      sealed: new Map(dice.shuffle([...orders.sealed])),
      removed: dice.shuffle(orders.removed),
    };
    expect(playTurn(scenario, before, shuffled)).toEqual(played);
  });
});

test('the events account for every change to the bars', () => {
  inEveryTurn(({ before, played }) => {
    const bars = before.fighters.map(({ health, fatigue }) => ({ health, fatigue }));
    for (const event of played.events) {
      if (event.type === 'recover') bars[event.seat].fatigue -= event.amount;
      if (event.type === 'attack' || event.type === 'miss') bars[event.seat].fatigue += event.cost;
      if (event.type !== 'attack') continue;
      bars[event.target].health -= event.damage;
      bars[event.target].fatigue += event.defenseCost;
    }
    expect(played.state.fighters).toMatchObject(bars);
  });
});

test('it passes the kit at 2 seats, and keeps the order of the deck secret', () => {
  expect(checkGame(game, { seats: 2, secrets: [deckOrder] }).turns).toBeGreaterThan(20);
});

test('it passes the kit with no cards, and with the largest deck', () => {
  const card = { name: '剣'.repeat(40), attack: 5, attackCost: 2, defense: 1, defenseCost: 1, count: 100 };
  const deck = Array.from({ length: 50 }, (_, index) => ({ ...card, id: `${index}`.padEnd(32, 'x') }));
  expect(checkGame(game, { seats: 3, matches: 3, options: { deck: [] } }).matches).toBe(3);
  expect(checkGame(game, { seats: 100, matches: 1, options: { deck, maxRounds: 3 } }).turns).toBe(3);
});

function series(bots, seats = 2) {
  const plan = { game, options: game.schemas.options.parse({}), seats, matches: 1000, seed: '1', bots, maxTurns: 100 };
  return reportOn(plan, [...simulate(plan)]);
}

test('the bot beats the random one in at least 80% of duels', () => {
  expect(series('mixed').realBot.winRate).toBeGreaterThanOrEqual(0.8);
});

test.each([2, 5])('%i bots fight it out, mostly to a win, with no seat favoured', (seats) => {
  const { outcomes, reasons, seatSpread } = series('real', seats);
  expect(outcomes.decided).toBeGreaterThan(667);
  expect(reasons['max-rounds']).toBeUndefined();
  expect(seatSpread.beyondChance).toBe(false);
});
