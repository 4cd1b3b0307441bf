import { beforeEach, expect, test } from 'vitest';
import werewolf from '../../../../examples/werewolf.ts';
import { abortAnyMatch } from '../../../../functions/match/lobby/abort.ts';
import { DAY, MINUTE } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { words } from '../../../support/games.ts';
import { chatOf, toDeadline, village } from '../../../support/hosted-games.ts';
import { newMail, notifyingWorld, subscribe } from '../../../support/notifications.ts';
import { following } from '../../../support/sockets.ts';
import { textOf } from '../../../support/store.ts';
import { ok } from '../../../support/world.ts';

const SIGNAL = 'seat 3 is the wolf';
const quiet = { ...words, id: 'quiet', talk: () => ({ rooms: {}, whispers: [] }) };

let world;
beforeEach(async () => {
  world = await notifyingWorld({ live: true, games: [werewolf, quiet, words] });
});

const rename = (player, name = SIGNAL, instance = {}) => player.patch('/v1/me', { name }, instance);
const namesIn = async (id) => (await world.anyone.view(id)).players.map(({ name }) => name);

test("a dead seer's new name reaches no view, ETag, push, mail or list of blocks until the end", async () => {
  const { id, path, seer, wolves, villagers } = await village(world, { turnSeconds: 86_400 });
  const [living] = villagers;
  await subscribe(world, living, 'living@example.com');
  for (const wolf of wolves) ok(await wolf.move(id, 1, { seat: seer.seat }));
  await toDeadline(world, id);
  await newMail(world);
  ok(await living.put(`/v1/me/blocks/${seer.id}`));
  const socket = await following(world, living, id);
  const etag = async () => (await living.get(path)).headers.get('etag');
  const before = await etag();

  for (const name of ['Listen', SIGNAL]) expect(ok(await rename(seer, name)).name).toBe(name);
  expect([socket.take(), await etag()]).toEqual([[], before]);
  const blockedName = async () => ok(await living.get('/v1/me/blocks')).items[0].name;
  expect(await blockedName()).toBe(seer.name);
  ok(await villagers[1].post(`${path}/chat`, { text: 'Who did it?' }));
  await world.pass(DAY - MINUTE);
  expect(world.mail.map(({ text }) => text).join()).toContain(`The wolves ate ${seer.name}`);
  expect(JSON.stringify([world.mail, socket.take()])).not.toContain(SIGNAL);

  await abortAnyMatch(world.services, id);
  expect([(await namesIn(id))[seer.seat], await blockedName()]).toEqual([SIGNAL, SIGNAL]);
});

test.each([2, 3])('each match of %i shows the names that it started with, in its chat too', async (seats) => {
  const first = await world.match({ game: 'quiet', seats });
  const [ada, ...others] = first.players;
  ok(await ada.post(`${first.path}/chat`, { text: 'Hello' }));
  const open = async (game) => ok(await ada.post('/v1/matches', { game, seats })).id;
  const [second, plain] = [await open('quiet'), await open('words')];
  ok(await rename(ada, 'Second'));
  for (const id of [second, plain]) for (const other of others) ok(await other.post(`/v1/matches/${id}/join`));
  const socket = await following(world, others[0], plain);
  ok(await rename(ada, 'Third'));

  const shown = await Promise.all([first.id, second, plain].map(namesIn));
  expect(shown.map(([name]) => name)).toEqual(['Player 0', 'Second', 'Third']);
  expect(socket.take()).toMatchObject([{ match: { players: { 0: { name: 'Third' } } } }]);
  expect(await chatOf(others[0], first.path)).toMatchObject([{ name: 'Player 0' }]);
});

test('someone who wrote in the lobby and left cannot speak through the name on that message', async () => {
  const [ada, bo, cy] = [await world.player('Ada'), await world.player('Bo'), await world.player('Cy')];
  const path = `/v1/matches/${ok(await ada.post('/v1/matches', { game: 'quiet', seats: 3 })).id}`;
  for (const [action, body] of [['join'], ['chat', { text: 'Hello' }], ['leave']])
    ok(await bo.post(`${path}/${action}`, body));
  ok(await cy.post(`${path}/join`));
  ok(await ada.post(`${path}/start`));
  ok(await rename(bo));
  expect(await chatOf(ada, path)).toMatchObject([{ playerId: bo.id, name: 'A player who left' }]);
});

test('deleting an account erases its fixed name from the match, and from every item', async () => {
  const { id, players } = await world.match({ game: 'quiet', seats: 3 });
  ok(await rename(players[1]));
  expect((await namesIn(id))[1]).toBe('Player 1');
  ok(await players[1].delete('/v1/me'));
  expect((await namesIn(id))[1]).toBeNull();
  await world.pass(2 * MINUTE);
  expect(textOf(await world.dump())).not.toMatch(new RegExp(`Player 1|${SIGNAL}`));
});

test.each(FAULTS)('after a %s any write of a rename, the name is still fixed', async (fault) => {
  const writes = await atEachWrite(fault, async (intercept) => {
    const { id, players } = await world.match({ game: 'quiet', seats: 3, turnSeconds: 86_400 });
    await rename(players[0], SIGNAL, another(world, intercept));
    await world.pass(2 * MINUTE);
    expect((await namesIn(id))[0]).toBe('Player 0');
  });
  expect(writes).toBeGreaterThan(1);
});
