import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { allSay, mastered } from '../../../support/campaigns.ts';
import { say, withWords, words } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
let ada;
beforeEach(async () => {
  world = await createWorld(withWords());
  ada = await world.player('Ada');
});

async function startNow(settings) {
  const view = ok(await ada.post('/v1/matches', { game: 'words', seats: 2, startNow: true, ...settings }));
  return { view, id: view.id, path: `/v1/matches/${view.id}` };
}

async function arrive(path, body) {
  const player = await world.player('Bo');
  return { ...player, joined: ok(await player.post(`${path}/join`, body)) };
}

test('the creator moves before an opponent is found, and the clock starts when one is', async () => {
  const { view, id, path } = await startNow({ options: { turns: 1 } });
  expect(view).toMatchObject({ status: 'active', turn: 1, deadline: null, pausedUntil: null, you: { deadline: null } });
  expect(view.players[1]).toMatchObject({ playerId: null, name: null, bot: false, vacant: true });
  expect(Date.parse(view.expiresAt) - Date.parse(view.createdAt)).toBe(DAY);
  expect(ok(await world.anyone.get('/v1/matches?status=vacant')).items).toMatchObject([{ id }]);
  ok(await ada.move(id, 1, say('first')));
  await world.pass(HOUR);

  const bo = await arrive(path);
  expect(bo.joined).toMatchObject({
    turn: 1,
    expiresAt: null,
    you: { seat: 1 },
    players: [{ ready: true }, { vacant: false }],
  });
  expect(bo.joined.players[1].holders).toBeUndefined();
  expect(Date.parse(bo.joined.deadline) - world.clock.now()).toBeCloseTo(MINUTE, -2);
  ok(await bo.move(id, 1, say('second')));
  const replay = ok(await ada.get(`${path}/replay`));
  expect(replay).toMatchObject({ formatVersion: 2, players: [{ name: 'Ada' }, { name: 'Bo' }] });
  expect(replay.turns[1].state.said).toEqual([['first', 'second']]);
  expect(verifyReplay(replay, [words]).valid).toBe(true);
});

test('the first turn waits for every empty seat, even one with no move in it', async () => {
  const { id, path } = await startNow({ seats: 4, bots: 1, options: { rota: true } });
  await allSay(id, [ada]);
  expect((await arrive(path, { seat: 2 })).joined).toMatchObject({ turn: 1, deadline: null });
  expect((await arrive(path)).joined).toMatchObject({ turn: 2, you: { seat: 1 } });
});

test('the wait takes no votes, and uses none of the time for pauses', async () => {
  const { id, path } = await startNow({ turnSeconds: 86_400 });
  for (const kind of ['pause', 'resume'])
    expect(outcome(await ada.put(`${path}/votes/${kind}`))).toBe('409 match-not-started');
  await world.pass(13 * DAY);
  const bo = await arrive(path);
  for (let pauses = 0; pauses < 4; pauses++) {
    for (const player of [ada, bo]) ok(await player.put(`${path}/votes/pause`));
    expect(Date.parse((await ada.view(id)).pausedUntil) - world.clock.now()).toBeCloseTo(7 * DAY, -3);
    await world.pass(7 * DAY);
  }
});

test('a match that does not fill is cancelled when its lobby would have been, with no request', async () => {
  const { id, path } = await startNow();
  await world.pass(DAY);
  expect((await world.dump()).find(({ sk }) => sk === 'ballot').phase).toBe('aborted');
  expect(await ada.view(id)).toMatchObject({ status: 'cancelled', cancelReason: 'unfilled', result: null });
  expect(outcome(await (await world.player()).post(`${path}/join`))).toBe('409 match-full');
});

test.each([2, 4])(
  'a creator who resigns alone among %i seats cancels the match, so that no empty seat wins',
  async (seats) => {
    const { path } = await startNow({ seats, rated: true });
    for (const _ of [1, 2])
      expect(ok(await ada.post(`${path}/resign`))).toMatchObject({ status: 'cancelled', result: null });
  },
);

test('if one of several resigns, the match goes on waiting', async () => {
  const { id, path } = await startNow({ seats: 3 });
  const bo = await arrive(path);
  expect(ok(await ada.post(`${path}/resign`))).toMatchObject({ status: 'active', deadline: null });
  await allSay(id, [bo, await arrive(path)]);
  expect((await bo.view(id)).lastTurn).toMatchObject({ turn: 1, removed: [{ seat: 0, reason: 'resigned' }] });
});

test('with no empty seat it changes nothing, and a rematch has an ordinary lobby', async () => {
  expect((await startNow({ bots: 1 })).view.deadline).not.toBeNull();
  const { path } = await startNow();
  ok(await (await arrive(path)).post(`${path}/resign`));
  expect(ok(await ada.post(`${path}/rematch`)).status).toBe('waiting');
});

test("an anonymous match may start now only under a master, since its creator's seat would be known", async () => {
  const refused = await ada.post('/v1/matches', { game: 'words', seats: 2, startNow: true, anonymous: true });
  expect(refused.body.errors).toMatchObject([{ path: 'startNow' }]);

  const { id, path, master, rule } = await mastered(world, { seats: 2, startNow: true, anonymous: true });
  expect(outcome(await rule('pause'))).toBe('409 match-not-started');
  await arrive(path);
  await arrive(path);
  expect((await master.view(id)).players.map(({ name }) => name)).toEqual(['Player 1', 'Player 2']);
  ok(await rule('pause'));
});

test('the host can cancel it until the last seat is taken, and nobody is rated', async () => {
  const { id, path } = await startNow({ seats: 3, rated: true });
  ok(await ada.move(id, 1, say('first')));
  const bo = await arrive(path);
  expect(outcome(await bo.post(`${path}/cancel`))).toBe('403 not-host');
  for (let count = 0; count < 2; count++)
    expect(ok(await ada.post(`${path}/cancel`))).toMatchObject({ status: 'cancelled', cancelReason: 'unfilled' });
  await world.pass();
  expect(ok(await bo.get(`/v1/players/${ada.id}`)).ratings).toEqual({});

  const full = await startNow();
  await arrive(full.path);
  expect(outcome(await ada.post(`${full.path}/cancel`))).toBe('409 match-started');
});

test('a host who has resigned cannot cancel it for the others', async () => {
  const { path } = await startNow({ seats: 4 });
  await arrive(path);
  ok(await ada.post(`${path}/resign`));
  expect(outcome(await ada.post(`${path}/cancel`))).toBe('403 not-host');
});
