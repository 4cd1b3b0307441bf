import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import werewolf from '../../../../examples/werewolf.ts';
import { banPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { DAY, HOUR, iso } from '../../../../functions/platform/clock.ts';
import { allSay, diaries, handOver } from '../../../support/campaigns.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { say } from '../../../support/games.ts';
import { chatOf, decks, toDeadline, village } from '../../../support/hosted-games.ts';
import { following } from '../../../support/sockets.ts';
import { textOf } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';
import { timed } from '../ballot/support.ts';

let world;
beforeEach(async () => {
  world = await createWorld({ games: [diaries, werewolf], live: true });
});

const start = (settings) => world.match({ game: 'words', seats: 3, ...settings });
const mine = async (player, query = '') => ok(await player.get(`/v1/me/matches${query}`)).items.map(({ id }) => id);

test("the newcomer gets the seat's view and history, but not the former player's sealed move, which is dropped", async () => {
  const match = await start({ visibility: 'private' });
  const { id, path, players } = match;
  await allSay(id, players, 'dear diary');
  ok(await players[1].move(id, 2, say('sealed'), { revision: 9e12 }));
  const substitute = await handOver(world, match, players[1]);

  const view = await substitute.view(id);
  expect(view).toMatchObject({ state: { diary: ['dear diary'] }, you: { seat: 1, move: null, revision: null } });
  expect(view.players[1]).toMatchObject({ playerId: substitute.id, name: 'Sub', vacant: false, ready: false });
  expect(ok(await substitute.get(`${path}/turns/1`)).moves[1].move).toEqual(say('dear diary'));
  expect(ok(await substitute.get(`${path}/legal-moves`)).items).toHaveLength(2);
  expect(await mine(substitute, '?awaiting=true&order=deadline')).toEqual([id]);

  await allSay(id, [players[0], players[2]]);
  await world.pass(Date.parse(view.deadline) - world.clock.now());
  expect((await substitute.view(id)).state.diary).toEqual(['dear diary', 'nothing']);
  expect(textOf(await world.dump())).not.toContain('sealed');
});

test('from that moment the former player is a spectator, on every route of an instance that had the match cached', async () => {
  const match = await start({ visibility: 'private' });
  const { id, path, players, inviteCode } = match;
  const [, former] = players;
  await allSay(id, players);
  const warm = another(world);
  ok(await former.move(id, 2, say('early'), { ready: false }, warm));
  const { id: messageId } = ok(await players[0].post(`${path}/chat`, { text: 'Hello' }, warm));
  const substitute = await handOver(world, match, former);

  async function expectSpectator(turn) {
    for (const route of ['', '/turns', '/turns/1', '/story']) {
      const spectators = ok(await world.anyone.get(`${path}${route}?inviteCode=${inviteCode}`));
      expect(ok(await former.get(path + route, warm))).toEqual(spectators);
    }
    const refused = [
      former.move(id, turn, say('yes'), {}, warm),
      former.move(id, turn, say('taboo'), {}, warm),
      former.delete(`${path}/turns/${turn}/move`, warm),
      ...['legal-moves', 'prompt', 'chat'].map((route) => former.get(`${path}/${route}`, warm)),
      ...['votes/pause', 'vacancy'].flatMap((route) => [
        former.put(`${path}/${route}`, undefined, warm),
        former.delete(`${path}/${route}`, warm),
      ]),
      ...['resign', 'rematch', `chat/${messageId}/report`].map((route) =>
        former.post(`${path}/${route}`, undefined, warm),
      ),
      former.post(`${path}/chat`, { text: 'Still here' }, warm),
    ];
    expect(new Set((await Promise.all(refused)).map(outcome))).toEqual(new Set(['403 not-seated']));
    expect(outcome(await former.move(id, 1, say('no'), {}, warm))).toBe('409 turn-closed');
    expect(await mine(former)).toEqual([]);
  }
  await expectSpectator(2);
  await allSay(id, [players[0], players[2], substitute], 'later');
  await expectSpectator(3);
});

test("a former player's move that was on its way during the handover is refused", async () => {
  const match = await start();
  const gate = holdAt(({ operation, key }) => operation === 'update' && key.sk === 'ballot');
  const late = match.players[0].move(match.id, 1, say('late'), {}, another(world, gate.intercept));
  await gate.reached;
  const substitute = await handOver(world, match, match.players[0]);
  gate.release();
  expect(outcome(await late)).toBe('403 not-seated');
  expect((await substitute.view(match.id)).you.move).toBeNull();
});

test('a warm move stays one write and no read: at once for the others, and from the next turn for the newcomer', async () => {
  const match = await start();
  const { id, players } = match;
  const substitute = await handOver(world, match, players[0]);
  const calls = [];
  const warm = another(world, (call, send) => calls.push(call.operation) && send());
  async function callsOf(player, turn) {
    ok(await player.move(id, turn, say('draft'), { ready: false }, warm));
    calls.length = 0;
    ok(await player.move(id, turn, say('yes'), {}, warm));
    return [...calls];
  }
  expect(await callsOf(players[1], 1)).toEqual(['update']);
  await allSay(id, [substitute, players[2]]);
  expect(await callsOf(substitute, 2)).toEqual(['update']);
});

test('open sockets change sides with the seat', async () => {
  const { id, path, players } = await start();
  const substitute = await world.player('Sub');
  const [former, newcomer] = [await following(world, players[0], id), await following(world, substitute, id)];
  ok(await players[0].put(`${path}/vacancy`));
  expect(newcomer.take().at(-1).match).toMatchObject({ you: null, players: [{ vacant: true }, {}, {}] });
  former.take();
  ok(await substitute.post(`${path}/join`));
  ok(await players[1].post(`${path}/chat`, { text: 'Welcome' }));
  await allSay(id, [substitute, players[1], players[2]], 'secret');

  const [lost, gained] = [former.take(), newcomer.take()];
  expect(lost.map(({ type, match }) => [type, match.you])).toEqual(Array(2).fill(['match', null]));
  expect(textOf(lost)).not.toContain('secret"');
  expect(gained.map(({ type }) => type)).toEqual(['match', 'chat', 'match']);
  expect(gained.at(-1).match.state.diary).toEqual(['secret']);
});

test('of several who race for a seat, one wins, and one who races for two seats gets one', async () => {
  const { id, path, players } = await start({ seats: 4 });
  ok(await players[0].put(`${path}/vacancy`));
  const racers = await Promise.all([1, 2, 3, 4].map(() => world.player()));
  const replies = await Promise.all(racers.map((racer) => racer.post(`${path}/join`, {}, another(world))));
  expect(replies.map(outcome).sort()).toEqual(['200', ...Array(3).fill('409 match-full')]);
  expect((await Promise.all(racers.map((racer) => mine(racer)))).flat()).toEqual([id]);

  for (const player of players.slice(1, 3)) ok(await player.put(`${path}/vacancy`));
  const greedy = await world.player();
  const both = await Promise.all([1, 2].map((seat) => greedy.post(`${path}/join`, { seat }, another(world))));
  expect(both.map(outcome).sort()).toEqual(['200', '409 seat-held']);
});

test('nobody who holds or has held a seat can take another, or their old one', async () => {
  const match = await start();
  const { id, path, players } = match;
  const substitute = await handOver(world, match, players[0]);
  await toDeadline(world, id);
  for (const player of [substitute, players[1]]) ok(await player.put(`${path}/vacancy`));
  for (const [player, seat] of [[players[0], 0], [players[0], 1], [players[0]], [players[2], 1], [substitute, 1]]) {
    expect(outcome(await player.post(`${path}/join`, { seat }))).toBe('409 seat-held');
  }
  expect(ok(await players[2].post(`${path}/join`)).you.seat).toBe(2);
  expect(ok(await substitute.post(`${path}/join`, { seat: 0 })).you.seat).toBe(0);
  for (const seat of [2, 7])
    expect(outcome(await (await world.player()).post(`${path}/join`, { seat }))).toBe('409 match-full');
});

test('invite codes, kicks, blocks and bans apply', async () => {
  const [host, friend, kicked, blocked, blocker, banned] = await Promise.all(
    Array.from({ length: 6 }, () => world.player()),
  );
  const { id, inviteCode: old } = ok(
    await host.post('/v1/matches', { game: 'words', seats: 2, visibility: 'private' }),
  );
  const path = `/v1/matches/${id}`;
  expect(ok(await kicked.get(`${path}?inviteCode=${old}`)).status).toBe('waiting');
  expect(outcome(await friend.post(`${path}/join`, { inviteCode: old, seat: 1 }))).toBe('422 invalid-request');
  ok(await friend.post(`${path}/join`, { inviteCode: old }));
  const { inviteCode } = ok(await friend.put(`${path}/vacancy`));
  ok(await host.put(`/v1/me/blocks/${blocked.id}`));
  ok(await blocker.put(`/v1/me/blocks/${host.id}`));
  await banPlayer(world.services, banned.id);

  const attempts = [
    kicked.post(`${path}/join`),
    ...[blocked, blocker, banned].map((player) => player.post(`${path}/join`, { inviteCode })),
  ];
  expect((await Promise.all(attempts)).map(outcome)).toEqual([
    '403 invite-required',
    '409 match-full',
    '409 player-blocked',
    '403 banned',
  ]);

  const lobby = ok(await host.post('/v1/matches', { game: 'words', seats: 3 }));
  const other = `/v1/matches/${lobby.id}`;
  for (const [player, route, body] of [
    [kicked, 'join'],
    [host, 'kick', { playerId: kicked.id }],
    [friend, 'join'],
    [host, 'start'],
  ]) {
    ok(await player.post(`${other}/${route}`, body));
  }
  ok(await friend.put(`${other}/vacancy`));
  expect(outcome(await kicked.post(`${other}/join`))).toBe('403 kicked');
});

test('the newcomer gets a whole turn and a full bank, and none of the misses, ban or vacation', async () => {
  const match = await timed(world, {
    seats: 3,
    turnSeconds: 100,
    timeBank: { seconds: 50 },
    vacations: true,
    onMissedLimit: 'substitute',
    missedTurnLimit: 1,
  });
  const { path, players, until, move, clocks } = match;
  for (const seat of [0, 1]) await move(seat);
  await until(150);
  ok(await players[2].put('/v1/me/vacation', { until: iso(world.clock.now() + DAY) }));
  await banPlayer(world.services, players[2].id);
  await until(270);
  players[2] = await world.player('Sub');
  expect(ok(await players[2].post(`${path}/join`)).players[2].vacationUntil).toBeNull();
  expect(await clocks()).toMatchObject({
    turn: 2,
    deadline: 420,
    own: [420, 420, 420],
    banks: [50, 50, 50],
    missed: [0, 0, 0],
  });
  ok(await players[2].put(`${path}/votes/draw`));

  for (const seat of [0, 1]) await move(seat);
  await until(380);
  await move(2);
  expect(await clocks(), 'what the others had drawn is not refunded').toMatchObject({ turn: 3, banks: [30, 30, 40] });
});

test('a handover in a pause gives a whole turn from the resumption', async () => {
  const match = await timed(world, { seats: 3, turnSeconds: 100 });
  await match.until(90);
  await match.vote('pause', [0, 1]);
  match.players[2] = await handOver(world, match, match.players[2]);
  await match.until(200);
  await match.vote('resume', [0, 2]);
  expect((await match.clocks()).deadline).toBe(300);
});

test('a handover in a secret turn gives the same time whether or not the seat has a move', async () => {
  for (const role of ['wolves', 'villagers']) {
    const match = await village(world, { turnSeconds: 3600 });
    const length = Date.parse((await world.anyone.view(match.id)).deadline) - world.clock.now();
    await world.pass(length / 2);
    await handOver(world, match, match[role][0]);
    expect(Date.parse((await world.anyone.view(match.id)).deadline) - world.clock.now()).toBeCloseTo(length, -3);
  }
});

test("the newcomer reads the main room and the seat's rooms, but no earlier whisper", async () => {
  const match = await start();
  const { path, players } = match;
  ok(await players[0].post(`${path}/chat`, { text: 'to all' }));
  ok(await players[0].post(`${path}/chat`, { text: 'from the seat', to: 1 }));
  ok(await players[1].post(`${path}/chat`, { text: 'to the seat', to: 0 }));
  const substitute = await handOver(world, match, players[0]);
  ok(await players[1].post(`${path}/chat`, { text: 'to the newcomer', to: 0 }));
  expect((await chatOf(substitute, path)).map(({ text }) => text)).toEqual(['to all', 'to the newcomer']);
  expect((await chatOf(players[1], path)).map(({ name, seat, to }) => [name, seat, to])).toEqual([
    ['Player 0', 0, null],
    ['Player 0', 0, 1],
    ['Player 1', 1, 0],
    ['Player 1', 1, 0],
  ]);

  const recipients = (await chatOf(players[1], path)).map(({ formerRecipient }) => formerRecipient?.name);
  expect(recipients).toEqual([undefined, undefined, 'Player 0', undefined]);

  const night = await village(world);
  ok(await night.wolves[0].post(`${night.path}/chat`, { text: 'the seer', room: 'wolves' }));
  const wolf = await handOver(world, night, night.wolves[1]);
  expect(await chatOf(wolf, night.path)).toMatchObject([{ text: 'the seer' }]);
  ok(await wolf.patch('/v1/me', { name: 'I am a wolf' }));
  expect(textOf(await night.seer.view(night.id))).not.toContain('I am a wolf');
});

test('the match and its replay say who held a seat in which turns, and the rematch is for those who finished', async () => {
  const match = await start();
  const { id, path, players } = match;
  await allSay(id, players);
  const second = await handOver(world, match, players[1], 'Second');
  await allSay(id, [players[0], second, players[2]]);
  await allSay(id, [players[0], second, players[2]]);
  const third = await handOver(world, match, second, 'Third');
  await allSay(id, [players[0], third, players[2]]);
  ok(await players[1].delete('/v1/me'));

  const holders = [
    { playerId: null, name: null, fromTurn: 0, toTurn: 1 },
    { playerId: second.id, name: 'Second', fromTurn: 2, toTurn: 3 },
    { playerId: third.id, name: 'Third', fromTurn: 4, toTurn: null },
  ];
  const replay = ok(await world.anyone.get(`${path}/replay`));
  for (const shown of [replay, await world.anyone.view(id)]) {
    expect(shown.players.map((player) => player.holders)).toEqual([undefined, holders, undefined]);
    expect(shown.players[1].playerId).toBe(third.id);
  }
  expect(verifyReplay(replay, [diaries]).valid).toBe(true);

  const rematch = ok(await third.post(`${path}/rematch`));
  expect(outcome(await second.post(`/v1/matches/${rematch.id}/join`))).toBe('403 invite-required');
});

test('in an anonymous match each holder has an alias of their own, and only they see their name', async () => {
  const match = await start({ anonymous: true });
  const { id, path, players } = match;
  const [former] = players;
  const { seat } = (await former.view(id)).you;
  const sockets = [await following(world, former, id), await following(world, undefined, id)];
  const substitute = await handOver(world, match, former, 'Newcomer');
  ok(await substitute.post(`${path}/chat`, { text: 'Hello' }));

  const seen = await players[1].view(id);
  expect(seen.players[seat].holders.map(({ name }) => name)).toEqual([
    `Player ${seat + 1}`,
    `Player ${seat + 1} (substitute)`,
  ]);
  expect(new Set(seen.players[seat].holders.map(({ playerId }) => playerId)).size).toBe(2);
  const shown = textOf([seen, await chatOf(players[1], path), sockets[1].take()]);
  for (const secret of [former.id, substitute.id, 'Newcomer']) expect(shown).not.toContain(secret);
  expect(textOf(sockets[0].take().at(-1))).toContain(former.id);

  ok(await players[1].put(`/v1/me/blocks/${seen.players[seat].playerId}`));
  expect(await chatOf(players[1], path)).toEqual([]);
});

test('a seat keeps its entry', async () => {
  world.restart({ games: [decks] });
  const match = await start({ entry: { deck: ['a', 'b'] } });
  ok(await match.players[0].put(`${match.path}/vacancy`));
  const substitute = await world.player();
  expect(outcome(await substitute.post(`${match.path}/join`, { entry: { deck: ['c', 'd'] } }))).toBe(
    '422 invalid-request',
  );
  expect(ok(await substitute.post(`${match.path}/join`)).you.entry.deck).toEqual(['a', 'b']);
});

test("a list that is read during the join does not lose the newcomer's match, so a ban and a deletion reach it", async () => {
  const { id, path, players } = await start();
  ok(await players[0].put(`${path}/vacancy`));
  const substitute = await world.player();
  const gate = holdAt(putOf('ballot'));
  const joined = substitute.post(`${path}/join`, {}, another(world, gate.intercept));
  await gate.reached;
  expect(await mine(substitute)).toEqual([]);
  gate.release();
  ok(await joined);
  expect(await mine(substitute, '?awaiting=true')).toEqual([id]);
  ok(await substitute.delete('/v1/me'));
  expect((await players[1].view(id)).players[0].status).toBe('resigned');
});

test('quick match never seats anyone as a substitute', async () => {
  const request = { game: 'words', seats: 2 };
  const [ada, bo, cy] = await Promise.all([1, 2, 3].map(() => world.player()));
  ok(await ada.post('/v1/quick-match', request));
  const { id } = ok(await bo.post('/v1/quick-match', request));
  ok(await bo.put(`/v1/matches/${id}/vacancy`));
  expect(ok(await cy.post('/v1/quick-match', request)).status).toBe('waiting');
});

test("deleting a match deletes its substitutes' pointers", async () => {
  world.restart({ games: [diaries], config: { retentionDays: 1 } });
  const match = await start({ seats: 2 });
  const substitute = await handOver(world, match, match.players[0]);
  ok(await substitute.post(`${match.path}/resign`));
  await world.pass(DAY + HOUR);
  await world.services.table.deleteExpired(world.clock.now());
  expect(textOf(await world.dump())).not.toContain(match.id);
});

test.each(FAULTS)('after a %s any write of a join, a retry seats the newcomer once', async (fault) => {
  const writes = await atEachWrite(fault, async (intercept) => {
    const { id, path, players } = await start();
    ok(await players[0].put(`${path}/vacancy`));
    const substitute = await world.player();
    await substitute.post(`${path}/join`, {}, world.instance({ games: [diaries], intercept }));
    expect(ok(await substitute.post(`${path}/join`)).players[0].holders).toHaveLength(2);
    expect(await mine(substitute, '?awaiting=true')).toEqual([id]);
  });
  expect(writes).toBeGreaterThan(1);
});
