import { expect, test, vi } from 'vitest';
import { FEATURES } from '../../../functions/app/features.ts';
import { wake } from '../../../functions/app/resolver.ts';
import { ballotKey } from '../../../functions/match/ballot/ballot-store.ts';
import { createWorld, ok } from '../../support/world.ts';

test("deleting an account runs every feature's erase", async () => {
  const world = await createWorld();
  const ada = await world.player();
  const spies = FEATURES.map((feature) => vi.spyOn(feature, 'erase'));
  ok(await ada.delete('/v1/me'));
  await world.pass();
  for (const spy of spies) expect(spy).toHaveBeenCalledWith(expect.anything(), ada.id);
});

test.each(['novelty', 'constructor'])(
  'an item of the unknown kind %s stays due, for the release that knows it',
  async (sk) => {
    const world = await createWorld();
    const item = { pk: 'later', sk, format: 1, dueAt: world.clock.now(), dueShard: 0 };
    await world.store.put(item, []);
    expect(await wake(world.services, item)).toBe(true);
    expect(world.logs).toMatchObject([{ level: 'error', errorClass: 'unknown-version' }]);
    expect(await world.store.get(item)).toEqual(item);
  },
);

test('a task of an unknown type stays in the outbox, and holds up no other', async () => {
  const world = await createWorld({ config: { webhookUrl: 'https://relay.example.com' } });
  const { id } = await world.match();
  const ballot = await world.store.get(ballotKey(id));
  const unknown = { id: 'novelty.1', type: 'novelty', at: world.clock.now() };
  await world.store.put({ ...ballot, owed: [unknown, ...ballot.owed] }, []);
  await world.pass();
  expect(world.webhooks.map(({ type }) => type)).toEqual(['turn.opened', 'turn.opened']);
  expect((await world.store.get(ballot)).owed).toEqual([unknown]);
});
