import { describe, expect, test, vi } from 'vitest';
import { builtInGames } from '../../core/games/index.ts';
import { HOUR, MINUTE } from '../../functions/platform/clock.ts';
import { print } from '../../functions/platform/terminal.ts';
import { CACHE_TTL } from '../../functions/platform/ttl-cache.ts';
import { heartbeat } from '../../functions/platform/uptime.ts';
import { abort, ban, extend, list, reports, retry, show, unban } from '../../tools/admin/commands.ts';
import { say, withWords, words } from '../support/games.ts';
import { staffOf } from '../support/staff.ts';
import { createWorld, ok, outcome } from '../support/world.ts';

const faulty = {
  ...words,
  resolve() {
    throw new Error('A bug');
  },
};

/** A process of its own, which by default lacks the rules of the matches. */
const operator = (world, settings = { games: builtInGames }) => staffOf(world, settings);

async function stalledMatch(world) {
  const match = await world.match({ game: 'words' });
  for (const player of match.players) ok(await player.move(match.id, 1, say('sealed')));
  return match;
}

describe('list', () => {
  test('has stalled and overdue matches and no others, and changes nothing', async () => {
    const world = await createWorld(withWords(faulty));
    expect((await list(operator(world))).text).toBe('No match is stalled or overdue.');
    const stalled = await stalledMatch(world);
    const later = await world.match({ game: 'words', turnSeconds: 120 });
    const sooner = await world.match({ game: 'words', turnSeconds: 60 });
    await world.match({ game: 'words', turnSeconds: 3600 });
    world.clock.jump(5 * MINUTE);

    const before = await world.dump();
    const { json, text } = await list(operator(world));
    expect(json).toMatchObject({ stalled: [{ id: stalled.id }], overdue: [{ id: sooner.id }, { id: later.id }] });
    expect(text).toContain(`${stalled.id}  words v1, turn 1: stalled, failures: 1`);
    expect(await world.dump()).toEqual(before);
  });

  test('counts overdue work that is no match', async () => {
    const world = await createWorld();
    await world.services.table.create({ pk: 'x', sk: 'delivery#1', dueAt: world.clock.now() - HOUR });
    expect((await list(operator(world))).json.otherOverdue).toEqual({ delivery: 1 });
  });
});

test('show has the master, the vacant seats, and the players and rules that a match has now', async () => {
  const world = await createWorld({ games: [words] });
  const [master, ada, bo, cy] = await Promise.all(['Max', 'Ada', 'Bo', 'Cy'].map((name) => world.player(name)));
  const { id, inviteCode } = ok(await master.post('/v1/matches', { game: 'words', seats: 2, gameMaster: true }));
  for (const player of [ada, bo]) ok(await player.post(`/v1/matches/${id}/join`, { inviteCode }));
  world.restart({ games: [words, { ...words, rulesVersion: 2, upgrade: (state) => state }] });
  await world.pass(MINUTE);
  for (const player of [ada, bo]) ok(await player.put(`/v1/matches/${id}/vacancy`));
  ok(await cy.post(`/v1/matches/${id}/join`, { inviteCode, seat: 1 }));
  const { text } = await show(operator(world), id);
  expect(text).toContain('rules version 2');
  expect(text.split('\n').slice(-3)).toEqual([
    `Game master: ${master.id} "Max"`,
    `Seat 0: ${ada.id} "Ada", vacant, missed 1`,
    `Seat 1: ${cy.id} "Cy"`,
  ]);
  expect((await retry(operator(world, { games: [words] }), [id])).text).toContain('with version 2 of words');

  const early = ok(await ada.post('/v1/matches', { game: 'words', seats: 2, startNow: true }));
  expect((await show(operator(world), early.id)).text).toMatch(/Seat 1: nobody, vacant$/);
});

test('show says who is ready, and has neither the seed nor a sealed move', async () => {
  const world = await createWorld(withWords());
  const { id, players } = await world.match({ game: 'words' });
  ok(await players[1].move(id, 1, say('sealed')));
  const shown = await show(operator(world), id);
  expect(shown.text).toContain(`Seat 1: ${players[1].id} "Player 1", ready`);
  expect(shown.json).toMatchObject({ status: 'active', turn: 1, deadline: (await players[0].view(id)).deadline });
  const { seed } = (await world.dump()).find((item) => item.seed);
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(`sealed|${seed}`));
  await expect(show(operator(world), 'typo')).rejects.toThrow(/match/);
});

test('after an outage, show has the deadline that the players see, and list says whether the server is up', async () => {
  const world = await createWorld(withWords());
  const { id, players } = await world.match({ game: 'words', turnSeconds: 86_400 });
  const { deadline } = await players[0].view(id);
  await heartbeat(world.services, 0);
  world.clock.jump(HOUR);
  expect((await list(operator(world))).json.isServerUp).toBe(false);
  await heartbeat(world.services, MINUTE);
  expect((await list(operator(world))).json.isServerUp).toBe(true);
  const extended = new Date(Date.parse(deadline) + HOUR).toISOString();
  expect([(await show(operator(world), id)).json.deadline, (await players[0].view(id)).deadline]).toEqual([
    extended,
    extended,
  ]);
});

test('retry fails while the rules are missing or still throw, and with a fix plays the moves that were kept', async () => {
  const world = await createWorld(withWords(faulty));
  const { id, players } = await stalledMatch(world);
  const failure = (words) => ({ failed: true, text: expect.stringContaining(words) });
  expect(await retry(operator(world), [id])).toMatchObject(failure('Give --games FILE with version 1 of words'));
  expect(await retry(operator(world, withWords(faulty)), [id])).toMatchObject(failure('still stalled'));

  expect(await retry(operator(world, withWords()), [])).toMatchObject({ failed: false, json: { resumed: [id] } });
  expect(await players[0].view(id)).toMatchObject({
    status: 'active',
    turn: 2,
    state: { said: [['sealed', 'sealed']] },
  });
});

test('abort cancels a stalled match or a lobby, and leaves a finished match its result', async () => {
  const world = await createWorld(withWords(faulty));
  const { id, players } = await stalledMatch(world);
  const lobby = ok(await players[0].post('/v1/matches', { game: 'battle-royale', seats: 2 }));
  for (const matchId of [id, id, lobby.id]) {
    await abort(operator(world), matchId);
    expect(await players[0].view(matchId)).toMatchObject({ status: 'cancelled', result: null });
  }
  expect((await list(operator(world))).json.stalled).toEqual([]);

  const finished = await world.match();
  ok(await finished.players[0].post(`${finished.path}/resign`));
  await expect(abort(operator(world), finished.id)).rejects.toThrow(/keeps its result/);
});

describe('extend', () => {
  const deadlineOf = async ({ id, players }) => Date.parse((await players[0].view(id)).deadline);

  test('gives each open turn the time once, from now if its deadline passed in the outage', async () => {
    const world = await createWorld(withWords());
    const [passed, ahead, paused] = [
      await world.match({ game: 'words', turnSeconds: 600 }),
      await world.match({ game: 'words', turnSeconds: 86_400 }),
      await world.match({ game: 'words', turnSeconds: 86_400 }),
    ];
    for (const player of paused.players) ok(await player.put(`${paused.path}/votes/pause`));
    const before = await deadlineOf(ahead);
    world.clock.jump(3 * HOUR);

    const now = world.clock.now();
    expect(await extend(operator(world), HOUR, [])).toMatchObject({ text: 'Deadlines extended: 2', failed: false });
    expect([await deadlineOf(passed), await deadlineOf(ahead)]).toEqual([now + HOUR, before + HOUR]);
    ok(await passed.players[0].move(passed.id, 1, say('in time')));
    await world.pass(HOUR);
    expect((await passed.players[0].view(passed.id)).state.said).toEqual([['in time', 'nothing']]);
  });

  test('names the matches that failed, so that only those are tried again', async () => {
    const world = await createWorld(withWords());
    const [failing, other] = [await world.match({ game: 'words' }), await world.match({ game: 'words' })];
    const before = [await deadlineOf(failing), await deadlineOf(other)];
    const intercept = ({ item }, send) =>
      item?.pk === `match#${failing.id}` ? Promise.reject(new Error('Throttled')) : send();
    const { failed, text } = await extend(operator(world, { intercept }), HOUR, []);
    expect([failed, text]).toEqual([
      true,
      expect.stringContaining(`${failing.id}: Cannot use the table. Error: Throttled`),
    ]);

    await extend(operator(world), HOUR, [failing.id, failing.id]);
    expect([await deadlineOf(failing), await deadlineOf(other)]).toEqual(before.map((deadline) => deadline + HOUR));
  });
});

test('a ban reaches a running server within seconds, and can be lifted', async () => {
  const world = await createWorld();
  const ada = await world.player();
  ok(await ada.get('/v1/me'));
  await ban(operator(world), ada.id, { reason: 'Spam' });
  world.clock.jump(CACHE_TTL);
  expect((await ada.get('/v1/me')).body).toMatchObject({ code: 'banned', detail: expect.stringContaining('Spam') });
  await unban(operator(world), ada.id);
  world.clock.jump(CACHE_TTL);
  expect(outcome(await ada.get('/v1/me'))).toBe('200');
});

test("reports come newest first, and a player's text is quoted with its control codes escaped", async () => {
  const world = await createWorld();
  const { path, players } = await world.match();
  for (const text of ['older', 'rude\u202e "words"']) {
    const { id } = ok(await players[0].post(`${path}/chat`, { text }));
    ok(await players[1].post(`${path}/chat/${id}/report`, { reason: 'Abuse' }));
  }
  const { text, json } = await reports(operator(world), 1);
  expect(json).toMatchObject([{ author: { id: players[0].id }, reason: 'Abuse' }]);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  print(text);
  expect(write.mock.calls[0][0]).toContain('said "rude\\u202e \\"words\\""');
});
