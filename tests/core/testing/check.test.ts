import { describe, expect, test } from 'vitest';
import { battleRoyale } from '../../../core/games/battle-royale/index.ts';
import { z } from '../../../core/index.ts';
import { checkGame } from '../../../core/testing/index.ts';
import sound from '../../../examples/high-card.ts';

const anything = z.any();
const loose = { ...sound, schemas: { ...sound.schemas, view: anything, event: anything } };
const check = (change, settings) => () => checkGame({ ...loose, ...change }, { seats: 3, ...settings });

/** A change to what one of the sound game's functions returns. */
const after = (name, change) => ({ [name]: (...args) => change(sound[name](...args), ...args) });
const inState = (name, extra) => after(name, (step) => ({ ...step, state: { ...step.state, ...extra(step.state) } }));
const withEvent = (name, event) =>
  after(name, (step, ...args) => ({ ...step, events: [...step.events, event(step.state, ...args)] }));
const inResult = (change) => after('result', (result) => result && { ...result, ...change(result) });
const schema = (change) => ({ schemas: { ...loose.schemas, ...change } });
const withNote = (length) => ({
  ...schema({ move: anything }),
  ...after('defaultMove', (move) => ({ ...move, note: 'x'.repeat(length) })),
});
let calls = 0;

// biome-ignore format: a table
test.each([
  ['keeps a count of its own', /resolve is not deterministic.*state\.calls/, inState('resolve', () => ({ calls: calls++ }))],
  ['uses Math.random', /setup is not deterministic/, inState('setup', () => ({ luck: Math.random() }))],
  ['has a bot with its own chance', /bot is not deterministic/, { bot: ({ view }) => ({ card: view.hand[calls++ % 2] }) }],
  ['changes the state that it resolves', /resolve changed its input/, after('resolve', (step, table) => table.hands[0].pop() && step)],
  ['sorts a hand in place', /view changed its input/, after('view', (view) => ({ ...view, hand: view.hand.sort() }))],
  ['changes its options', /setup changed its input/, after('setup', (step, options) => options.handSize-- && step)],
  ['keeps a Set', /round trip: state\.seen is a Set/, inState('setup', () => ({ seen: new Set() }))],
  ['keeps Infinity', /round trip: state\.best\.0 is Infinity/, inState('resolve', () => ({ best: [1 / 0] }))],
  ['keeps undefined in a list', /round trip: state\.last\.0 is undefined/, inState('setup', () => ({ last: [undefined] }))],
  ['relies on shared objects', /view answered differently after a JSON round trip/, { ...inState('setup', ({ hands }) => ({ lead: hands[0] })), view: ({ hands, lead }) => hands.indexOf(lead) }],
  ['shows what its view schema lacks', /view of a spectator does not fit its schema: points: Unknown/, schema({ view: z.object({ hand: anything }) })],
  ['tells an event outside its schema', /event .* does not fit its schema/, { ...withEvent('resolve', () => ({ type: 'oops' })), schemas: sound.schemas }],
  ['hides an event badly', /from viewEvent does not fit/, { viewEvent: () => ({}), schemas: sound.schemas }],
  ['hides a move badly', /from viewMove does not fit/, { viewMove: () => ({ card: '?' }) }],
  ['has a schema that JSON Schema cannot say', /schemas\.view does not convert/, schema({ view: z.date() })],
  ['changes a move at each parse', /parsed a second time/, schema({ move: z.object({ card: z.int().transform((card) => card + 1) }) })],
  ['has a required option', /options\.handSize: Required/, schema({ options: z.object({ handSize: z.int() }) })],
  ['outgrows a turn', /limit is 350000/, inState('resolve', () => ({ log: 'x'.repeat(350_000) }))],
  ['outgrows a move', /with 3 seats the limit is 32768/, withNote(32_768)],
  ['lists a move outside its schema', /from legalMoves for seat \d does not fit/, after('legalMoves', (moves) => [...moves, { card: 10 }])],
  ['lists a move that it refuses', /from legalMoves for seat \d is refused/, after('legalMoves', (moves) => [...moves, { card: 9 }])],
  ['lists no move', /legalMoves lists nothing/, { legalMoves: () => [] }],
  ['refuses its default move', /from defaultMove for seat \d is refused/, { defaultMove: () => ({ card: 1 }) }],
  ['has a bot that cheats', /from bot for seat \d is refused/, { bot: () => ({ card: 9 }) }],
  ['never ends', /did not end in 1000 turns/, { resolve: (state) => ({ state, events: [] }) }],
  ['throws', /resolve threw TypeError/, { resolve: (table) => table.deck.pop() }],
  ['ignores a removal', /Removing every player must end the match/, { remove: (state) => ({ state, events: [] }) }],
  ['keeps a removed seat playing', /still playing after remove/, { playing: () => [0, 1, 2] }],
  ['awaits a seat that is not playing', /toMove must list playing seats/, { toMove: () => [0, 7] }],
  ['ranks too few seats', /must rank all 3 seats/, inResult(() => ({ ranks: [1] }))],
  ['ranks 1, 1, 2', /1 plus the number/, inResult(() => ({ ranks: [1, 1, 2] }))],
  ['has a winner who is not first', /winners of rank 1/, inResult(() => ({ ranks: [1, 2, 3], winners: [1] }))],
  ['has a winner in a draw', /must have no winners/, inResult(({ ranks }) => ({ draw: true, winners: [ranks.indexOf(1)] }))],
  ['describes an event with no sentence', /describe returned 7/, { describe: () => 7 }],
  ['has a loadout that is not text', /loadout of seat 0/, { loadout: () => ({ level: 3 }) }],
  ['lacks a function', /needs the function view/, { view: undefined }],
])('a game fails if it %s', (_, message, change) => {
  expect(check(change)).toThrow(message);
});

test("a move may take its seat's share of a turn, which is less with many seats", () => {
  const roomy = { ...withNote(30_000), seats: { min: 2, max: 10 } };
  expect(check(roomy, { matches: 1 })).not.toThrow();
  expect(check(roomy, { seats: 10 })).toThrow('with 10 seats the limit is 26214');
});

test('a fault says where it is, and the settings that it gives repeat it', () => {
  const rare = after('resolve', (step) => (step.state.points[5] > 50 ? step.state.no.such : step));
  const messageWith = (settings) => {
    try {
      checkGame({ ...sound, ...rare }, settings);
    } catch (error) {
      return error.message;
    }
  };
  const message = messageWith({ seed: 'mine' });
  expect(message).toMatch(/^high-card: resolve threw .*\nWhere: turn \d of match \d+, with 6 seats/);
  expect(messageWith(JSON.parse(message.match(/add (.*) to the same/)[1]))).toBe(message);
});

test('by default it plays the smallest and largest seat counts that suit the options', () => {
  const seen = new Set();
  const whyUnplayable = (_, seats) => (seats % 2 === 0 ? 'Needs an odd number.' : undefined);
  checkGame(
    { ...sound, whyUnplayable, ...after('setup', (step, _, seats) => seen.add(seats) && step) },
    { matches: 1 },
  );
  expect([...seen]).toEqual([3, 5]);
  expect(check({ whyUnplayable }, { seats: 4 })).toThrow('Needs an odd number.');
  expect(check({}, { seats: 7 })).toThrow('takes 2 to 6 seats');
  expect(check({}, { matches: 0 })).toThrow('at least one');
});

describe('secrets', () => {
  const redeal = (hand, dice) => dice.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, hand.length);
  const hands = {
    name: 'hands',
    state: (table, viewer, dice) => ({
      ...table,
      hands: table.hands.map((hand, seat) => (seat === viewer ? hand : redeal(hand, dice))),
    }),
  };
  const played = { name: 'played cards', move: (_move, _mover, _viewer, dice) => ({ card: dice.roll(9) }) };
  const inView = (extra) => after('view', (view, ...args) => ({ ...view, extra: extra(...args) }));
  const next = (table, seat) => table.hands[(seat + 1) % 3];

  // biome-ignore format: a table
  test.each([
    ['every hand in the view', /view leaks "hands" to a spectator/, inView((table) => table.hands)],
    ["one bit of a neighbour's hand", /view leaks "hands" to seat/, inView((table, seat) => seat !== null && next(table, seat).includes(9))],
    ['a hand as text, late in the match', /view leaks/, inView(({ hands }) => hands[0].length === 1 && btoa(hands[0]))],
    ['the deal, with no viewEvent', /event .* leaks "hands"/, { viewEvent: undefined }],
    ['the deal, to players only', /event .* leaks "hands" to seat/, { viewEvent: (event, viewer) => (viewer === null ? null : event) }],
    ['one card in an event', /event .* leaks "hands"/, withEvent('resolve', ({ hands }) => ({ top: Math.max(0, ...hands[1]) }))],
    ["a leaver's hand", /event .* leaks "hands"/, withEvent('remove', ({ hands }, _, [seat]) => ({ held: hands[seat] }))],
    ['the order of legal moves', /legalMoves leaks/, after('legalMoves', (moves, table, seat) => (next(table, seat).includes(9) ? moves.reverse() : moves))],
    ['the default move', /defaultMove leaks/, { defaultMove: (table, seat) => ({ card: table.hands[seat].at(next(table, seat).includes(9) ? 0 : -1) }) }],
    ['a refusal', /whyIllegal leaks/, after('whyIllegal', (why, table, seat, { card }) => why && `Next holds it: ${next(table, seat).includes(card)}`)],
  ])('%s is a leak', (_, message, change) => {
    expect(check(change, { secrets: [hands] })).toThrow(message);
  });

  test('public numbers that equal secret cards are no leak, whatever the seed', () => {
    const counting = {
      ...inView(({ hands }) => hands.map((hand) => hand.length)),
      ...withEvent('resolve', (_, __, ___, dice) => dice.roll(9)),
    };
    for (const seed of [1, 2, 3]) expect(check(counting, { secrets: [hands], seed })).not.toThrow();
  });

  test('an event may tell a secret if it is declared to', () => {
    const showdown = withEvent('resolve', ({ hands }) => ({ type: 'show', hand: hands[0] }));
    expect(check(showdown, { secrets: [hands] })).toThrow('leaks');
    expect(check(showdown, { secrets: [{ ...hands, revealedBy: ({ type }) => type === 'show' }] })).not.toThrow();
  });

  test('a secret move must be hidden by viewMove, and stay out of events', () => {
    // The points would tell the cards, so this variant keeps them back until the end.
    const hidden = { viewMove: () => null, view: () => ({}), viewEvent: (event) => (event.points ? null : event) };
    const telling = withEvent('resolve', (_state, _before, moves) => [...moves.values()]);
    expect(check({}, { secrets: [played] })).toThrow(/resolved move .* leaks "played cards"/);
    expect(check({ ...hidden, ...telling }, { secrets: [played] })).toThrow(/event .* leaks "played cards"/);
    expect(check(hidden, { secrets: [played] })).not.toThrow();
  });

  test('an event that tells the card under the top one is a leak', () => {
    const resolve = (...args) => {
      const { state, events } = battleRoyale.resolve(...args);
      return { state, events: [...events, { type: 'recover', seat: 0, amount: state.deck.at(-1) ?? 0 }] };
    };
    const deck = { name: 'deck', state: (arena, _, dice) => ({ ...arena, deck: dice.shuffle(arena.deck) }) };
    expect(() => checkGame({ ...battleRoyale, resolve }, { seats: 2, secrets: [deck] })).toThrow(
      /event .* leaks "deck"/,
    );
  });

  test('a declaration that changes nothing is refused', () => {
    expect(check({}, { secrets: [{ name: 'idle', state: (table) => table }] })).toThrow('nothing was checked');
  });
});
