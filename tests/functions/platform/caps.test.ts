import { expect, test } from 'vitest';
import { outcome } from '../../support/callers.ts';
import { another } from '../../support/faults.ts';
import { channelsOf, HOOK, notifyingWorld } from '../../support/notifications.ts';

test('twelve channels that are added at once, on two instances, make ten', async () => {
  const world = await notifyingWorld();
  const player = await world.player();
  const apps = [world.app, another(world).app];
  const add = (_, index) =>
    player.post('/v1/me/channels', { type: 'webhook', url: `${HOOK}/${index}` }, { app: apps[index % 2] });
  const replies = (await Promise.all(Array.from({ length: 12 }, add))).map(outcome);
  expect(replies.sort()).toEqual([...Array(10).fill('201'), ...Array(2).fill('409 too-many-channels')]);
  expect(await channelsOf(player)).toHaveLength(10);
});
