import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { builtInGames } from '../../../../core/index.ts';
import werewolf from '../../../../examples/werewolf.ts';
import { matchKey } from '../../../../functions/match/record/match.ts';
import { DAY, MINUTE } from '../../../../functions/platform/clock.ts';
import { itemIn } from '../../../../functions/store/sqlite/encoding.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

// Release 0.2 stored these items: lobbies on both of its lists, cancelled lobbies, and a night of Werewolf.
const fixture = JSON.parse(readFileSync('tests/fixtures/format-2/lobbies-and-rooms.json', 'utf8'));
const { lobbies, quick, cancelled, village } = fixture;

let world;
let players;
beforeEach(async () => {
  world = await createWorld({ start: fixture.recordedAt, config: fixture.config, games: [...builtInGames, werewolf] });
  for (const item of fixture.items.map(itemIn)) await world.store.put({ ...item, dueShard: item.dueAt && 0 }, []);
  players = fixture.tokens.map((token) => world.caller(token));
});

const listed = async (query = '') => ok(await world.anyone.get(`/v1/matches${query}`));
const idsOf = ({ items }) => items.map(({ id }) => id);

test('the lobbies of both old lists are listed in order beside a new one, and can be joined', async () => {
  const { id } = ok(await players[0].post('/v1/matches', { game: 'battle-royale', seats: 2 }));
  const first = await listed('?limit=3');
  const second = await listed(`?cursor=${first.nextCursor}`);
  expect([...idsOf(first), ...idsOf(second)]).toEqual([id, quick, ...Object.values(lobbies).reverse()]);
  for (const old of Object.values(lobbies)) {
    expect(ok(await players[1].post(`/v1/matches/${old}/join`))).toMatchObject({ status: 'active', turn: 1 });
  }
  expect(idsOf(await listed())).toEqual([id, quick]);
});

test('a lobby that the old release stores during a deploy is listed too, and stays readable to that release', async () => {
  const stored = await world.store.get(matchKey(lobbies.banked));
  await listed();
  await world.store.put(stored, []);
  world.clock.jump(MINUTE);
  expect(idsOf(await listed())).toContain(lobbies.banked);
  expect(await world.store.get(stored)).toEqual({ ...stored, list: 'lobby' });
});

test('a stored match keeps its chat rooms, and who may write in them', async () => {
  const path = `/v1/matches/${village.id}`;
  for (const [seat, player] of players.entries()) {
    expect((await player.view(village.id)).you).toEqual(village.you[seat]);
    const rooms = ok(await player.get(`${path}/chat`)).items.map(({ room }) => room);
    expect(rooms).toEqual(seat === village.wolf ? ['wolves'] : []);
    expect(outcome(await player.post(`${path}/chat`, { text: 'Who is there?' }))).toBe('403 may-not-talk');
  }
});

test('each stored match that was due does what it was due for', async () => {
  await world.pass(11 * MINUTE);
  const told = world.webhooks.filter(({ type }) => type === 'match.cancelled').map(({ data }) => data.matchId);
  expect(told).toEqual([cancelled.unannounced]);
  expect(await players[0].view(quick)).toMatchObject({ bots: 2, status: 'active' });
  expect(await players[0].view(cancelled.announced)).toMatchObject({ status: 'cancelled' });

  await world.pass(15 * DAY);
  for (const id of Object.values(lobbies)) expect(await players[0].view(id)).toMatchObject({ status: 'cancelled' });
  await world.pass(16 * DAY);
  for (const id of Object.values(cancelled))
    expect(outcome(await players[0].get(`/v1/matches/${id}`))).toBe('404 match-not-found');
  expect(world.logs.filter(({ level }) => level === 'error')).toEqual([]);
});
