import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reportOf } from '../../../core/engine/report.ts';
import { playTurn, setUp } from '../../../core/engine/turn.ts';
import { battleRoyale } from '../../../core/games/battle-royale/index.ts';
import { diceCombat } from '../../../core/games/dice-combat/index.ts';
import { turnRoyale } from '../../../core/games/turn-royale/index.ts';
import { matchSeed } from '../../../core/simulation/seed.ts';
import empire, { v1 } from '../../../examples/empire/game.ts';

const nameOf = (seat) => ['Ada', 'Bo', 'Cy'][seat] ?? `Player ${seat + 1}`;

/** Every turn of a match between bots, from the set-up. */
function turnsOf(game, seats, options = {}) {
  const scenario = { game, seats, options: game.schemas.options.parse(options), seed: matchSeed(1, 0) };
  const turns = [setUp(scenario)];
  for (let last = turns[0]; !last.result; turns.push(last)) {
    last = playTurn(scenario, last.state, { turn: turns.length, sealed: new Map(), bots: last.toMove });
  }
  return turns;
}

test.each([
  ['docs/games/battle-royale.md', battleRoyale, 3, 2],
  ['docs/games/turn-royale.md', turnRoyale, 2, 1, { size: 7, startPips: 5 }],
  ['docs/games/dice-combat.md', diceCombat, 2, 2],
  ['examples/empire/README.md', empire, 2, 1],
])('%s shows a real report, and the help', (page, game, seats, turn, options) => {
  const text = readFileSync(page, 'utf8').replaceAll('\r', '');
  expect(text).toContain(reportOf(game, turnsOf(game, seats, options)[turn], 0, nameOf));
  expect(text).toContain(game.notation.help);
});

const LARGEST = [
  ['Battle Royale', battleRoyale, 100, { theme: 'family', maxRounds: 20 }],
  ['Turn Royale', turnRoyale, 100, { size: 41 }],
  ['a duel', diceCombat, 10],
  ['a quest', diceCombat, 4, { mode: 'quest' }],
  ['Empire', empire, 8],
  ['the first Empire', v1, 8],
];

test.each(LARGEST)('with the most seats, a report of %s fits a mail and names everyone', (_, game, seats, options) => {
  for (const turn of turnsOf(game, seats, options)) {
    for (const reader of [null, 0, seats - 1]) {
      const text = reportOf(game, turn, reader, nameOf);
      expect(text.split('\n').filter((line) => line.length > 72 || /undefined|NaN|null/.test(line))).toEqual([]);
      expect(text).toContain(nameOf(seats - 1));
      expect(text.includes(`${nameOf(reader ?? 0)} (you)`)).toBe(reader !== null);
    }
  }
});

test.each(LARGEST)('a report of %s has words for every kind of event', (_, game, seats, options) => {
  for (const { state, events } of turnsOf(game, seats, options)) {
    const told = (some) => game.report(game.view(state, null), some, null, nameOf);
    const kinds = new Map(events.map((event) => [`${event.type} ${event.cause}`, event]));
    expect([...kinds.values()].filter((event) => told([event]) === told([]))).toEqual([]);
  }
});

test('a grid that is too wide is drawn in strips, with each player and pip at its coordinates', () => {
  const [first] = turnsOf(turnRoyale, 100);
  const strips = reportOf(turnRoyale, first, null, nameOf)
    .split('\n\n')
    .filter((part) => part.startsWith('y\\x'));
  const marks = {};
  for (const [[, ...xs], , ...rows] of strips.map((strip) => strip.split('\n').map((line) => line.match(/\S+/g)))) {
    for (const [y, , ...cells] of rows) for (const [index, x] of xs.entries()) marks[[x, y]] = cells[index];
  }
  const { players, pips, size } = turnRoyale.view(first.state, null);
  expect([strips.length, Object.keys(marks).length]).toEqual([2, size * size]);
  for (const { seat, x, y } of players) expect(marks[[x, y]]).toBe(`${seat + 1}`);
  for (const { color, x, y } of pips) expect(marks[[x, y]]).toBe(color[0]);
});

test("the equip turn's report offers only the gear that may be chosen", () => {
  const offer = (magic) => reportOf(diceCombat, turnsOf(diceCombat, 2, { magic })[0], 0, nameOf);
  expect(offer(true)).toMatch(/storm-staff +6 \+ 10 x d6, \+4 lightning +\+6 mana.*runed-robe.*lightning +7/s);
  expect(offer(false)).toContain('greataxe');
  expect(offer(false)).not.toMatch(/storm-staff|runed-robe|frost/);
});

test("a weapon's name cannot start a line of the report", () => {
  const club = { id: 'club', name: 'Club\nBo is out', attack: 1, attackCost: 1, defense: 1, defenseCost: 1, count: 1 };
  const text = reportOf(battleRoyale, turnsOf(battleRoyale, 2, { deck: [club] })[0], 0, nameOf);
  expect(text).toContain('Club Bo is out');
  expect(text).not.toMatch(/^Bo is out/m);
});
