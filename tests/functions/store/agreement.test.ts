import fc from 'fast-check';
import { expect, test } from 'vitest';
import { storeInMemory } from '../../../functions/store/sqlite/in-memory.ts';
import { pagesOf } from '../../../functions/store/store.ts';
import { storeOnDynamo } from '../../support/dynamo.ts';
import { dump } from '../../support/store.ts';

const one = fc.constantFrom;
const small = fc.nat(3);
const members = fc.uniqueArray(small, { minLength: 1 }).map((list) => new Set(list));
const key = fc.record({ pk: one('p', 'q'), sk: one('a', 'a#1', 'a#2', 'a#é', 'b') });
const fields = fc.record(
  {
    n: small,
    text: one('', 'x', '1'),
    map: fc.record({ 0: fc.record({ rev: small }) }, { requiredKeys: [] }),
    set: members,
    game: one('g', 'h'),
    list: one('l', 'm'),
    dueShard: fc.nat(1),
  },
  { requiredKeys: [] },
);
const path = one('n', 'text', 'map.0.rev', 'map.1.rev', 'missing');
const plain = fc.oneof(
  fc.tuple(path, one('=', '<', '>'), small),
  fc.tuple(path, one('='), one('x', '1', true)),
  fc.tuple(one('pk', 'n', 'set', 'map.0'), one('absent')),
  fc.tuple(one('set'), one('size >'), small),
);
const conditions = fc.array(fc.oneof(plain, plain, fc.record({ anyOf: fc.tuple(plain, plain) })), { maxLength: 2 });
const change = fc.oneof(
  fc.tuple(one('set'), one('n', 'map.0.rev'), small),
  fc.tuple(one('set'), one('map.1'), fc.record({ rev: small })),
  fc.tuple(one('remove'), one('n', 'map', 'dueAt', 'listKey')),
  fc.tuple(one('increment'), one('n', 'text')),
  fc.tuple(one('include', 'exclude'), one('set'), members),
);
const source = fc.oneof(
  fc.record({ from: one('partition'), pk: one('p', 'q'), prefix: one('', 'a', 'a#'), after: one(undefined, 'a#1') }),
  fc.record({ from: one('list'), list: one('l', 'm'), after: one(undefined, 'pb') }),
  fc.record({ from: one('due'), shard: fc.nat(1), until: fc.nat(2000) }),
);
const manner = fc.record({ descending: fc.boolean(), pageSize: one(undefined, 1, 2) });

/** Rows with equal index keys come in no fixed order, so each item has keys of its own. */
function itemOf([{ pk, sk }, rest]) {
  return {
    ...rest,
    pk,
    sk,
    listKey: pk + sk,
    dueAt: Buffer.from(pk + sk).reduce((sum, byte) => (sum * 31 + byte) % 2000),
  };
}

const operation = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(one('put'), fc.tuple(key, fields).map(itemOf), fc.oneof(one([]), conditions)) },
  { weight: 3, arbitrary: fc.tuple(one('update'), key, fc.array(change, { minLength: 1, maxLength: 2 }), conditions) },
  fc.tuple(one('delete'), key, conditions),
  fc.tuple(one('get'), key),
  fc.tuple(
    one('query'),
    fc.tuple(source, manner, conditions).map(([from, how, where]) => ({
      ...from,
      ...how,
      where: from.from === 'partition' ? where.filter((test) => !JSON.stringify(test).includes('"pk"')) : [],
    })),
  ),
);

async function answerOf(store, [method, ...args]) {
  try {
    if (method !== 'query') return await store[method](...structuredClone(args));
    const items = [];
    for await (const page of pagesOf(store, args[0])) items.push(...page);
    return items;
  } catch {
    return 'refused';
  }
}

test('both stores answer the same to the same operations, and end with the same items', async () => {
  const [sqlite, dynamo] = [storeInMemory(), await storeOnDynamo()];
  const answers = new Set();
  for (const step of fc.sample(operation, { seed: 1, numRuns: Number(process.env.TURNSEAL_TEST_SEEDS ?? 30) * 40 })) {
    const answer = await answerOf(dynamo, step);
    expect(await answerOf(sqlite, step), fc.stringify(step)).toEqual(answer);
    answers.add(`${step[0]} ${answer}`);
  }
  expect(await dump(sqlite)).toEqual(await dump(dynamo));
  expect([...answers]).toEqual(
    expect.arrayContaining(['update [object Object]', 'update undefined', 'update refused', 'put false']),
  );
});
