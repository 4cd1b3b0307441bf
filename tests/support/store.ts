import { storeInMemory } from '../../functions/store/sqlite/in-memory.ts';
import { pagesOf } from '../../functions/store/store.ts';

const { TURNSEAL_TEST_STORE, TURNSEAL_TEST_DYNAMODB_ENDPOINT } = process.env;
const chosen = TURNSEAL_TEST_STORE ?? (TURNSEAL_TEST_DYNAMODB_ENDPOINT ? 'dynamodb' : 'sqlite');
if (chosen !== 'sqlite' && chosen !== 'dynamodb') throw new Error('TURNSEAL_TEST_STORE must be sqlite or dynamodb.');

/** An empty store, of the kind that the tests run on. */
export const newStore = chosen === 'dynamodb' ? (await import('./dynamo.ts')).storeOnDynamo : storeInMemory;

/** Every item as it is stored, in the order of its keys. */
export async function dump(store) {
  const items = [];
  for await (const page of pagesOf(store, { from: 'everything' })) items.push(...page);
  return items.sort((a, b) => (`${a.pk} ${a.sk}` < `${b.pk} ${b.sk}` ? -1 : 1));
}

/** Every item as text, to search for what must not be stored. It shows the members of sets too. */
export function textOf(items) {
  return JSON.stringify(items, (_, value) => (value instanceof Set ? [...value] : value));
}

/**
 * Puts `intercept(call, send)` before a store. A call has its `operation`, and its `key`, `item`, `changes`,
 * `conditions` or `query`. `send()` makes it as it then stands.
 */
export function intercepted(store, intercept) {
  const through = (call, send) => (async () => intercept(call, () => send(call)))();
  return {
    get: (key) => through({ operation: 'get', key }, () => store.get(key)),
    put: (item, conditions) =>
      through({ operation: 'put', key: item, item, conditions }, (call) => store.put(call.item, call.conditions)),
    update: (key, changes, conditions) =>
      through({ operation: 'update', key, changes, conditions }, (call) => store.update(key, changes, call.conditions)),
    delete: (key, conditions) =>
      through({ operation: 'delete', key, conditions }, (call) => store.delete(key, call.conditions)),
    query: (query) => through({ operation: 'query', query }, () => store.query(query)),
  };
}

/** A refused move leaves a note for support, and must change nothing else. */
export function withoutRefusals(items) {
  return items.filter(({ sk }) => !sk.startsWith('refused-move#'));
}
