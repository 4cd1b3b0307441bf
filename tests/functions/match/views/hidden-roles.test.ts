import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/index.ts';
import werewolf from '../../../../examples/werewolf.ts';
import { inspectMatch } from '../../../../functions/features/operations/inspect.ts';
import { HOUR } from '../../../../functions/platform/clock.ts';
import { chatOf, toDeadline, village } from '../../../support/hosted-games.ts';
import { following } from '../../../support/sockets.ts';
import { createWorld, ok, outcome, playATurn } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld({ games: [werewolf], live: true });
});

test('nothing that a villager or a spectator gets changes as the night is played', async () => {
  const { id, path, wolves, seer, villagers } = await village(world);
  const [victim, sleeper] = villagers;
  const sockets = [
    await following(world, sleeper, id, { ready: true }),
    await following(world, undefined, id, { ready: true }),
  ];
  const seen = () =>
    Promise.all([sleeper, world.anyone].map(async (viewer) => (await viewer.get(path)).headers.get('etag')));
  const before = await seen();

  for (const mover of [...wolves, seer]) ok(await mover.move(id, 1, { seat: victim.seat }));
  ok(await wolves[0].post(`${path}/chat`, { room: 'wolves', text: 'Agreed' }));
  expect(await seen()).toEqual(before);
  expect(sockets.flatMap((socket) => socket.take())).toEqual([]);
  expect((await inspectMatch(world.services, id)).players.filter(({ ready }) => ready)).toEqual([]);

  const faces = async (viewer) => (await viewer.view(id)).players.map(({ toMove, ready }) => [toMove, ready]);
  const veiled = Array(7).fill([true, false]);
  expect(await faces(world.anyone)).toEqual(veiled);
  expect(await faces(sleeper)).toEqual(veiled.with(sleeper.seat, [false, false]));
  expect(await faces(seer)).toEqual(veiled.with(seer.seat, [true, true]));
  expect(await seer.view(id)).toMatchObject({ turn: 1, secretTurn: true });

  await toDeadline(world, id);
  const night = async (viewer) => ok(await viewer.get(`${path}/turns/1`));
  expect(await night(sleeper)).toMatchObject({
    trigger: 'deadline',
    moves: [],
    events: [{ type: 'eaten', seat: victim.seat }],
  });
  expect(await night(wolves[0])).toMatchObject({
    moves: [{ seat: wolves[0].seat }],
    events: [{ type: 'hunted' }, {}, {}],
  });
  expect(await seer.view(id)).toMatchObject({ turn: 2, secretTurn: false });
});

test('a secret turn neither counts a miss nor clears one', async () => {
  const { id, wolves, villagers } = await village(world);
  const misses = async () =>
    (await world.anyone.view(id)).players
      .filter(({ status }) => status === 'playing')
      .map(({ missedTurns }) => missedTurns);
  ok(await wolves[0].move(id, 1, { seat: villagers[0].seat }));
  await toDeadline(world, id);
  expect(await misses()).toEqual(Array(6).fill(0));
  await toDeadline(world, id);
  ok(await wolves[0].move(id, 3, { seat: villagers[1].seat }));
  await toDeadline(world, id);
  expect(await misses()).toEqual(Array(5).fill(1));
});

test('with two people, a night in which only bots move runs to its deadline too', async () => {
  for (let match = 0; match < 6; match++) {
    const { id } = await world.match({ game: 'werewolf', seats: 7, bots: 5 });
    expect(await world.anyone.view(id)).toMatchObject({
      turn: 1,
      runsToDeadline: true,
      players: Array(7).fill({ toMove: true, ready: false }),
    });
  }
});

test('rooms follow the rules, and nobody else can tell that a message exists', async () => {
  const { id, path, wolves, villagers } = await village(world);
  const [victim, sleeper] = villagers;
  const post = (player, body, extra) => player.post(`${path}/chat`, { text: 'Hi', ...body }, extra);
  expect((await wolves[0].view(id)).you).toMatchObject({
    rooms: [
      { name: 'all', write: false },
      { name: 'wolves', write: true },
    ],
    mayWhisper: false,
  });
  expect((await sleeper.view(id)).you.rooms).toEqual([{ name: 'all', write: false }]);

  const refusals = [];
  for (const body of [{}, { to: victim.seat }, { room: 'wolves' }, { room: 'nowhere' }, { room: '__proto__' }])
    refusals.push((await post(sleeper, body)).text);
  expect(new Set(refusals).size).toBe(1);
  expect(JSON.parse(refusals[0])).toMatchObject({ status: 403, code: 'may-not-talk' });
  expect(outcome(await post(wolves[0], { room: 'wolves', to: victim.seat }))).toBe('422 invalid-request');

  const socket = await following(world, wolves[1], id);
  const once = { headers: { 'idempotency-key': 'howl' } };
  const howl = ok(await post(wolves[0], { room: 'wolves' }, once));
  expect(socket.take()).toEqual([{ type: 'chat', matchId: id, message: howl }]);
  expect(await chatOf(wolves[1], path)).toEqual([{ ...howl, room: 'wolves' }]);
  expect(await chatOf(wolves[1], path, '?rooms=true')).toEqual([howl]);
  expect(await chatOf(wolves[1], path, '?rooms=false')).toEqual([]);
  expect(ok(await sleeper.get(`${path}/chat?limit=1`))).toEqual({ items: [], nextCursor: null });
  expect(outcome(await sleeper.post(`${path}/chat/${howl.id}/report`, {}))).toBe('404 message-not-found');

  ok(await wolves[0].move(id, 1, { seat: victim.seat }));
  await toDeadline(world, id);
  expect(ok(await post(wolves[0], { room: 'wolves' }, once))).toEqual(howl);
  expect([outcome(await post(sleeper)), outcome(await post(victim))]).toEqual(['201', '403 may-not-talk']);

  await world.pass(HOUR);
  expect([outcome(await post(victim)), outcome(await post(victim, { to: sleeper.seat }))]).toEqual(['201', '201']);
  expect((await chatOf(sleeper, path)).map(({ room }) => room)).toEqual(['all', 'all', 'all']);
  expect(await chatOf(wolves[1], path)).toContainEqual(howl);
});

test("a team's win is a win for all of it, is rated as one, and verifies", async () => {
  const { id, path, players, wolves } = await village(world, { rated: true, missedTurnLimit: null });
  expect(outcome(await wolves[0].put(`${path}/votes/draw`))).toBe('409 no-agreed-draw');
  await playATurn(id, wolves);
  await world.pass(HOUR);
  const pack = wolves.map(({ seat }) => seat);
  const { result } = await world.anyone.view(id);
  expect(result).toMatchObject({ draw: false, winners: pack, teams: [pack, expect.anything()] });

  for (const player of players) {
    const { ratings } = ok(await world.anyone.get(`/v1/players/${player.id}`));
    expect(ratings.werewolf.rating).toBe(wolves.includes(player) ? 1138 : 927);
  }
  const replay = ok(await world.anyone.get(`${path}/replay`));
  expect(replay.turns[1].moves).toHaveLength(3);
  expect(verifyReplay(replay, [werewolf])).toMatchObject({ valid: true, result });
});
