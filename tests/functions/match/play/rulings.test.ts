import { beforeEach, expect, test } from 'vitest';
import werewolf from '../../../../examples/werewolf.ts';
import { banPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { everythingStored, keyed } from '../../../support/accounts.ts';
import { allSay, diaries, mastered } from '../../../support/campaigns.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { say } from '../../../support/games.ts';
import { chatOf, toDeadline } from '../../../support/hosted-games.ts';
import { following } from '../../../support/sockets.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

const KEY = 'k'.repeat(32);
const settings = { games: [diaries, werewolf], serviceKeys: async () => KEY };

let world;
beforeEach(async () => {
  world = await createWorld(settings);
});

const logOf = async (reader, path, query = '') => ok(await reader.get(`${path}/rulings${query}`)).items;
const timeLeft = async (id) => Date.parse((await world.anyone.view(id)).deadline) - world.clock.now();

test('the master hosts a lobby with no seat, and it outlasts its players', async () => {
  const [master, ada, bo] = await Promise.all(['Master', 'Ada', 'Bo'].map((name) => world.player(name)));
  const request = {
    game: 'words',
    seats: 4,
    bots: 2,
    gameMaster: true,
    visibility: 'private',
    title: ' The <b>long</b> war ',
  };
  const lobby = ok(await master.post('/v1/matches', request));
  const { id, inviteCode } = lobby;
  const path = `/v1/matches/${id}`;
  expect(lobby).toMatchObject({
    title: 'The <b>long</b> war',
    gameMasterId: master.id,
    gameMasterName: 'Master',
    hostId: master.id,
    you: null,
  });
  expect(outcome(await master.post(`${path}/join`))).toBe('409 game-master');
  expect(outcome(await master.post(`${path}/start`))).toBe('409 too-few-players');
  expect(outcome(await master.post(`${path}/rulings`, { type: 'abort' }))).toBe('409 match-not-started');

  ok(await ada.post(`${path}/join`, { inviteCode }));
  expect(ok(await ada.post(`${path}/leave`))).toMatchObject({ status: 'waiting', hostId: master.id });
  ok(await bo.post(`${path}/join`, { inviteCode }));
  expect(ok(await master.post(`${path}/start`))).toMatchObject({ status: 'active', seats: 3 });
  for (const order of ['newest', 'deadline'])
    expect(ok(await master.get(`/v1/me/matches?order=${order}`)).items).toMatchObject([{ id }]);
  expect(ok(await master.get('/v1/me/matches?awaiting=true')).items).toEqual([]);
});

test.each([
  [{ gameMaster: true, bots: 1, seed: 'a'.repeat(64) }, 'seed'],
  [{ gameMaster: true, entry: {} }, 'entry'],
  [{ gameMaster: true, bots: 2 }, 'bots'],
  [{ title: '\u200b' }, 'title'],
  [{ title: 'x'.repeat(81) }, 'title'],
  [{ allowedVotes: ['mutiny'] }, 'allowedVotes.0'],
])('a match with %o is refused', async (fields, path) => {
  const { body } = await (await world.player()).post('/v1/matches', { game: 'words', seats: 2, ...fields });
  expect(body.errors).toMatchObject([{ path }]);
});

test.each(['', ' \n', null])('a title or a note of %j counts as none', async (blank) => {
  const { id, master, rule } = await mastered(world, { title: blank });
  expect([(await master.view(id)).title, ok(await rule('pause', { note: blank })).note]).toEqual([null, null]);
});

test("a master's matches count towards their limit of open ones", async () => {
  world.restart({ ...settings, config: { limits: { openMatches: 1 } } });
  const { master } = await mastered(world);
  expect(outcome(await master.post('/v1/matches', { game: 'words', seats: 2, gameMaster: true }))).toBe(
    '429 too-many-matches',
  );
});

test('the master sees what a spectator sees, and the invite code, and cannot play', async () => {
  world.restart({ ...settings, live: true });
  const { id, path, master, players } = await mastered(world);
  const sockets = [await following(world, master, id), await following(world, undefined, id)];
  await allSay(id, players);
  const { inviteCode, joinUrl, ...view } = await master.view(id);
  expect(view).toEqual(await world.anyone.view(id));
  expect(sockets.map((socket) => socket.take().at(-1).match.inviteCode)).toEqual([inviteCode, undefined]);
  expect(ok(await master.get(`${path}/turns`))).toEqual(ok(await world.anyone.get(`${path}/turns`)));
  expect(outcome(await master.move(id, 2, say('yes')))).toBe('403 not-seated');
  ok(await players[0].put(`${path}/vacancy`));
  expect(outcome(await master.post(`${path}/join`))).toBe('409 game-master');
});

test('the master chats under their own name, even in an anonymous night, and reads no whisper or secret room', async () => {
  const { id, path, master, players } = await mastered(world, { game: 'werewolf', seats: 7, anonymous: true });
  const views = await Promise.all(players.map((player) => player.view(id)));
  const wolf = players[views.findIndex(({ you }) => you.rooms.length > 1)];
  ok(await wolf.post(`${path}/chat`, { text: 'Hunt', room: 'wolves' }));
  ok(await master.post(`${path}/chat`, { text: 'Good night' }));
  expect(outcome(await master.post(`${path}/chat`, { text: 'Psst', room: 'wolves' }))).toBe('403 may-not-talk');
  await toDeadline(world, id);
  const [awake] = (
    await Promise.all(players.map(async (player) => ((await player.view(id)).you.rooms[0].write ? [player] : [])))
  ).flat();
  ok(await awake.post(`${path}/chat`, { text: 'Good morning' }));
  expect((await chatOf(master, path)).map(({ text }) => text)).toEqual(['Good night', 'Good morning']);
  expect((await chatOf(wolf, path))[1]).toMatchObject({ playerId: master.id, name: 'Master', seat: null });

  const open = await mastered(world);
  ok(await open.players[0].post(`${open.path}/chat`, { text: 'A plot', to: 1 }));
  ok(await open.master.post(`${open.path}/chat`, { text: 'A warning', to: 2 }));
  const heard = await Promise.all([open.master, ...open.players].map((reader) => chatOf(reader, open.path)));
  expect(heard.map((messages) => messages.map(({ text }) => text))).toEqual([
    ['A warning'],
    ['A plot'],
    ['A plot'],
    ['A warning'],
  ]);
});

test('a main room that only some players may read is closed to the master', async () => {
  const talk = () => ({ rooms: { all: { read: [0, 1], write: [0] } }, whispers: [] });
  world.restart({ games: [{ ...diaries, talk }] });
  const { path, master, players } = await mastered(world);
  ok(await players[0].post(`${path}/chat`, { text: 'Just us' }));
  expect(await chatOf(master, path)).toEqual([]);
});

test('only the master may rule, and the log is for everyone who can see the match', async () => {
  const { id, path, inviteCode, master, players, rule } = await mastered(world, { visibility: 'private' });
  const plain = await world.match({ game: 'words' });
  for (const [caller, where] of [
    [players[0], path],
    [plain.players[0], plain.path],
    [master, plain.path],
  ]) {
    expect(outcome(await caller.post(`${where}/rulings`, { type: 'pause' }))).toBe('403 not-game-master');
  }
  const made = [ok(await rule('extend', { seconds: 60, note: 'A <i>holiday</i>' }))];
  await allSay(id, players);
  made.push(ok(await rule('vacate', { seat: 2 })), ok(await rule('abort', { note: null })));
  expect(made).toMatchObject([
    { type: 'extend', turn: 1, seconds: 60, note: 'A <i>holiday</i>' },
    { type: 'vacate', turn: 2, seat: 2, note: null },
    { type: 'abort', turn: 2 },
  ]);
  expect(await logOf(players[0], path)).toEqual(made);
  expect(await logOf(world.anyone, path, `?inviteCode=${inviteCode}`)).toEqual(made);
  expect(outcome(await world.anyone.get(`${path}/rulings`))).toBe('403 invite-required');
  const { nextCursor } = ok(await master.get(`${path}/rulings?limit=2`));
  expect(await logOf(master, path, `?cursor=${nextCursor}`)).toEqual(made.slice(2));
  expect(await master.view(id)).toMatchObject({ status: 'cancelled', cancelReason: 'ruling', rulingCount: 3 });
  for (const type of ['abort', 'pause']) expect(outcome(await rule(type))).toBe('409 match-over');
});

test("a master's pause holds a complete turn, and only the master ends it", async () => {
  const { id, path, players, rule } = await mastered(world);
  await world.pass(20_000);
  for (const player of players.slice(0, 2)) ok(await player.put(`${path}/votes/pause`));
  ok(await rule('pause'));
  expect(await players[0].view(id)).toMatchObject({ status: 'paused', pausedByMaster: true });
  expect(outcome(await players[0].put(`${path}/votes/resume`))).toBe('409 vote-not-allowed');
  await world.pass(HOUR);
  ok(await rule('extend', { seconds: 5 }));
  ok(await rule('resume'));
  expect(await timeLeft(id)).toBeCloseTo(45_000, -3);
  expect(outcome(await rule('resume'))).toBe('409 nothing-to-rule');

  ok(await rule('pause'));
  await allSay(id, players);
  expect((await players[0].view(id)).turn).toBe(1);
  ok(await rule('resume'));
  expect((await players[0].view(id)).turn).toBe(2);
});

test.each([
  ['stays away', () => world.pass(30 * DAY)],
  ['is banned', (master) => banPlayer(world.services, master.id)],
  ['deletes their account', (master) => master.delete('/v1/me')],
])('a pause ends if its master %s', async (_, leave) => {
  const { id, master, rule } = await mastered(world, { turnSeconds: 86_400 });
  ok(await rule('pause'));
  await leave(master);
  expect(await timeLeft(id)).toBeCloseTo(DAY, -3);
});

test("a master's deletion erases their notes and name, and cancels their lobby", async () => {
  const { id, path, master, rule } = await mastered(world, { turnSeconds: 86_400 });
  const lobby = ok(await master.post('/v1/matches', { game: 'words', seats: 2, gameMaster: true }));
  ok(await rule('extend', { seconds: 1, note: 'my own words' }, keyed()));
  ok(await master.delete('/v1/me'));
  await world.pass(2 * MINUTE);
  expect(await logOf(world.anyone, path)).toMatchObject([{ type: 'extend', note: null }]);
  expect(await everythingStored(world)).not.toContain('my own words');
  expect(await world.anyone.view(id)).toMatchObject({
    status: 'active',
    gameMasterId: null,
    gameMasterName: null,
    hostId: null,
  });
  expect((await world.anyone.view(lobby.id)).status).toBe('cancelled');
});

test('a vacated seat is on offer like any other, and a refused ruling stores nothing', async () => {
  const { id, path, players, rule } = await mastered(world, { seats: 4, bots: 1 });
  ok(await players[0].post(`${path}/resign`));
  ok(await rule('vacate', { seat: 1 }));
  const stored = await world.dump();
  const refusals = await Promise.all([0, 3, 9, 1].map((seat) => rule('vacate', { seat })));
  expect(refusals.map(outcome)).toEqual([...Array(3).fill('422 invalid-request'), '409 nothing-to-rule']);
  expect(await world.dump()).toEqual(stored);
  expect(ok(await (await world.player()).post(`${path}/join`)).you.seat).toBe(1);
  expect((await players[1].view(id)).you).toBeNull();
});

test('a stalled match, or one whose rules are missing, can only be aborted', async () => {
  const resolve = () => {
    throw new Error('A bug');
  };
  world.restart({ games: [{ ...diaries, resolve }] });
  const [stalled, orphaned] = [await mastered(world), await mastered(world)];
  await allSay(stalled.id, stalled.players);
  expect(outcome(await stalled.rule('pause'))).toBe('409 match-stalled');
  ok(await stalled.rule('abort'));
  world.restart({ games: [werewolf] });
  expect((await orphaned.rule('pause')).status).toBe(503);
  ok(await orphaned.rule('abort'));
  for (const { id } of [stalled, orphaned]) expect((await world.anyone.view(id)).status).toBe('cancelled');
});

test('past the limit of rulings, only an abort is taken', async () => {
  const { rule } = await mastered(world, { turnSeconds: 86_400 });
  for (let made = 0; made < 500; made++) {
    ok(await rule('extend', { seconds: 1 }));
    if (made % 20 === 0) await world.deliver();
  }
  expect(outcome(await rule('pause'))).toBe('409 ruling-limit');
  ok(await rule('abort'));
});

test('allowedVotes limits the votes of any match, and its rematch', async () => {
  const { id, path, players } = await world.match({ game: 'words', allowedVotes: ['pause', 'pause'], title: 'Cup' });
  const { deadline, allowedVotes } = await players[0].view(id);
  expect(allowedVotes).toEqual(['pause']);
  expect(outcome(await players[0].put(`${path}/votes/draw`))).toBe('409 vote-not-allowed');
  expect(outcome(await players[0].put(`${path}/votes/extend`, { seconds: 5, deadline }))).toBe('409 vote-not-allowed');
  for (const kind of ['pause', 'resume']) for (const player of players) ok(await player.put(`${path}/votes/${kind}`));
  ok(await players[0].post(`${path}/resign`));
  expect(ok(await players[0].post(`${path}/rematch`))).toMatchObject({ allowedVotes, title: 'Cup' });

  const none = await world.match({ game: 'words', allowedVotes: [] });
  expect(outcome(await none.players[0].put(`${none.path}/votes/pause`))).toBe('409 vote-not-allowed');
});

test("a backend rules in its own matches, and in nobody else's", async () => {
  const backend = world.caller(KEY);
  const { id } = ok(
    await backend.post('/v1/service/matches', { game: 'words', seats: 2, players: [], gameMaster: true }),
  );
  const players = [await world.player(), await world.player()];
  for (const player of players) ok(await player.post(`/v1/matches/${id}/join`));
  const amendment = { seat: 0, word: 'fixed' };
  ok(await backend.post(`/v1/service/matches/${id}/rulings`, { type: 'amend', amendment }));
  expect(await logOf(backend, `/v1/service/matches/${id}`)).toMatchObject([{ amendment }]);
  expect(outcome(await players[0].post(`/v1/matches/${id}/rulings`, { type: 'pause' }))).toBe('403 not-game-master');
  expect(await players[0].view(id)).toMatchObject({ gameMasterId: null, rulingCount: 1 });

  const theirs = await mastered(world);
  ok(await theirs.rule('amend', { amendment }));
  expect(outcome(await backend.post(`/v1/service/matches/${theirs.id}/rulings`, { type: 'pause' }))).toBe(
    '403 not-game-master',
  );
  expect((await logOf(backend, `/v1/service/matches/${theirs.id}`))[0].amendment).toBeUndefined();
});

test.each(FAULTS)(
  'after a %s any write of a ruling, the log and the clock agree, and a retry rules once',
  async (fault) => {
    const writes = await atEachWrite(fault, async (intercept) => {
      const { id, path, rule } = await mastered(world);
      const key = keyed();
      await rule('extend', { seconds: 600 }, { ...key, ...another(world, intercept) });
      expect(await timeLeft(id)).toBeCloseTo(MINUTE + 10 * MINUTE * (await logOf(world.anyone, path)).length, -3);
      ok(await rule('extend', { seconds: 600 }, key));
      expect([await logOf(world.anyone, path), Math.round((await timeLeft(id)) / MINUTE)]).toEqual([
        [expect.anything()],
        11,
      ]);
    });
    expect(writes).toBeGreaterThan(2);
  },
);
