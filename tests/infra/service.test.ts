import { expect, test } from 'vitest';
import { MINUTE } from '../../functions/platform/clock.ts';
import { Turnseal } from '../../infra/index.ts';
import { outcome } from '../support/world.ts';
import { SECRET } from './support/aws.ts';
import { deploy } from './support/deployment.ts';
import { newStack, synthesize } from './support/synth.ts';

test('the service key comes from Secrets Manager, and a result reaches the feed, under the policies', async () => {
  const template = newStack();
  new Turnseal(template, 'Turnseal', { games: 'tests/infra/support/games.ts', serviceKey: true, guests: false });
  const stack = await deploy(synthesize(template));
  const call = async (method, path, body) =>
    (await stack.request(method, `/v1/service${path}`, { token: SECRET, body })).body;

  expect(outcome(await stack.request('GET', '/v1/service/results', { token: 'x'.repeat(48) }))).toBe(
    '401 invalid-service-key',
  );
  const { player } = await call('POST', '/sessions', { externalId: '1', name: 'Ada' });
  const { id } = await call('POST', '/matches', {
    game: 'words',
    players: [{ playerId: player.id }],
    bots: 1,
    turnSeconds: 2,
  });
  await stack.pass(MINUTE);
  expect((await call('GET', '/results')).items).toMatchObject([{ matchId: id, status: 'finished' }]);
  expect((await stack.request('GET', '/v1/server')).body.webPushKey).toHaveLength(87);
  expect(stack.denied).toEqual([]);
  expect(JSON.stringify(stack.logs)).not.toContain(SECRET);
});
