import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { allSay, diaries, handOver, mastered } from '../../support/campaigns.ts';
import { exportOf } from '../../support/exports.ts';
import { another, isWrite } from '../../support/faults.ts';
import { say, withWords, words } from '../../support/games.ts';
import { decks } from '../../support/hosted-games.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

const MINUTE = 60_000;

const movesIn = ({ turns }) => turns.map(({ turn, move }) => [turn, move?.say]);

const seedOf = async (world, id) => (await world.store.get({ pk: `match#${id}`, sk: 'match' })).seed;

function expectNone(text, secrets) {
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
}

test("an export has the player's seat, votes, moves and sealed move, and nothing of the other seats", async () => {
  const world = await createWorld(withWords(diaries));
  const { id, path, players, inviteCode } = await world.match({ game: 'words', seats: 4, bots: 1, title: 'Cup' });
  const [ada, bo, cy] = players;
  for (const [seat, player] of players.entries()) ok(await player.move(id, 1, say(`played-by-${seat}`)));
  ok(await ada.move(id, 2, say('sealed-by-0'), { revision: 7, ready: false }));
  ok(await bo.move(id, 2, say('sealed-by-1')));
  ok(await ada.put(`${path}/votes/pause`));
  ok(await cy.put(`${path}/votes/draw`));

  const data = await exportOf(world, ada);
  expect(data.matches).toMatchObject([
    { id, game: 'words', title: 'Cup', role: 'player', host: true, status: 'active', turn: 2 },
  ]);
  expect(data.matches[0].seat).toEqual({
    seat: 0,
    fromTurn: 0,
    toTurn: null,
    vacant: false,
    votes: [{ kind: 'pause' }],
  });
  expect(data.turns).toMatchObject([
    { matchId: id, turn: 1, move: say('played-by-0'), source: 'player', receipt: { ready: true } },
    { turn: 2, resolvedAt: null, move: say('sealed-by-0'), receipt: { revision: 7, ready: false } },
  ]);
  const others = ['-by-1', '-by-2', bo.id, cy.id, bo.name];
  expectNone(data.text, [...others, inviteCode, await seedOf(world, id), ada.token.split('.')[1]]);
});

test('an export needs no rules, and leaves an overdue turn as it is', async () => {
  const world = await createWorld(withWords());
  const { id, players } = await world.match({ game: 'words' });
  await allSay(id, players);
  ok(await players[0].move(id, 2, say('early')));
  world.clock.jump(10 * MINUTE);
  const writes = [];
  for (const games of [[words], [decks]]) {
    world.restart({ games });
    const { app } = another(world, (call, send) => (isWrite(call) ? writes.push(call) : send()));
    const data = ok(await players[0].get('/v1/me/export', { app }));
    expect(data.turns).toMatchObject([{ turn: 1 }, { turn: 2, resolvedAt: null, move: say('early') }]);
  }
  expect(writes).toEqual([]);
});

test('a finished match has its result, a missed turn its default move, and a late move its refusal', async () => {
  const world = await createWorld(withWords());
  const { id, players } = await world.match({ game: 'words', options: { turns: 2 } });
  await world.pass(1.5 * MINUTE);
  expect(outcome(await players[0].move(id, 1, say('late')))).toBe('409 turn-closed');
  await allSay(id, players);
  await world.pass(MINUTE);
  const data = await exportOf(world, players[0]);
  expect(data.matches).toMatchObject([{ id, status: 'finished', result: { winners: [0] } }]);
  expect(data.turns.map(({ source }) => source)).toEqual(['default', 'player']);
  expect(data.refusedMoves).toMatchObject([{ matchId: id, turn: 1, way: 'api', reason: 'turn-closed' }]);
  expect(data.reliability).toMatchObject({ summary: { missed: 1 }, matches: [{ turns: 2, missed: 1 }] });
});

test('large moves are exported while they are sealed, and from a turn that takes several items', async () => {
  const world = await createWorld(withWords());
  const { id, players } = await world.match({ game: 'words', seats: 8 });
  const { moveBytes } = await players[0].view(id);
  const said = players.map(() =>
    randomBytes(moveBytes)
      .toString('base64')
      .slice(0, moveBytes - 20),
  );
  for (const turn of [1, 2, 3]) {
    for (const [seat, player] of players.slice(0, turn === 3 ? 2 : 8).entries())
      ok(await player.move(id, turn, say(said[seat])));
  }
  expect((await world.dump()).some(({ sk }) => sk.startsWith('part#'))).toBe(true);
  const data = await exportOf(world, players[1]);
  expect(movesIn(data)).toEqual([1, 2, 3].map((turn) => [turn, said[1]]));
  expectNone(data.text, [said[0]]);
});

test("a player's edits are exported, and show nothing of whether others edited", async () => {
  const world = await createWorld(withWords());
  const { id, players } = await world.match({ game: 'words' });
  const [ada, bo] = players;
  await allSay(id, players);
  ok(await ada.move(id, 2, say('first'), { ready: false }));
  ok(await ada.move(id, 2, say('second')));
  ok(await bo.move(id, 2, say('only')));
  await allSay(id, players);
  const editsOf = async (player) =>
    (await exportOf(world, player)).turns.map(({ edits }) => edits?.map(({ type }) => type));
  expect(await editsOf(ada)).toEqual([undefined, ['draft', 'move'], undefined]);
  expect(await editsOf(bo)).toEqual([undefined, undefined, undefined]);
});

test('the holders of one seat each get only their own turns', async () => {
  const world = await createWorld(withWords(diaries));
  const match = await world.match({ game: 'words', options: { turns: 9 } });
  const { id, players } = match;
  const [ada, bo] = players;
  await allSay(id, players, 'before');
  ok(await ada.move(id, 2, say('dropped'), { ready: false }));
  const sub = await handOver(world, match, ada);
  ok(await sub.move(id, 2, say('draft'), { ready: false }));
  await allSay(id, [sub, bo], 'after');
  ok(await sub.move(id, 3, say('sealed')));
  ok(await sub.put(`${match.path}/votes/draw`));

  const [former, later] = [await exportOf(world, ada), await exportOf(world, sub)];
  expect(movesIn(former)).toEqual([[1, 'before']]);
  expect(former.matches[0].seat).toEqual({ seat: 0, fromTurn: 0, toTurn: 1, votes: [] });
  expect(movesIn(later)).toEqual([
    [2, 'after'],
    [3, 'sealed'],
  ]);
  expect(later.turns.map(({ edits }) => edits)).toEqual([undefined, undefined]);
  expectNone(later.text, [ada.id, former.sessions[0].id]);

  ok(await bo.post(`${match.path}/resign`));
  await world.pass(MINUTE);
  expect(movesIn(await exportOf(world, ada))).toEqual([[1, 'before']]);
});

test('in a secret turn of a game of teams, an export is the same whoever else has moved', async () => {
  const result = (state) =>
    words.result(state) && {
      ranks: [1, 3, 1, 3],
      winners: [0, 2],
      draw: false,
      reason: 'won',
      teams: [
        [0, 2],
        [1, 3],
      ],
    };
  const world = await createWorld(withWords({ ...diaries, secretTurn: () => true, viewEvent: () => null, result }));
  const { id, players } = await world.match({ game: 'words', seats: 4, options: { turns: 1 } });
  ok(await players[0].move(id, 1, say('mine')));
  const before = await exportOf(world, players[0]);
  ok(await players[2].move(id, 1, say('of-a-teammate')));
  ok(await players[1].move(id, 1, say('of-a-rival')));
  expect(await exportOf(world, players[0])).toEqual(before);
  await world.pass(2 * MINUTE);
  const after = await exportOf(world, players[0]);
  expect([movesIn(after), after.matches[0].result.teams]).toEqual([
    [[1, 'mine']],
    [
      [0, 2],
      [1, 3],
    ],
  ]);
});

test("a player gets their own entry, and not another's", async () => {
  const world = await createWorld({ games: [decks] });
  const [ada, bo] = [await world.player(), await world.player('Bo')];
  const { id, inviteCode } = ok(
    await ada.post('/v1/matches', { game: decks.id, seats: 3, entry: { deck: ['ace', 'of-ada'] } }),
  );
  ok(await bo.post(`/v1/matches/${id}/join`, { inviteCode, entry: { deck: ['ace', 'of-bo'] } }));
  const data = await exportOf(world, bo);
  expect(data.matches).toMatchObject([{ status: 'waiting', host: false, entry: { deck: ['ace', 'of-bo'] } }]);
  expectNone(data.text, ['of-ada']);
});

test("rulings are in their master's export only", async () => {
  const world = await createWorld(withWords(diaries));
  const { id, master, players, rule } = await mastered(world);
  ok(await rule('extend', { seconds: 60, note: 'Take your time' }));
  ok(await rule('amend', { amendment: { seat: 0, word: 'hidden' } }));
  expect(await exportOf(world, master)).toMatchObject({
    matches: [{ id, role: 'master' }],
    turns: [],
    rulings: [
      { matchId: id, type: 'extend', note: 'Take your time' },
      { type: 'amend', amendment: { word: 'hidden' } },
    ],
  });
  expect((await exportOf(world, players[0])).rulings).toEqual([]);
});

test('a lobby that the player left shows no more than that, with what they wrote there', async () => {
  const world = await createWorld();
  const [host, ada] = [await world.player('Host'), await world.player()];
  const { id, inviteCode } = ok(await host.post('/v1/matches', { game: 'battle-royale', seats: 3, title: 'Private' }));
  ok(await ada.post(`/v1/matches/${id}/join`, { inviteCode }));
  ok(await ada.post(`/v1/matches/${id}/chat`, { text: 'Must go' }));
  ok(await ada.post(`/v1/matches/${id}/leave`));
  const data = await exportOf(world, ada);
  expect(data.matches).toEqual([{ id, game: 'battle-royale', createdAt: expect.any(String), role: 'left' }]);
  expect(data.chat).toMatchObject([{ matchId: id, text: 'Must go', to: null, room: 'all' }]);
});

test('a search is exported, and a lobby that a block kept the player out of is not', async () => {
  const world = await createWorld();
  const [ada, bo] = [await world.player(), await world.player('Bo')];
  ok(await bo.put(`/v1/me/blocks/${ada.id}`));
  const search = async (player) => ok(await player.post('/v1/quick-match', { game: 'battle-royale', seats: 2 })).id;
  const [theirs, own] = [await search(bo), await search(ada)];
  const data = await exportOf(world, ada);
  expect(data.matches).toMatchObject([{ id: own, search: { since: expect.any(String) } }]);
  expectNone(data.text, [theirs, bo.id]);
});

test('an anonymous match names nobody through blocks, whispers, reports or its cancellation', async () => {
  const world = await createWorld(withWords());
  const { path, players, rule } = await mastered(world, { anonymous: true });
  const [ada, ...others] = players;
  const { you, players: seats } = ok(await ada.get(path));
  const alias = seats.find(({ seat }) => seat !== you.seat);
  const rude = ok(await others[0].post(`${path}/chat`, { text: 'Rude' }));
  ok(await ada.post(`${path}/chat`, { text: 'Psst', to: alias.seat }));
  ok(await ada.post(`${path}/chat/${rude.id}/report`, { reason: 'Insults' }));
  ok(await ada.put(`/v1/me/blocks/${alias.playerId}`));
  ok(await rule('abort'));
  await world.pass(MINUTE);

  const data = await exportOf(world, ada);
  expect(data).toMatchObject({
    matches: [{ status: 'cancelled', aliases: ['Anonymous 1', you.alias.name] }],
    chat: [{ text: 'Psst', to: alias.seat }],
    reportsMade: [{ messageId: rude.id, reason: 'Insults' }],
    blocks: [{ playerId: alias.playerId, name: alias.name }],
  });
  expectNone(data.text, ['Rude', ...others.map(({ id }) => id.slice(0, 8))]);
});

test('every match is exported once, whether it is open or filed', async () => {
  const world = await createWorld();
  const ada = await world.player();
  const ids = [];
  while (ids.length < 40) {
    const { id } = ok(await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, bots: ids.length % 2 }));
    if (ids.unshift(id) % 3 > 0) ok(await ada.post(`/v1/matches/${id}/${ids.length % 2 ? 'cancel' : 'resign'}`));
  }
  await world.pass(1000);
  expect((await exportOf(world, ada)).matches.map(({ id }) => id)).toEqual(ids);
});
