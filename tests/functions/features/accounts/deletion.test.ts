import { expect, test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { everythingStored, keyed, linkCodeOf, secondDevice } from '../../../support/accounts.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

const SLOW = { game: 'words', turnSeconds: 7 * 86_400 };

const itemsOf = async (world, { id }) => (await world.dump()).filter(({ pk }) => pk === `player#${id}`);

/** Zelda has spoken in a duel, and hosts a private lobby. */
async function busyPlayer(world) {
  const duel = await world.match(SLOW);
  const [zelda, rival] = duel.players;
  ok(await zelda.patch('/v1/me', { name: 'Zelda' }));
  ok(await zelda.post(`${duel.path}/chat`, { text: 'my secret words' }));
  const lobby = ok(await zelda.post('/v1/matches', { ...SLOW, seats: 3, visibility: 'private' }));
  ok(await rival.post(`/v1/matches/${lobby.id}/join`, { inviteCode: lobby.inviteCode }));

  async function expectOut() {
    expect(await rival.view(duel.id)).toMatchObject({
      status: 'finished',
      players: [{ playerId: null, name: null, status: 'resigned' }, { playerId: rival.id }],
      result: { winners: [1] },
    });
    expect(await rival.view(lobby.id)).toMatchObject({ hostId: rival.id, players: [{ playerId: rival.id }] });
  }
  async function expectErased() {
    world.restart();
    await expectOut();
    expect(await everythingStored(world)).not.toMatch(/Zelda|my secret words/);
    expect((await itemsOf(world, zelda)).map(({ sk }) => sk)).toEqual(['deletion']);
  }
  return { zelda, duel, expectOut, expectErased };
}

test('deleting an account resigns, leaves lobbies and ends every token before it answers', async () => {
  const world = await createWorld(withWords());
  const { zelda, duel, expectOut } = await busyPlayer(world);
  const phone = await secondDevice(world, zelda);
  const linkCode = await linkCodeOf(zelda);

  expect(outcome(await zelda.delete('/v1/me'))).toBe('204');
  await expectOut();
  expect(outcome(await phone.get('/v1/me'))).toBe('401 unauthenticated');
  expect(outcome(await world.anyone.post('/v1/sessions', { linkCode }))).toBe('401 account-deleted');
  for (const part of ['chat', 'replay']) {
    expect(JSON.stringify(ok(await duel.players[1].get(`${duel.path}/${part}`)))).not.toMatch(/Zelda|my secret words/);
  }
});

test('the resolver erases the rest, and after a day keeps nothing under their id', async () => {
  const world = await createWorld(withWords());
  const { zelda, expectErased } = await busyPlayer(world);
  ok(await zelda.delete('/v1/me'));
  await world.deliver();
  expect(await everythingStored(world)).not.toMatch(/Zelda|my secret words/);
  await world.pass(MINUTE);
  await expectErased();
  await world.pass(DAY + HOUR);
  expect(await itemsOf(world, zelda)).toEqual([]);
});

test.each(FAULTS)('a deletion is all or nothing despite a %s any write of the request', async (fault) => {
  let untouched = 0;
  await atEachWrite(fault, async (intercept) => {
    const world = await createWorld(withWords());
    const { zelda, duel, expectErased } = await busyPlayer(world);
    const reply = await zelda.delete('/v1/me', { app: another(world, intercept).app });
    world.queue = [];
    await world.pass(2 * MINUTE);
    if ((await zelda.get('/v1/me')).status === 401) return expectErased();
    untouched++;
    expect([reply.status, (await zelda.view(duel.id)).status]).toEqual([503, 'active']);
  });
  expect(untouched).toBe(fault === 'kill before' ? 1 : 0);
});

test.each(FAULTS)('an erasure finishes despite a %s any write of the resolver', async (fault) => {
  await atEachWrite(fault, async (intercept) => {
    const world = await createWorld(withWords());
    const { zelda, expectErased } = await busyPlayer(world);
    ok(await zelda.delete('/v1/me'));
    await wake(
      another(world, intercept).services,
      world.queue.find(({ sk }) => sk === 'deletion'),
    );
    world.queue = [];
    await world.pass(2 * MINUTE);
    await expectErased();
  });
});

test('a join that was under way during the deletion is undone', async () => {
  const world = await createWorld(withWords());
  const [host, zelda] = [await world.player('Host'), await world.player('Zelda')];
  const { id } = ok(await host.post('/v1/matches', { ...SLOW, seats: 3 }));
  const gate = holdAt(putOf('match'));
  const joining = zelda.post(`/v1/matches/${id}/join`, {}, { app: another(world, gate.intercept).app });
  await gate.reached;
  ok(await zelda.delete('/v1/me'));
  await world.deliver();
  gate.release();
  expect(ok(await joining).players).toHaveLength(2);

  await world.pass(MINUTE);
  expect((await host.view(id)).players).toMatchObject([{ playerId: host.id }]);
});

test('a stalled match holds up nothing else, and is resigned once it is mended', async () => {
  const resolve = () => {
    throw new Error('A bug');
  };
  const world = await createWorld(withWords({ ...words, resolve }));
  const { zelda, duel, expectErased } = await busyPlayer(world);
  for (const player of duel.players) ok(await player.move(duel.id, 1, say('yes')));

  ok(await zelda.delete('/v1/me'));
  await world.pass(10 * MINUTE);
  expect((await world.anyone.view(duel.id)).status).toBe('stalled');
  expect(await everythingStored(world)).not.toMatch(/Zelda|my secret words/);

  world.restart(withWords());
  await world.pass(2 * HOUR);
  await expectErased();
});

test('a repeated sign-up does not bring a deleted account back', async () => {
  const world = await createWorld();
  const key = keyed();
  const signUp = () => world.anyone.post('/v1/players', { name: 'Zelda' }, key);
  ok(await world.caller(ok(await signUp()).token).delete('/v1/me'));
  await world.pass(23 * HOUR);
  expect(outcome(await signUp())).toBe('401 account-deleted');
  expect(await everythingStored(world)).not.toContain('Zelda');
});
