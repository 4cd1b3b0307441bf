import { beforeEach, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld(withWords());
});

const send = (player, wish, extra) => player.post('/v1/quick-match', { game: 'words', seats: 4, ...wish }, extra);
const ask = async (player, wish, extra) => ok(await send(player, wish, extra));
const newcomerAsks = async (wish) => ask(await world.player(), wish);
const matchesOf = async (player) => ok(await player.get('/v1/me/matches')).items;

test.each([
  ['one process', () => ({})],
  ['a process each', () => another(world)],
])('twenty who ask at once for four seats make five full matches, through %s', async (_, host) => {
  const players = await Promise.all(Array.from({ length: 20 }, () => world.player()));
  const replies = await Promise.all(players.map((player) => ask(player, { botsAfterSeconds: 30 }, host())));
  const matches = await Promise.all([...new Set(replies.map(({ id }) => id))].map(world.anyone.view));
  expect(matches).toMatchObject(Array(5).fill({ status: 'active', bots: 0 }));
  const seated = matches.flatMap((match) => match.players.map(({ playerId }) => playerId));
  expect(seated.sort()).toEqual(players.map(({ id }) => id).sort());
  for (const player of players) expect(await matchesOf(player)).toHaveLength(1);
});

test('bots take the free seats when the wait ends, with no request and no sweep', async () => {
  const { id, botsAt } = await newcomerAsks({ botsAfterSeconds: 20 });
  await newcomerAsks({ botsAfterSeconds: 60 });
  world.clock.jump(Date.parse(botsAt) - world.clock.now() - 2);
  await world.deliver();
  expect(await world.anyone.view(id)).toMatchObject({ status: 'waiting', botsAt });
  world.clock.jump(1);
  await world.deliver();
  world.clock.jump(10 * SECOND);
  const deadline = new Date(Date.parse(botsAt) + MINUTE).toISOString();
  expect(await world.anyone.view(id)).toMatchObject({ status: 'active', seats: 4, bots: 2, botsAt: null, deadline });
});

test('the sweep brings the bots when the wake-up is lost', async () => {
  const { id } = await newcomerAsks({ botsAfterSeconds: 20 });
  world.queue = [];
  await world.pass(20 * SECOND);
  expect(await world.anyone.view(id)).toMatchObject({ status: 'active', bots: 3 });
});

test('nobody waits for longer than they chose', async () => {
  const { id } = await newcomerAsks({ botsAfterSeconds: 600 });
  const hurried = await newcomerAsks({ botsAfterSeconds: 5 });
  expect([hurried.id, Date.parse(hurried.botsAt)]).toEqual([id, world.clock.now() + 5 * SECOND]);
  expect(await newcomerAsks({ botsAfterSeconds: 0 })).toMatchObject({ id, status: 'active', bots: 1 });
  expect(await newcomerAsks({ botsAfterSeconds: 0 })).toMatchObject({ status: 'active', bots: 3 });
});

test('only those who ask for the same match meet, with defaults filled in', async () => {
  const wishes = [
    {},
    { seats: 3 },
    { turnSeconds: 30 },
    { rated: true },
    { botsAfterSeconds: 9 },
    { options: { turns: 9 } },
    { game: 'battle-royale' },
  ];
  const ids = [];
  for (const wish of wishes) ids.push((await newcomerAsks(wish)).id);
  expect(new Set(ids).size).toBe(wishes.length);
  expect((await newcomerAsks({ turnSeconds: 60, options: { turns: 4 }, botsAfterSeconds: null })).id).toBe(ids[0]);
});

test('without bots, a live lobby is cancelled after ten minutes and a slow one waits for days', async () => {
  const live = await newcomerAsks();
  const slow = await newcomerAsks({ turnSeconds: 86_400 });
  world.clock.jump(10 * MINUTE);
  expect((await newcomerAsks()).id).not.toBe(live.id);
  await world.pass(3 * DAY);
  expect((await world.anyone.view(live.id)).status).toBe('cancelled');
  expect((await newcomerAsks({ turnSeconds: 86_400 })).id).toBe(slow.id);
});

test('a double tap takes one seat, and leaving ends the search', async () => {
  const ada = await world.player();
  const [first, second] = await Promise.all([ask(ada, { botsAfterSeconds: 5 }), ask(ada, { botsAfterSeconds: 5 })]);
  expect(second).toMatchObject({ id: first.id, players: [{ playerId: ada.id }] });
  ok(await ada.post(`/v1/matches/${first.id}/leave`));
  await world.pass(MINUTE);
  expect((await ada.view(first.id)).status).toBe('cancelled');
  expect(await newcomerAsks({ botsAfterSeconds: 5 })).toMatchObject({ status: 'waiting', you: { seat: 0 } });
});

test('a player at the limit of open matches is refused, and those who ask beside them are seated', async () => {
  world.restart({ ...withWords(), config: { limits: { openMatches: 1 } } });
  const [busy, ...others] = [await world.player(), await world.player(), await world.player()];
  ok(await busy.post('/v1/matches', { game: 'words', seats: 2 }));
  const replies = await Promise.all([busy, ...others].map((player) => send(player, { seats: 2 })));
  expect(replies.map(outcome)).toEqual(['429 too-many-matches', '200', '200']);
  expect(await matchesOf(others[0])).toMatchObject([{ status: 'active' }]);
});

test('the first to ask cannot kick, start or cancel', async () => {
  const [ada, bo] = [await world.player(), await world.player()];
  await ask(ada);
  const { id, hostId } = await ask(bo);
  expect(hostId).toBeNull();
  for (const [action, body] of [['kick', { playerId: bo.id }], ['start'], ['cancel']]) {
    expect(outcome(await ada.post(`/v1/matches/${id}/${action}`, body))).toBe('403 not-host');
  }
});

test.each(
  FAULTS.flatMap((fault) => [
    [fault, 'first'],
    [fault, 'last'],
  ]),
)('after a %s any write by the %s to ask, a retry with the same key leaves one full match', async (fault, turn) => {
  const writes = await atEachWrite(fault, async (intercept) => {
    const [ada, bo] = [await world.player(), await world.player()];
    const headers = { 'Idempotency-Key': 'once' };
    if (turn === 'last') await ask(bo, { seats: 2 });
    await send(ada, { seats: 2 }, { headers, ...another(world, intercept) });
    if (turn === 'first') await ask(bo, { seats: 2 });
    const { id } = await ask(ada, { seats: 2 }, { headers });
    for (const player of [ada, bo]) expect(await matchesOf(player)).toMatchObject([{ id, status: 'active' }]);
  });
  expect(writes).toBeGreaterThan(4);
});

test.each([
  [{ game: 'chess' }, 'game'],
  [{ seats: 1 }, 'seats'],
  [{ botsAfterSeconds: -1 }, 'botsAfterSeconds'],
  [{ rated: true, botsAfterSeconds: 5 }, 'botsAfterSeconds'],
  [{ options: { turns: 0 } }, 'options.turns'],
  [{ bots: 2 }, 'bots'],
])('%j is refused by name, and changes nothing', async (wish, path) => {
  const ada = await world.player();
  const before = await world.dump();
  expect((await send(ada, wish)).body).toMatchObject({ status: 422, errors: [{ path }] });
  expect(await world.dump()).toEqual(before);
});
