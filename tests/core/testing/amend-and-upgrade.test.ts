import { describe, expect, test } from 'vitest';
import { z } from '../../../core/index.ts';
import { checkGame } from '../../../core/testing/index.ts';
import empire, { v1 } from '../../../examples/empire/game.ts';
import { FLEETS, SHIPS_OUT_OF_SIGHT } from '../../support/empire.ts';
import { words } from '../../support/games.ts';

// Goal: each check of `amend` and `upgrade` can fail. Method: plant one fault at a time in Empire, which passes.

const SETTINGS = { seats: 3, matches: 3, options: { turns: 8 }, secrets: [SHIPS_OUT_OF_SIGHT, FLEETS] };
const check = (change, settings) => () =>
  checkGame({ ...empire, ...change }, { ...SETTINGS, upgradesFrom: v1, ...settings });

const after = (name, change) => ({ [name]: (...args) => change(empire[name](...args), ...args) });
const amending = (extra) => after('amend', (step) => ({ ...step, state: { ...step.state, ...extra(step.state) } }));
const upgrading = (extra) => after('upgrade', (state) => ({ ...state, ...extra(state) }));
const telling = (event) => after('amend', (step, ...args) => ({ ...step, events: [event(...args)] }));
const schema = (change) => ({ schemas: { ...empire.schemas, ...change } });
const breaksLater = after('resolve', (step, state) => (state.isBroken ? state.no.such : step));
const announced = (ships) => ({ type: 'battle', star: 'Vega', forces: [{ seat: 0, ships }] });
const tellsAll = {
  viewEvent: (event, viewer, state) => (event.forces?.length === 1 ? event : empire.viewEvent(event, viewer, state)),
};
const exceptAnnounced = { ...SHIPS_OUT_OF_SIGHT, revealedBy: ({ forces }) => forces?.length > 1 };
let calls = 0;

test('the game without a fault passes, on its own version and from the one before', () => {
  expect(check({})().matches).toBe(6);
});

describe('amend', () => {
  // biome-ignore format: a table
  test.each([
    ['keeps a count of its own', /amend is not deterministic/, amending(() => ({ calls: calls++ }))],
    ['changes the state that it is given', /amend changed its input/, after('amend', (step, state) => state.stars[0].ships++ && step)],
    ['changes its amendment', /amend changed its input/, after('amend', (step, _, amendment) => ++amendment.seat && step)],
    ['keeps a Set', /What amend returned does not survive.*state\.seen is a Set/, amending(() => ({ seen: new Set() }))],
    ['returns a bare state', /amend returns \{state, events\}/, after('amend', ({ state }) => state)],
    ['throws for a seat that the match lacks', /amend threw TypeError.*\n.*after the amendment \{.*"seat":3/, after('amend', (step, state, { seat }) => (seat < 3 ? step : state.no.such))],
    ['tells an event outside its schema', /event .* does not fit its schema/, telling(() => ({ type: 'oops' }))],
    ['leaves a view outside its schema', /view of a spectator does not fit.*turnsLeft/, amending(() => ({ turnsLeft: 2.5 }))],
    ['outgrows a turn', /limit is 350000/, amending(() => ({ log: 'x'.repeat(350_000) }))],
    ['leaves a state that breaks the next turn', /resolve threw TypeError.*\n.*after the amendment/, { ...amending(() => ({ isBroken: true })), ...breaksLater }],
    ['makes a match endless', /did not end in 20 turns/, amending(() => ({ turnsLeft: 500 })), { maxTurns: 20 }],
    ['brings back a player who resigned', /amend brought back seat \d/, amending(({ stars }) => ({ fellAt: [null, null, null], stars })), { matches: 9, secrets: [] }],
    ['tells everyone a secret', /An event .* leaks "ships out of sight".*\n.*after the amendment/, { ...telling(({ stars }) => announced(stars[0].ships)), ...tellsAll }, { secrets: [exceptAnnounced] }],
    ['has a schema that JSON Schema cannot say', /schemas\.amendment does not convert/, schema({ amendment: z.date() })],
    ['has a schema that changes it at each parse', /amendment .* parsed a second time/, schema({ amendment: z.object({ seat: z.int().transform((seat) => seat + 1) }) })],
  ])('that %s fails', (_, fault, change, settings) => {
    expect(check(change, settings)).toThrow(fault);
  });

  const decree = (text) => ({
    ...schema({ amendment: z.object({ text }) }),
    amend: (state, amendment) => ({ state: amendment.text === 'peace' ? { ...state, fleets: [] } : state, events: [] }),
  });

  test.each([
    ['none fits the schema', z.string().regex(/^peace$/)],
    ['none changes anything', z.string()],
  ])('needs listed amendments if, of those made up, %s', (_, text) => {
    expect(check(decree(text))).toThrow('amend was not checked. List some as amendments');
    expect(check(decree(text), { amendments: [{ text: 'peace' }] })).not.toThrow();
  });

  test.each([
    [
      'does not fit the schema',
      /amendment \{"type":"smite"\} does not fit its schema/,
      {},
      { amendments: [{ type: 'smite' }] },
    ],
    ['is too long to store', /limit is 2048/, decree(z.string()), { amendments: [{ text: 'x'.repeat(2048) }] }],
    [
      'is for a game that takes none',
      /empire takes none/,
      { amend: undefined, ...schema({ amendment: undefined }) },
      { amendments: [{}] },
    ],
    [
      'never gets its turn',
      /ended in its first turn/,
      decree(z.string()),
      { amendments: [{ text: '' }], options: { turns: 1 }, secrets: [] },
    ],
  ])('refuses a listed amendment that %s', (_, fault, change, settings) => {
    expect(check(change, settings)).toThrow(fault);
  });
});

describe('upgrade', () => {
  // biome-ignore format: a table
  test.each([
    ['keeps a count of its own', /upgrade is not deterministic/, upgrading(() => ({ calls: calls++ }))],
    ['changes the state that it is given', /upgrade changed its input/, after('upgrade', (state, old) => delete old.inbound && state)],
    ['returns nothing', /What upgrade returned does not survive.*undefined/, { upgrade() {} }],
    ['keeps NaN', /round trip: best is NaN/, upgrading(() => ({ best: Number.NaN }))],
    ['returns the old state', /view threw TypeError.*\n.*after an upgrade from version 1/, { upgrade: (state) => state }],
    ['throws late in a match', /upgrade threw TypeError.*\nWhere: turn 6 /, after('upgrade', (state) => (state.turnsLeft === 2 ? state.no.such : state))],
    ['leaves a view outside its schema', /view of seat \d does not fit.*fleets\.0\.turns/, upgrading(({ fleets }) => ({ fleets: fleets.map(({ turns, ...fleet }) => fleet) })), { secrets: [] }],
    ['forgets who has left', /upgrade must keep who is playing, but \[\d,\d\] became \[0,1,2\]/, upgrading(() => ({ fellAt: [null, null, null] })), { matches: 9 }],
    ['puts a player out', /upgrade must keep who is playing, but \[0,1,2\] became \[0,1\]/, upgrading(() => ({ fellAt: [null, null, 8] }))],
    ['ends the match', /upgrade must not end the match/, upgrading(() => ({ turnsLeft: 0 }))],
    ['leaves a state that breaks the next turn', /resolve threw TypeError.*\n.*after an upgrade from version 1 in turn \d/, { ...upgrading(() => ({ isBroken: true })), ...breaksLater }],
    ['makes a match endless', /did not end in 20 turns/, upgrading(() => ({ turnsLeft: 500 })), { maxTurns: 20 }],
    ["gives the others' fleets to seat 0", /The view after upgrade leaks "the others' fleets" to seat 0/, upgrading(({ fleets }) => ({ fleets: fleets.map((fleet) => ({ ...fleet, seat: 0 })) }))],
  ])('that %s fails', (_, fault, change, settings) => {
    expect(check(change, settings)).toThrow(fault);
  });

  test('fails if the two states do not fit in one turn together', () => {
    const log = 'x'.repeat(200_000);
    const first = { ...words, setup: (...args) => ({ state: { ...words.setup(...args).state, log }, events: [] }) };
    const second = { ...first, rulesVersion: 2, upgrade: (state) => state };
    expect(() => checkGame(second, { seats: 2, matches: 1, upgradesFrom: first })).toThrow('two states take 400');
  });

  test.each([
    ['no earlier version', /give version 1 as upgradesFrom/, {}, { upgradesFrom: undefined }],
    ['another game', /needs version 1 of empire, not version 1 of words/, {}, { upgradesFrom: words }],
    ['a gap', /needs version 2 of empire, not version 1/, { rulesVersion: 3 }],
    ['no upgrade to check', /Version 2 of empire has no upgrade/, { upgrade: undefined }],
    ['an upgrade in version 1', /can never run/, { rulesVersion: 1 }],
    [
      'a new option with no default',
      /No match of version 1 can move to version 2/,
      schema({ options: empire.schemas.options.extend({ fog: z.boolean() }) }),
      { options: { turns: 8, fog: true } },
    ],
  ])('is not passed with %s', (_, fault, change, settings) => {
    expect(check(change, settings)).toThrow(fault);
  });

  test('is left out only when asked', () => {
    expect(check({ upgrade() {} }, { upgradesFrom: [] })().matches).toBe(3);
  });

  test('passes though the earlier version throws, since that may be what it fixes', () => {
    const buggy = {
      ...v1,
      resolve: (state, ...rest) => (state.turnsLeft === 4 ? state.no.such : v1.resolve(state, ...rest)),
    };
    expect(check({}, { upgradesFrom: buggy })().matches).toBe(6);
  });

  test('is checked on states that came through several versions', () => {
    const second = { ...words, rulesVersion: 2, upgrade: (state) => ({ ...state, isOld: true }) };
    const third = { ...words, rulesVersion: 3, upgrade: (state) => (state.isOld ? state.no.such : state) };
    const checkFrom = (upgradesFrom) => () => checkGame(third, { seats: 2, matches: 2, upgradesFrom });
    expect(checkFrom(second)).not.toThrow();
    expect(checkFrom([words, second])).toThrow(/upgrade threw.*\n.*from version 1/);
  });

  test('starts earlier matches only with the seats and entries that their version takes', () => {
    const entry = z.object({ kind: z.literal('new') });
    const second = {
      ...words,
      rulesVersion: 2,
      seats: { min: 2, max: 5 },
      schemas: { ...words.schemas, entry },
      upgrade: (state) => state,
    };
    const started = new Set();
    const first = {
      ...words,
      seats: { min: 3, max: 9 },
      setup: (options, seats) => started.add(seats) && words.setup(options, seats),
    };
    checkGame(second, { matches: 3, entries: [{ kind: 'new' }], upgradesFrom: first });
    expect([...started]).toEqual([3, 5]);
  });

  test('fails in the same way with the settings that the error gives', () => {
    const faulty = after('upgrade', (state) => (state.fleets.length > 12 ? state.no.such : state));
    const messageOf = (settings) => {
      try {
        check(faulty, settings)();
      } catch ({ message }) {
        return message;
      }
    };
    const message = messageOf({ seats: [2, 5] });
    expect(messageOf(JSON.parse(/add (\{.*\}) to/.exec(message)[1]))).toBe(message);
  });
});
