import { beforeEach, describe, expect, test } from 'vitest';
import { storeInMemory } from '../../../functions/store/sqlite/in-memory.ts';
import { pagesOf } from '../../../functions/store/store.ts';
import { storeOnDynamo } from '../../support/dynamo.ts';
import { dump } from '../../support/store.ts';

const key = { pk: 'a', sk: 'b' };

describe.each([
  ['SQLite', storeInMemory],
  ['DynamoDB', storeOnDynamo],
])('%s', (_, open) => {
  let store;
  beforeEach(async () => {
    store = await open();
  });

  async function pages(query) {
    const found = [];
    for await (const page of pagesOf(store, query)) found.push(page);
    return found;
  }
  const keysOf = async (query) => (await pages(query)).flat().map(({ sk }) => sk);

  test('an item comes back as it was put, without its undefined fields', async () => {
    const item = {
      ...key,
      text: 'nul \0, quote ", 🎲 and \u2028',
      empty: '',
      numbers: [0, -1.5, Number.MAX_SAFE_INTEGER, 1e-7],
      nested: { none: null, flags: [true, false], map: {} },
      seats: new Set([1]),
      names: new Set(['x']),
    };
    await store.put({ ...item, gone: undefined, bytes: Uint8Array.of(0, 255) }, []);
    const { bytes, ...rest } = await store.get(key);
    expect(rest).toStrictEqual(item);
    expect([...bytes]).toEqual([0, 255]);
  });

  test.each([
    [['n', '=', 1], true],
    [['n', '=', '1'], false],
    [['n', '<', 1], false],
    [['n', '>', 0], true],
    [['text', '>', 0], false],
    [['map.0.rev', '<', 4], true],
    [['map.1.rev', '<', 4], false],
    [['map.1.rev', 'absent'], true],
    [['none', 'absent'], false],
    [['set', 'size >', 1], true],
    [['set', 'size >', 2], false],
    [['missing', 'size >', 0], false],
  ])('the condition %j is %s', async (condition, holds) => {
    await store.put({ ...key, n: 1, text: '5', none: null, map: { 0: { rev: 3 } }, set: new Set([1, 2]) }, []);
    const before = await store.get(key);
    expect(await store.update(key, [['set', 'touched', true]], [condition])).toEqual(holds ? before : undefined);
    expect((await store.get(key)).touched).toBe(holds || undefined);
    expect(await store.delete(key, [{ anyOf: [['pk', 'absent'], condition] }])).toBe(holds);
  });

  test('an update makes no item, counts from 0, and removes a set that it empties', async () => {
    expect(await store.update(key, [['increment', 'n']], [])).toBeUndefined();
    expect(await store.get(key)).toBeUndefined();
    await store.put({ ...key, set: new Set([1]) }, []);
    await store.update(
      key,
      [
        ['increment', 'n'],
        ['exclude', 'set', new Set([1])],
      ],
      [],
    );
    expect(await store.get(key)).toEqual({ ...key, n: 1 });
  });

  test('of writes that race for a free key, one wins', async () => {
    const won = await Promise.all([0, 1, 2, 3].map((n) => store.put({ ...key, n }, [['pk', 'absent']])));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(await store.get(key)).toEqual({ ...key, n: won.indexOf(true) });
  });

  test.each([
    ['an item over 400 KB', { body: 'x'.repeat(400 * 1024) }],
    ['a sort key over 1 KB', { sk: 'x'.repeat(1025) }],
    ['a partition key over 2 KB', { pk: 'x'.repeat(2049) }],
    ['an empty key', { sk: '' }],
    ['an index key of the wrong type', { dueShard: 0, dueAt: 'soon' }],
    ['an empty set', { set: new Set() }],
    ['NaN', { n: Number.NaN }],
    ['a number past the safe ones', { n: 2 ** 60 }],
    ['a date', { at: new Date(0) }],
  ])('it refuses %s, and takes the write beside it', async (_, fields) => {
    const writes = [store.put({ ...key, ...fields }, []), store.put({ pk: 'c', sk: 'd' }, [])];
    expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect(await dump(store)).toEqual([{ pk: 'c', sk: 'd' }]);
  });

  test('an item may nearly fill its 400 KB, and an update may not take it past them', async () => {
    expect(await store.put({ ...key, body: 'x'.repeat(399 * 1024) }, [])).toBe(true);
    await expect(store.update(key, [['set', 'more', 'x'.repeat(2048)]], [])).rejects.toThrow();
  });

  test('a partition is read by prefix, in either order, from after a key, in pages counted before the filter', async () => {
    for (const [n, sk] of ['a', 'b#', 'b#1', 'b#2', 'b#3', 'b$', 'c'].entries())
      await store.put({ pk: 'p', sk, n }, []);
    const range = { from: 'partition', pk: 'p', prefix: 'b#', pageSize: 2 };
    expect(await keysOf(range)).toEqual(['b#', 'b#1', 'b#2', 'b#3']);
    expect(await keysOf({ ...range, after: 'b#1' })).toEqual(['b#2', 'b#3']);
    expect(await keysOf({ ...range, after: 'b#2', descending: true })).toEqual(['b#1', 'b#']);
    expect((await pages({ ...range, where: [['n', '>', 3]] })).slice(0, 2)).toMatchObject([[], [{ sk: 'b#3' }]]);
  });

  test('an index holds only the items that have its keys, and only the fields that it projects', async () => {
    const indexed = { dueShard: 1, dueAt: 5, list: 'l', listKey: 'k', game: 'g', secret: 's' };
    await store.put({ ...key, ...indexed }, []);
    await store.put({ pk: 'later', sk: 'b', ...indexed, dueAt: 6, listKey: undefined }, []);
    const due = async () => (await store.query({ from: 'due', shard: 1, until: 5 })).items;
    expect(await due()).toEqual([{ ...key, dueShard: 1, dueAt: 5 }]);
    expect((await store.query({ from: 'list', list: 'l' })).items).toEqual([
      { ...key, list: 'l', listKey: 'k', game: 'g' },
    ]);
    await store.update(key, [['remove', 'dueAt']], []);
    expect(await due()).toEqual([]);
  });
});

test('in SQLite, each of the writes that share a commit sees those before it, and a faulty one leaves no trace', async () => {
  const store = storeInMemory();
  const [other, count] = [{ pk: 'c', sk: 'd' }, [['increment', 'n']]];
  await store.put({ ...key, n: 10 }, []);
  const outcomes = await Promise.allSettled([
    store.update(key, count, []),
    store.delete(key, [['n', '=', 11]]),
    store.update(key, count, []),
    store.put({ ...key, n: 0, gone: undefined }, [['pk', 'absent']]),
    store.update(key, [['set', 'map', { $set: [] }]], []),
    store.update(key, count, []),
    store.put(other, []),
    store.delete(other, []),
  ]);
  expect(outcomes.map(({ value, reason }) => reason?.name ?? value)).toStrictEqual([
    { ...key, n: 10 },
    true,
    undefined,
    true,
    'TypeError',
    { ...key, n: 0 },
    true,
    true,
  ]);
  expect(await dump(store)).toEqual([{ ...key, n: 1 }]);
});

test('in SQLite, an update finds what the one before it in the commit stored, as a read would', async () => {
  const store = storeInMemory();
  await store.put({ ...key, map: { old: 1 } }, []);
  const value = { kept: [1], gone: undefined };
  const set = (path, to) => store.update(key, [['set', path, to]], []);
  const writes = [set('map.new', value), store.update(key, [['remove', 'map.old']], []), set('n', 1)];
  const faulty = [set('map.$set', []), set('at', new Date())].map((write) => write.catch(({ name }) => name));
  const befores = await Promise.all(writes);
  value.kept.push(2);
  expect(befores.map(({ map }) => map)).toStrictEqual([
    { old: 1 },
    { old: 1, new: { kept: [1] } },
    { new: { kept: [1] } },
  ]);
  expect(await Promise.all(faulty)).toEqual(['TypeError', 'TypeError']);
});

test('SQLite counts the 400 KB in bytes, as DynamoDB does and dynalite does not', async () => {
  await expect(storeInMemory().put({ ...key, body: '剣'.repeat(140 * 1024) }, [])).rejects.toThrow(
    'at most 409600 bytes',
  );
});
