import { expect, test } from 'vitest';
import { seededDice } from '../../../core/engine/dice.ts';
import { playableOptions } from '../../../core/engine/playable.ts';
import { beats } from '../../../core/games/turn-royale/colors.ts';
import { turnRoyale as game } from '../../../core/games/turn-royale/index.ts';

function opening(seats, options = {}, deal = 0) {
  const { state } = game.setup(playableOptions(game, seats, options), seats, seededDice('5'.repeat(64), deal));
  return game.view(state, null);
}

const deals = (seats) => Array.from({ length: 60 }, (_, deal) => opening(seats, {}, deal).players);
const cells = (things) => things.map(({ x, y }) => `${x},${y}`);
const colorCounts = (players) =>
  ['magenta', 'yellow', 'cyan'].map((color) => players.filter((player) => player.color === color).length).sort();

test('the opening view has the whole grid safe, 10 HP each and 12 pips', () => {
  const place = { x: expect.any(Number), y: expect.any(Number), color: expect.any(String) };
  expect(opening(2)).toEqual({
    size: 11,
    safe: { min: 0, max: 10 },
    nextSafe: { min: 1, max: 9 },
    players: [0, 1].map((seat) => ({ seat, alive: true, hp: 10, rightOfWay: false, ...place })),
    pips: Array(12).fill(place),
  });
});

test.each([
  [2, ['0,0', '10,10']],
  [3, ['0,0', '10,3', '4,10']],
  [4, ['0,0', '10,0', '10,10', '0,10']],
  [5, ['0,0', '8,0', '10,6', '6,10', '0,8']],
])('%i players are spaced evenly round the ring, and any seat may get any place', (seats, places) => {
  expect(cells(opening(seats).players).sort()).toEqual(places.toSorted());
  expect(new Set(deals(seats).map((players) => cells(players)[0]))).toEqual(new Set(places));
});

test.each([
  [2, [0, 1, 1]],
  [3, [1, 1, 1]],
  [4, [0, 2, 2]],
  [5, [1, 2, 2]],
  [10, [3, 3, 4]],
])('%i players share the colours as %j, and chance decides which is which', (seats, counts) => {
  for (const players of deals(seats)) expect(colorCounts(players)).toEqual(counts);
  expect(new Set(deals(seats).map(([first]) => first.color)).size).toBe(3);
});

test('of four players, opposite corners share a colour and the beaten pair has right of way', () => {
  for (const players of deals(4)) {
    for (const { x, y, color, rightOfWay } of players) {
      expect(players.find((other) => other.x === 10 - x && other.y === 10 - y).color).toBe(color);
      expect(rightOfWay).toBe(beats(players.find((other) => other.color !== color).color, color));
    }
  }
});

test('every count from 2 to 100 gets distinct ring cells on the smallest grid from 11 that fits', () => {
  for (let seats = 2; seats <= 100; seats++) {
    const { size, players, pips } = opening(seats);
    expect(size).toBe([11, 13, 15, 17, 19, 21, 23, 25, 27].find((side) => 4 * (side - 1) >= seats));
    expect(players.every(({ x, y }) => [x, y].some((edge) => edge === 0 || edge === size - 1))).toBe(true);
    expect(new Set(cells([...players, ...pips])).size).toBe(seats + 12);
    expect(players.some(({ rightOfWay }) => rightOfWay)).toBe(seats === 4);
  }
});

test('options set the size, the HP and the pips, as far as there is room', () => {
  const { size, players, pips } = opening(24, { size: 7, hp: 3, startPips: 1000 });
  expect([size, players[0].hp, pips.length]).toEqual([7, 3, 25]);
});

test.each([
  [25, { size: 7 }, 'seats 24 on its outer ring: 25 players need a size of at least 9'],
  [2, { size: 12 }, 'options.size: Expected an odd number'],
  [2, { size: 5 }, '>=7'],
  [2, { size: 43 }, '<=41'],
  [2, { hp: 0 }, 'options.hp'],
  [2, { shrinkEvery: 0 }, 'options.shrinkEvery'],
  [2, { startPips: -1 }, 'options.startPips'],
  [2, { pipsPerTurn: 101 }, 'options.pipsPerTurn'],
])('%i seats with %j are refused', (seats, options, message) => {
  expect(() => opening(seats, options)).toThrow(message);
});
