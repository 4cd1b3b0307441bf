import { expect, test } from 'vitest';
import { catalogueOf, gamesIn } from '../../../core/engine/catalogue.ts';
import { battleRoyaleV1 as first } from '../../../core/games/battle-royale/index.ts';

const second = { ...first, rulesVersion: 2 };

test('new matches get the newest version, and old ones stay within reach', () => {
  const { current, find } = catalogueOf([second, first]);
  expect(current).toEqual([second]);
  expect([find(first.id), find(first.id, 1), find(first.id, 3), find('chess')]).toEqual([
    second,
    first,
    undefined,
    undefined,
  ]);
});

test('a version may be listed only once', () => {
  expect(() => catalogueOf([first, { ...first }])).toThrow('Version 1 of battle-royale is listed twice');
});

const upgrading = (rulesVersion) => ({ ...first, rulesVersion, upgrade: (state) => state });

test.each([
  ['in version 1', [upgrading(1)], [/version 1 that can never run\. It belongs in the later version/]],
  [
    'above a gap',
    [first, upgrading(3)],
    [/version 3 that can never run, since version 2 is not listed.*version 1 stay/],
  ],
  ['in the next version', [first, upgrading(2), upgrading(3)], []],
  ['in the oldest version listed', [upgrading(3), { ...first, id: 'other' }], []],
])('an upgrade %s is warned of only if it can never run', (_, games, warnings) => {
  expect(catalogueOf(games).warnings).toEqual(warnings.map((warning) => expect.stringMatching(warning)));
});

test.each([
  [{ id: 'My Game' }, 'needs an id'],
  [{ id: undefined }, 'A game needs an id'],
  [{ rulesVersion: undefined }, 'needs a rulesVersion'],
  [{ name: undefined }, 'needs a name'],
  [{ seats: { min: 3, max: 2 } }, 'needs seats'],
  [{ seats: { min: 2, max: 101 } }, 'needs seats'],
  [{ turnSeconds: 1 }, 'needs turnSeconds'],
  [{ schemas: { ...first.schemas, view: {} } }, 'schemas.view'],
  [{ amend: (state) => ({ state, events: [] }) }, 'needs both schemas.amendment and the function amend'],
  [{ remove: undefined }, 'needs the function remove'],
  [{ report: 'All is well.' }, 'needs the function report'],
  [{ notation: () => ({}) }, 'needs the function notation.parse'],
  [{ notation: { ...first.notation, print: undefined } }, 'needs the function notation.print'],
  [{ notation: { ...first.notation, whyIllegal: 'No.' } }, 'needs the function notation.whyIllegal'],
  [{ notation: { ...first.notation, help: () => 'Write it.' } }, 'needs notation.help, a text'],
  [{ notation: { ...first.notation, help: ' ' } }, 'needs notation.help, a text'],
])('a malformed game is refused (%#)', (change, message) => {
  expect(() => catalogueOf([{ ...first, ...change }])).toThrow(message);
  expect(() => gamesIn({ default: { ...first, ...change } })).toThrow(message);
});

test.each([
  ['a default export', { default: first }, [first]],
  ['a default array', { default: [first, second] }, [first, second]],
  ['named exports among others', { first, second, SWORD: { id: 'sword' }, CARDS: [1], setup() {} }, [first, second]],
  ['one game exported twice', { first, default: [first] }, [first]],
  ['CommonJS named exports', { default: { first, second } }, [first, second]],
  ['CommonJS compiled from ESM', { default: { __esModule: true, default: [first] } }, [first]],
])('games are found in %s', (_, module, games) => {
  expect(gamesIn(module)).toEqual(games);
});

test.each([[{}], [{ default: [] }], [{ default: () => first }], [null]])('%j holds no game', (module) => {
  expect(() => gamesIn(module)).toThrow('exports no game');
});

test('a hole in a list of games is reported', () => {
  expect(() => gamesIn({ default: [first, undefined] })).toThrow('A game needs an id');
});
