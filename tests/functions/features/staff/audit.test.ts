import { expect, test } from 'vitest';
import { staffFeature } from '../../../../functions/features/staff/index.ts';
import { MINUTE } from '../../../../functions/platform/clock.ts';
import { audit, mute } from '../../../../tools/admin/commands.ts';
import { another, atEachWrite } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { backendOf, staffOf, withBackend } from '../../../support/staff.ts';
import { textOf } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

async function setUp() {
  const world = await createWorld({ ...withWords(), ...withBackend });
  const backend = backendOf(world);
  const entries = async (query = '') => ok(await backend.get(`/v1/service/audit?${query}`)).items;
  return { world, backend, entries, ...(await world.match({ game: 'words' })) };
}

test('every route that changes something is logged, with who, when and why', async () => {
  const { world, backend, entries, id, path, players } = await setUp();
  const [ada, bo] = players;
  const message = ok(await ada.post(`${path}/chat`, { text: 'Rude' }));
  ok(await bo.post(`${path}/chat/${message.id}/report`));
  const ids = { players: ada.id, reports: `${id}.${message.id}`, messages: `${id}.${message.id}`, matches: id };
  const changes = staffFeature.routes.filter(({ method, path }) => method !== 'get' && !path.endsWith('searches'));
  expect(changes).toHaveLength(10);

  for (const { method, path, operationId } of changes) {
    const url = path.replace('{id}', ids[path.split('/')[3]]);
    const signature = { by: 'Zoë', why: operationId };
    const body = { ...signature, ...(url.endsWith('extensions') && { seconds: 60 }) };
    ok(
      await (method === 'delete'
        ? backend.delete(`${url}?${new URLSearchParams(signature)}`)
        : backend[method](url, body)),
    );
    const at = new Date(world.clock.now()).toISOString();
    expect((await entries())[0]).toMatchObject({ ...signature, at, via: 'service', outcome: 'done' });
  }
  expect(await entries()).toHaveLength(10);
  const actionsOf = async (query) => (await entries(query)).map(({ action }) => action).reverse();
  expect(await actionsOf(`playerId=${ada.id}`)).toEqual(
    'ban unban mute unmute reset-name close-report remove-message'.split(' '),
  );
  expect(await actionsOf(`matchId=${id}`)).toEqual(['abort']);
  expect(await actionsOf(`playerId=${bo.id}`)).toEqual([]);
});

test('lookups are logged too, and listed on request', async () => {
  const { backend, entries, players } = await setUp();
  ok(await backend.get(`/v1/service/players/${players[0].id}`));
  expect(await entries()).toEqual([]);
  expect(await entries('lookups=true')).toMatchObject([{ action: 'player', by: 'backend', playerId: players[0].id }]);
});

test('a new action is refused without a why, and one of the last release is not', async () => {
  const { world, backend, entries, players } = await setUp();
  const onAda = `/v1/service/players/${players[0].id}`;
  expect((await backend.put(`${onAda}/mute`, { why: ' ' })).body.errors).toMatchObject([{ path: 'why' }]);
  await expect(mute(staffOf(world, {}, { why: undefined }), players[0].id)).rejects.toThrow(/^--why: Expected/);
  expect(ok(await players[0].get('/v1/me')).mute).toBeUndefined();

  ok(await backend.put(`${onAda}/ban`, { reason: 'Spam' }));
  ok(await backend.delete(`${onAda}/ban`));
  expect(await entries()).toMatchObject([{ why: null }, { why: 'Spam', details: { reason: 'Spam' } }]);
});

test('a refusal is logged as one, without what was typed in place of an id', async () => {
  const { world, backend, entries } = await setUp();
  expect(outcome(await backend.put('/v1/service/players/ada@example.com/ban'))).toBe('404 player-not-found');
  expect(await entries()).toMatchObject([
    { action: 'ban', outcome: 'failed', error: 'player-not-found', playerId: null },
  ]);
  expect(textOf(await world.dump())).not.toContain('example.com');
});

test.each(['kill before', 'kill after'])(
  'after a %s any write, a change that was made is in the log',
  async (fault) => {
    const writes = await atEachWrite(fault, async (intercept) => {
      const { world, backend, entries, players } = await setUp();
      const { status } = await backend.put(
        `/v1/service/players/${players[0].id}/mute`,
        { why: 'Abuse' },
        another(world, intercept),
      );
      world.clock.jump(MINUTE);
      const { mute } = ok(await players[0].get('/v1/me'));
      const [entry] = await entries();
      if (mute) expect(entry).toMatchObject({ action: 'mute', why: 'Abuse' });
      if (status === 204 || entry?.outcome === 'done') expect(mute).toBeDefined();
    });
    expect(writes).toBe(3);
  },
);

test('what the staff wrote about a player goes with the account, and who did what stays', async () => {
  const { world, backend, entries, players } = await setUp();
  const [ada] = players;
  ok(
    await backend.put(`/v1/service/players/${ada.id}/ban`, {
      reason: 'Hello, Ada Byron',
      why: 'Ada Byron again',
      seconds: 99_999,
    }),
  );
  ok(await ada.delete('/v1/me'));
  await world.pass();
  expect(textOf(await world.dump())).not.toContain('Byron');
  expect(await entries(`playerId=${ada.id}`)).toMatchObject([
    { action: 'ban', why: null, details: { seconds: 99_999 } },
  ]);
});

test('the command lists more entries than a page holds, and quotes what the staff typed', async () => {
  const { world, players } = await setUp();
  const staff = staffOf(world, {}, { by: 'Sam\nForged', why: 'One\nTwo' });
  for (let count = 0; count < 210; count++) await mute(staff, players[0].id);
  const { json, text } = await audit(staff, { limit: 205 });
  expect(new Set(json.map(({ id }) => id)).size).toBe(205);
  expect(text.split('\n')).toHaveLength(2 * 205);
});
