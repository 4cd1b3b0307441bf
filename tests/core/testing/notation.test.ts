import { expect, test } from 'vitest';
import { z } from '../../../core/index.ts';
import { checkGame } from '../../../core/testing/index.ts';
import auction from '../../../examples/starter/game.ts';

const sound = {
  parse: (text) => (/^bid \d+$/.test(text) ? { move: { coins: Number(text.slice(4)) } } : { error: 'No bid.' }),
  print: ({ coins }) => `bid ${coins}`,
  help: 'bid 3',
};
const check = (changes) => () => checkGame({ ...auction, ...changes }, { matches: 3 });

/** A notation that reads back what it prints, and prints `text` for a bid of nothing. */
const printing = (text) => ({
  parse: (typed) => (typed === text ? { move: { coins: 0 } } : sound.parse(typed)),
  print: (move) => (move.coins === 0 ? text : sound.print(move)),
});

test.each([
  ['plain text', {}],
  ['several lines', printing('pass\nendless')],
  ['a dash', printing('- pass')],
  [
    'a character that it reads folded too',
    { parse: (text) => sound.parse(text.normalize('NFKC')), print: ({ coins }) => `ｂid ${coins}` },
  ],
])('a notation may print %s', (_, changes) => {
  expect(check({ notation: { ...sound, ...changes } })).not.toThrow();
});

// biome-ignore format: a table
test.each([
  ['prints another move', /reads another move from "bid 1", which notation.print gave for {"coins":0}/, { print: ({ coins }) => `bid ${coins + 1}` }],
  ['cannot read its longer moves', /parse refuses "bid 10".*"Too long."/, { parse: (text) => (text.length > 5 ? { error: 'Too long.' } : sound.parse(text)) }],
  ['reads a number as text', /from notation.parse does not fit its schema/, { parse: (text) => ({ move: { coins: text.slice(4) } }) }],
  ['returns a bare move', /must return {move} or {error}/, { parse: (text) => sound.parse(text).move }],
  ['needs the state', /notation.parse threw TypeError/, { parse: (text, { purses }, seat) => purses[seat] && sound.parse(text) }],
  ['changes the view', /notation.parse changed its input/, { parse: (text, view) => view.points.push(1) && sound.parse(text) }],
  ['prints no text', /notation.print must give text, not 0/, { print: ({ coins }) => coins }],
  ['prints at random', /notation.print is not deterministic/, { print: () => `${Math.random()}` }],
  ['takes empty text for a move', /must refuse "", but read/, { parse: (text) => sound.parse(text || 'bid 0') }],
  ['takes prose for a move', /must refuse "Thanks/, { parse: (text) => sound.parse(text && `bid ${/\d+/.exec(text) ?? 0}`) }],
  ['throws at prose', /notation.parse threw TypeError/, { parse: (text) => sound.parse(/bid \d+/.exec(text)[0]) }],
  ['prints nothing for a move', /an empty reply is no order/, printing(' ')],
  ...['End', '> 0', '--pass', '____', '==='].map((line) => [`prints the line ${line}`, /would end the order/, printing(`pass\n${line}`)]),
  ['cannot read its text once it is folded', /folded to "pass\.\.\." \(NFKC\)/, printing('pass…')],
  ['refuses a legal move', /notation.whyIllegal refuses the legal move {"coins":7}/, { whyIllegal: ({ coins }) => (coins === 7 ? 'Unlucky.' : undefined) }],
  ['has no help', /needs notation.help/, { help: undefined }],
  ['has a misspelt member', /Did you mean notation.whyIllegal/, { whyIlegal: () => undefined }],
])('a notation fails if it %s', (_, message, changes) => {
  expect(check({ notation: { ...sound, ...changes } })).toThrow(message);
});

/** Each bid has a second line, which is one of `notes` in the moves that the game lists. */
const withNotes = (note, notes, changes) => ({
  schemas: { ...auction.schemas, move: z.object({ coins: z.int(), note }) },
  legalMoves: () => notes.map((note) => ({ coins: 0, note })),
  defaultMove: () => ({ coins: 0, note: notes[0] }),
  notation: {
    ...sound,
    print: ({ note }) => `bid 0\n${note}`,
    parse: (text) => (text.startsWith('bid 0\n') ? { move: { coins: 0, note: text.slice(6) } } : { error: 'No bid.' }),
  },
  ...changes,
});

test("a player's free text may hold what mail would lose, but the game's own words may not", () => {
  expect(check(withNotes(z.string(), ['end', '> so', '--', 'well…']))).not.toThrow();
  expect(check(withNotes(z.enum(['end']), ['end']))).toThrow('would end the order');
  const whyIllegal = (_state, _seat, { note }) => (note === 'end' ? undefined : 'No such note.');
  expect(check(withNotes(z.string(), ['end'], { whyIllegal }))).toThrow('would end the order');
});

// biome-ignore format: a table
test.each([
  ['is a list', /report for a spectator must give text, not \["Sold."\]/, () => ['Sold.']],
  ['forgets spectators', /report for a spectator threw TypeError/, ({ purse }) => purse.toFixed()],
  ['forgets the last seat', /report for seat 5 must give text/, (_view, _events, seat) => (seat < 5 ? 'Sold.' : undefined)],
  ['forgets the set-up', /threw TypeError.*\nWhere: turn 0/, (_view, [sale], _seat, nameOf) => nameOf(sale.seat)],
  ['forgets the end', /must give text.*\nWhere: turn 5/, ({ prizes }) => prizes > 0 && 'Bid.'],
  ['is random', /report for a spectator is not deterministic/, () => `${Math.random()}`],
  ['changes the view', /changed its input/, ({ points }) => `${points.pop()}`],
  ['changes the events', /changed its input/, (_view, events) => `${events.pop()}`],
])('a report fails if it %s', (_, message, report) => {
  expect(check({ report })).toThrow(message);
});

test.each(['notations', 'reports'])('a misspelt member %s is found', (name) => {
  expect(check({ [name]: sound })).toThrow(`Did you mean ${name.slice(0, -1)}?`);
});
