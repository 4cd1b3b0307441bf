import { expect, test } from 'vitest';
import { reportAsText } from '../../../cli/simulate-text.ts';
import { reportOn } from '../../../core/simulation/report.ts';
import { simulate } from '../../../core/simulation/simulate.ts';
import game from '../../../examples/high-card.ts';

const plan = { game, options: { handSize: 5 }, seats: 2, matches: 10, seed: '1', bots: 'real', maxTurns: 100 };

/** `count` matches with these winners. */
function outcomes(count, winners, { seats = 2, draw = false, turns = 3, weapons = [] } = {}) {
  const result = { ranks: Array(seats).fill(1), winners, draw, reason: 'done' };
  return Array(count).fill({ turns, result, realBots: [], loadouts: weapons.map((weapon) => ({ weapon })) });
}

test('a seed decides the matches', () => {
  expect([...simulate(plan)]).toEqual([...simulate(plan)]);
  expect([...simulate(plan)]).not.toEqual([...simulate({ ...plan, seed: '2' })]);
});

test('with mixed bots, the real one plays one seat, and each in turn', () => {
  const asked = [];
  const bot = ({ view, seat }) => asked.push(seat) && { card: view.hand[0] };
  Array.from(
    simulate({ ...plan, game: { ...game, bot }, options: { handSize: 1 }, seats: 3, matches: 4, bots: 'mixed' }),
  );
  expect(asked).toEqual([0, 1, 2, 0]);
});

test('a match that outlasts maxTurns is counted as unfinished', () => {
  expect(reportOn(plan, [...simulate({ ...plan, maxTurns: 2 })])).toMatchObject({
    outcomes: { unfinished: 10 },
    turns: { max: 2 },
  });
});

test('rules that throw are reported with the match and the turn', () => {
  const broken = { ...game, resolve: (table) => table.deck.pop() };
  expect(() => [...simulate({ ...plan, game: broken })]).toThrow('threw in turn 1 of match 1 with seed 1: TypeError');
});

test('lengths and draws are counted', () => {
  const report = reportOn(plan, [...outcomes(9, [0], { turns: 2 }), ...outcomes(1, [], { draw: true, turns: 12 })]);
  expect(report.turns).toEqual({ mean: 3, min: 2, median: 2, p95: 12, max: 12 });
  expect(report.outcomes).toMatchObject({ decided: 9, drawn: 1 });
  expect(report.bySeat.map(({ winRate }) => winRate)).toEqual([0.9, 0]);
  expect(report.seatSpread).toBeNull();
});

test.each([
  [540, 6.4, false],
  [541, 6.724, true],
])('%i wins of 1,000 for one seat give a chi-square of %d; beyond chance: %s', (wins, chiSquare, beyondChance) => {
  const { seatSpread } = reportOn(plan, [...outcomes(wins, [0]), ...outcomes(1000 - wins, [1])]);
  expect(seatSpread).toMatchObject({ chiSquare: expect.closeTo(chiSquare), beyondChance });
});

test('loadouts are scored with and without mirror matches', () => {
  const played = [...outcomes(3, [1], { weapons: ['axe', 'spear'] }), ...outcomes(1, [0], { weapons: ['axe', 'axe'] })];
  expect(reportOn(plan, played).byLoadout).toMatchObject([
    { slot: 'weapon', choice: 'axe', played: 5, wins: 1, againstOthers: { played: 3, winRate: 0 } },
    { slot: 'weapon', choice: 'spear', played: 3, wins: 3, againstOthers: { played: 3, winRate: 1 } },
  ]);
});

test.each([[[0]], [[0, 1, 2]]])('the party %j wins or loses as one, with no table of seats', (party) => {
  const seats = party.length;
  const text = reportAsText(
    reportOn({ ...plan, seats }, [...outcomes(7, party, { seats }), ...outcomes(3, [], { seats })]),
  );
  expect(text).toMatch(/Won by all +7 \(70\.0%\)\nLost by all +3 \(30\.0%\)/);
  expect(text).not.toMatch(/Seat|Decided/);
});
