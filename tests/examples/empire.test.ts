import { describe, expect, test } from 'vitest';
import { jsonBytes, moveBytesFor } from '../../core/engine/limits.ts';
import { checkGame, scriptedDice } from '../../core/testing/index.ts';
import empire, { v1 } from '../../examples/empire/game.ts';
import { SECTORS } from '../../examples/empire/map.ts';
import { MAX_FLEET, MAX_ORDERS } from '../../examples/empire/schemas.ts';
import { runCommand } from '../support/command.ts';
import { FLEETS, SHIPS_OUT_OF_SIGHT } from '../support/empire.ts';

const NO_DICE = scriptedDice([]);
const send = (ships, from, to) => ({ ships, from, to });
const starIn = (state, star) => state.stars.find(({ name }) => name === star);

/** Four seats, at Vega, Rigel, Sirius and Antares with 30 ships. Every other star has 3 natives, unless it is `held`. */
function start(game = empire, held = {}) {
  const { state } = game.setup({ turns: 20, ships: 30 }, 4, scriptedDice(Array(6).fill(3)));
  return { ...state, stars: state.stars.map((star) => ({ ...star, ...held[star.name] })) };
}

/** Each turn lists the seats' orders. */
function play(game, state, ...turns) {
  const resolve = (step, bySeat) =>
    game.resolve(step.state, new Map(bySeat.map((orders, seat) => [seat, { orders }])), NO_DICE);
  return turns.reduce(resolve, { state });
}

test('both versions, and the upgrade between them, pass the kit', () => {
  const settings = { matches: 3, options: { turns: 6 } };
  expect(checkGame(v1, { ...settings, secrets: [SHIPS_OUT_OF_SIGHT] }).matches).toBe(6);
  expect(checkGame(empire, { ...settings, upgradesFrom: v1, secrets: [SHIPS_OUT_OF_SIGHT, FLEETS] }).matches).toBe(12);
});

test('the largest move fits in the size limit', () => {
  const [longest] = SECTORS.flat().toSorted((one, other) => other.length - one.length);
  const orders = Array(MAX_ORDERS).fill(send(MAX_FLEET, longest, longest));
  expect(jsonBytes({ orders })).toBeLessThanOrEqual(moveBytesFor(empire.seats.max));
});

test.each([
  [[send(1, 'Rigel', 'Vega')], 'You do not hold Rigel.'],
  [[send(1, 'Vega', 'Spica')], 'Spica is not on the map of this match.'],
  [[send(1, 'Vega', 'Vega')], 'Ships at Vega need no order to stay there.'],
  [[send(20, 'Vega', 'Deneb'), send(11, 'Vega', 'Sadr')], 'You send 31 from Vega, which has only 30.'],
  [[send(20, 'Vega', 'Deneb'), send(10, 'Vega', 'Sadr')], undefined],
])('the orders %j get the answer %j', (orders, why) => {
  expect(empire.whyIllegal(start(), 0, { orders })).toBe(why);
});

test.each([
  ['the larger force takes a star, less its losses, and builds there', 10, { owner: 0, ships: 9 }],
  ['a tie leaves a star to its owner', 3, { owner: null, ships: 0 }],
  ['a smaller force weakens the defenders', 2, { owner: null, ships: 1 }],
])('%s', (_, ships, star) => {
  expect(starIn(play(empire, start(), [[send(ships, 'Vega', 'Deneb')]]).state, 'Deneb')).toMatchObject(star);
});

test('an empire falls with its last star, and its fleets are lost', () => {
  const attack = [[send(30, 'Vega', 'Rigel')], [send(30, 'Rigel', 'Antares')]];
  const { state, events } = play(empire, start(), attack, []);
  expect(events.at(-1)).toEqual({ type: 'fell', seat: 1 });
  expect([empire.playing(state), state.fleets]).toEqual([[0, 2, 3], []]);
});

describe('the bug of version 1', () => {
  const scout = [[send(1, 'Vega', 'Wezen')]];
  const armada = [[send(25, 'Vega', 'Wezen')]];

  test('lets an armada land with the ship that was sent ahead', () => {
    expect(starIn(play(v1, start(v1), scout, [], armada).state, 'Wezen').owner).toBe(0);
  });

  test('is fixed in version 2, also for a ship that left before the upgrade', () => {
    const { state } = play(empire, empire.upgrade(play(v1, start(v1), scout).state), [], armada);
    expect(starIn(state, 'Wezen')).toMatchObject({ owner: null, ships: 2 });
    expect(state.fleets).toEqual([{ seat: 0, to: 'Wezen', ships: 25, turns: 2 }]);
  });
});

test('launches and battles show only to those in the sector, or in the battle', () => {
  const orders = [send(5, 'Vega', 'Deneb'), send(1, 'Saiph', 'Cursa')];
  const before = start(empire, { Saiph: { owner: 0 } });
  const { state, events } = play(empire, before, [orders]);
  const battlesSeenBy = (viewer) =>
    events.filter((event) => event.type === 'battle' && empire.viewEvent(event, viewer, state)).map(({ star }) => star);
  expect([0, 1, 2, null].map(battlesSeenBy)).toEqual([['Deneb', 'Cursa'], ['Cursa'], [], []]);
  const movesSeen = [1, 2, null].map((viewer) => empire.viewMove({ orders }, 0, viewer, state));
  expect(movesSeen).toEqual([{ orders: [orders[1]] }, null, null]);
});

describe('an amendment', () => {
  test('gives ships, which only their new owner is told of', () => {
    const { state, events } = empire.amend(start(), { type: 'reinforce', seat: 1, ships: 5 }, NO_DICE);
    expect(starIn(state, 'Rigel').ships).toBe(35);
    expect([0, 1, null].map((viewer) => empire.viewEvent(events[0], viewer, state))).toEqual([null, events[0], null]);
  });

  test('hands over a star with its ships', () => {
    const { state } = empire.amend(start(), { type: 'award', seat: 1, star: 'Deneb' }, NO_DICE);
    expect(starIn(state, 'Deneb')).toMatchObject({ owner: 1, ships: 3 });
  });

  test.each([
    ['for an empire that has fallen', { type: 'reinforce', seat: 3, ships: 5 }],
    ['for a seat that the match lacks', { type: 'award', seat: 4, star: 'Deneb' }],
    ['of a star that the map lacks', { type: 'award', seat: 0, star: 'Spica' }],
    ["of somebody's last star", { type: 'award', seat: 0, star: 'Rigel' }],
  ])('%s lapses', (_, amendment) => {
    const { state } = empire.remove(start(), [3], NO_DICE);
    expect(empire.amend(state, amendment, NO_DICE)).toEqual({ state, events: [{ type: 'lapsed' }] });
  });
});

test('the bot beats random play', async () => {
  const flags = '--games examples/empire/game.ts --bots mixed --matches 40'.split(' ');
  const [, won] = /Real bot won +(\d+)/.exec((await runCommand('simulate', 'empire', ...flags)).stdout);
  expect(Number(won)).toBeGreaterThan(30);
});

describe('written orders', () => {
  const parse = (text) => empire.notation.parse(text, empire.view(start(), 0), 0);

  test.each([
    ['No  Orders.', []],
    ['send 5 from Vega to Rigel', [send(5, 'Vega', 'Rigel')]],
    [
      'SEND  1 ship from vega to DENEB,\r\n\r\n Send 999 ships from Mimosa to Vega.\n',
      [send(1, 'Vega', 'Deneb'), send(999, 'Mimosa', 'Vega')],
    ],
  ])('%j is read', (text, orders) => {
    expect(parse(text)).toEqual({ move: { orders } });
  });

  test.each([
    ['send 5 from Vega to Rigl', 'no star is called "Rigl"'],
    ['send 5 from constructor to Vega', 'no star is called "constructor"'],
    ...['0', '1000', '1.5', 'all'].map((ships) => [`send ${ships} from Vega to Sadr`, `"${ships}" is not a number`]),
    ['send 5 from Vega to Sadr if Bo agrees', 'expected only an order'],
    ['send 5 from Vega to Sadr, send 1 from Vega to Deneb', 'expected only an order'],
    ['no orders', 'expected only an order'],
  ])('the line %j refuses them all, and is named', (line, error) => {
    expect(parse(`send 1 from Vega to Deneb\n\n${line}`)).toEqual({
      error: expect.stringContaining(`Line 3: ${error}`),
    });
  });

  test('may be hundreds, which are legal with enough ships', () => {
    const { state } = empire.setup({ turns: 20, ships: MAX_ORDERS }, 8, scriptedDice(Array(6).fill(3)));
    const lines = (count) => 'send 1 from Vega to Rigel\n'.repeat(count);
    const move = empire.schemas.move.parse(parse(lines(MAX_ORDERS)).move);
    expect([move.orders.length, empire.whyIllegal(state, 0, move)]).toEqual([500, undefined]);
    expect(parse(lines(501)).error).toBe('A move has at most 500 orders, not 501.');
  });
});

test.each([v1, empire])("version $rulesVersion reports the reader's own fleets, and no ships in the fog", (game) => {
  const { state } = play(game, start(game), [[send(7, 'Vega', 'Wezen'), send(4, 'Vega', 'Wezen')]]);
  const [own, rival] = [0, 1].map((seat) => game.report(game.view(state, seat), [], seat, String));
  expect(own).toMatch(/Vega +23 .*Rigel +\? .*11 +Wezen +2 turns.*from 1 +1 +2 +3 +2\n/s);
  expect(rival).toMatch(/Vega +\? .*Rigel +34 /s);
  expect(rival).not.toContain('in flight');
});
