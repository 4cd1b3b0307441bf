import { test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { countOnce } from '../../../../functions/features/ratings/ratings.ts';
import { HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { another, holdAt } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok } from '../../../support/world.ts';

test('a lobby does not stay frozen when one attempt to merge it dies, and another finds no reason to', async () => {
  const world = await createWorld(withWords());
  async function search(rating) {
    const player = await world.player();
    const estimate = { mu: 25, sigma: 3, rating };
    await countOnce(world.services, { playerId: player.id, game: 'words', matchId: 'earlier' }, () => estimate);
    const request = { game: 'words', seats: 2, rated: true, turnSeconds: 86_400 };
    return { player, path: `/v1/matches/${ok(await player.post('/v1/quick-match', request)).id}` };
  }
  const [elder, younger] = [await search(1000), await search(1300)];
  world.clock.jump(2 * HOUR);
  const wakeUp = { pk: younger.path.replace('/v1/matches/', 'match#'), sk: 'regrouping', dueAt: world.clock.now() };

  const freeze = holdAt(({ item }) => item?.isDissolving);
  const dying = another(world, (call, send) =>
    call.key?.sk === 'ticket' ? Promise.reject(new Error('Killed')) : freeze.intercept(call, send),
  );
  const first = wake(dying.services, wakeUp).catch(() => undefined);
  await freeze.reached;
  ok(await elder.player.post(`${elder.path}/leave`));
  await wake(world.services, wakeUp);
  freeze.release();
  await first;

  await world.pass(MINUTE);
  ok(await younger.player.post(`${younger.path}/leave`));
});
