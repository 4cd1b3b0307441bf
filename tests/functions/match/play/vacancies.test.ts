import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import werewolf from '../../../../examples/werewolf.ts';
import { MINUTE } from '../../../../functions/platform/clock.ts';
import { allSay, handOver } from '../../../support/campaigns.ts';
import { another } from '../../../support/faults.ts';
import { say, words } from '../../../support/games.ts';
import { toDeadline, village } from '../../../support/hosted-games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld({ games: [words, werewolf] });
});

const start = (settings) => world.match({ game: 'words', seats: 3, options: { turns: 20 }, ...settings });
const vacantIn = async (id) =>
  (await world.anyone.view(id)).players.flatMap(({ seat, vacant }) => (vacant ? seat : []));
const listed = async (status, caller = world.anyone, more = '') =>
  ok(await caller.get(`/v1/matches?status=${status}${more}`)).items.map(({ id }) => id);

test('a seat is offered and taken back, and repeating either changes nothing', async () => {
  const { id, path, players } = await start();
  for (const _ of [1, 2]) expect(ok(await players[1].put(`${path}/vacancy`)).players[1].vacant).toBe(true);
  expect([await listed('vacant'), await listed('active')]).toEqual([[id], [id]]);
  for (const _ of [1, 2]) expect(ok(await players[1].delete(`${path}/vacancy`)).players[1].vacant).toBe(false);
  expect([await listed('vacant'), await listed('active')]).toEqual([[], [id]]);
  expect(outcome(await (await world.player()).put(`${path}/vacancy`))).toBe('403 not-seated');
});

test('the turn of the offer waits for the seat, later ones play its default move at once, and the replay verifies', async () => {
  const { id, path, players } = await start({ options: { turns: 3 } });
  const [ada, bo, cy] = players;
  ok(await cy.put(`${path}/vacancy`));
  await allSay(id, [ada, bo]);
  expect((await ada.view(id)).turn).toBe(1);
  await toDeadline(world, id);
  await allSay(id, [ada, bo]);
  expect((await ada.view(id)).lastTurn).toMatchObject({
    turn: 2,
    trigger: 'ready',
    vacant: [2],
    moves: [{}, {}, { source: 'default', move: say('nothing') }],
  });
  await allSay(id, [ada, bo]);
  expect(await vacantIn(id)).toEqual([]);
  expect(await listed('vacant')).toEqual([]);
  const replay = ok(await ada.get(`${path}/replay`));
  expect([replay.formatVersion, verifyReplay(replay, [words]).valid]).toEqual([3, true]);
  delete replay.turns[2].vacant;
  expect(verifyReplay(replay, [words])).toMatchObject({ valid: false, turn: 2 });
});

test('one person alone cannot race through the match while a seat is vacant', async () => {
  const { id, path, players } = await start({ seats: 2, onMissedLimit: 'substitute' });
  ok(await players[1].put(`${path}/vacancy`));
  await toDeadline(world, id);
  await allSay(id, [players[0]]);
  expect((await players[0].view(id)).turn).toBe(2);
});

test('reaching the limit offers the seat, with the default move and no bot, until its player moves', async () => {
  const { id, players } = await start({ onMissedLimit: 'substitute', missedTurnLimit: 2 });
  for (const expected of [[], [2]]) {
    await allSay(id, players.slice(0, 2));
    await toDeadline(world, id);
    expect(await vacantIn(id)).toEqual(expected);
  }
  const view = await players[2].view(id);
  expect(view.players[2]).toMatchObject({ status: 'playing', away: false, missedTurns: 2 });
  expect(view.lastTurn.moves[2].source).toBe('default');

  ok(await players[2].move(id, 3, say('back'), { ready: false }, another(world)));
  expect(await vacantIn(id)).toEqual([]);
  await allSay(id, players.slice(0, 2));
  expect((await players[2].view(id)).turn, 'the turn waits for their draft').toBe(3);
  await allSay(id, [players[2]]);
  expect((await players[2].view(id)).players[2]).toMatchObject({ vacant: false, missedTurns: 0 });
});

test('a bot that stands in goes on playing an offered seat, and stops for the newcomer', async () => {
  const match = await start({ seats: 4, bots: 1, onMissedLimit: 'bot', missedTurnLimit: 1 });
  const { id, path, players } = match;
  await allSay(id, players.slice(0, 2));
  await toDeadline(world, id);
  ok(await players[2].put(`${path}/vacancy`));
  await allSay(id, players.slice(0, 2));
  expect((await players[0].view(id)).lastTurn).toMatchObject({ turn: 2, moves: [{}, {}, { source: 'bot' }, {}] });
  const substitute = await handOver(world, match, players[2]);
  await allSay(id, players.slice(0, 2));
  expect(await substitute.view(id)).toMatchObject({ turn: 3, players: [{}, {}, { away: false }, { vacant: false }] });
});

test('taking back an offer makes the open turn wait for the seat again', async () => {
  const { id, path, players } = await start();
  ok(await players[2].put(`${path}/vacancy`));
  await toDeadline(world, id);
  ok(await players[2].delete(`${path}/vacancy`));
  await allSay(id, players.slice(0, 2));
  expect((await players[0].view(id)).turn).toBe(2);
  await allSay(id, [players[2]]);
  expect((await players[0].view(id)).turn).toBe(3);
});

test('a move in a secret turn counts, and leaves the offer standing, since its end would show who moves', async () => {
  const { id, path, wolves, villagers } = await village(world);
  const [wolf] = wolves;
  ok(await wolf.put(`${path}/vacancy`));
  const before = await villagers[0].view(id);
  ok(await wolf.move(id, 1, { seat: villagers[1].seat }));
  expect(await villagers[0].view(id)).toEqual(before);
  await toDeadline(world, id);
  expect((await wolf.view(id)).lastTurn.moves).toMatchObject([{ source: 'player' }]);
  expect(await vacantIn(id)).toEqual([wolf.seat]);
});

test('a vacant seat has no vote, so the others can decide without it', async () => {
  const { id, path, players } = await start();
  for (const player of players.slice(0, 2)) ok(await player.put(`${path}/votes/draw`));
  ok(await players[2].put(`${path}/vacancy`));
  expect((await world.anyone.view(id)).result.reason).toBe('agreed-draw');

  const other = await start();
  ok(await other.players[0].put(`${other.path}/vacancy`));
  expect(outcome(await other.players[0].put(`${other.path}/votes/pause`))).toBe('409 no-vote');
});

test('a seat that resigns is on offer no more', async () => {
  const { id, path, players } = await start();
  ok(await players[1].put(`${path}/vacancy`));
  ok(await players[1].post(`${path}/resign`));
  expect(await vacantIn(id)).toEqual([]);
  expect(outcome(await players[1].put(`${path}/vacancy`))).toBe('409 not-playing');
});

test('a newcomer cannot pass the seat on within the turn, which would restart its clock again', async () => {
  const match = await start();
  const substitute = await handOver(world, match, match.players[0]);
  expect(outcome(await substitute.put(`${match.path}/vacancy`))).toBe('409 seat-just-taken');
  await toDeadline(world, match.id);
  ok(await substitute.put(`${match.path}/vacancy`));
});

test.each([
  ['substitute', { status: 'playing', vacant: true, playerId: null }],
  ['forfeit', { status: 'resigned', vacant: false }],
])('with onMissedLimit %s, a deleted account leaves its seat as %o', async (onMissedLimit, seat) => {
  const { id, players } = await start({ onMissedLimit });
  ok(await players[1].delete('/v1/me'));
  await world.pass(MINUTE / 2);
  expect((await players[0].view(id)).players[1]).toMatchObject(seat);
});

test('the list of vacant seats leaves out private matches, other games and blocks, and `active` pages through both kinds', async () => {
  const ids = [];
  for (const isOffered of [true, false, false, true, true, false, true]) {
    const { id, path, players } = await start();
    if (isOffered) ok(await players[0].put(`${path}/vacancy`));
    ids.unshift(id);
  }
  const hidden = await start({ visibility: 'private' });
  ok(await hidden.players[0].put(`${hidden.path}/vacancy`));
  const vacant = [0, 2, 3, 6].map((index) => ids[index]);
  expect(await listed('vacant')).toEqual(vacant);
  expect(await listed('vacant', world.anyone, '&game=werewolf')).toEqual([]);

  const paged = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = ok(await world.anyone.get(`/v1/matches?status=active&limit=2${cursor && `&cursor=${cursor}`}`));
    paged.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  expect(paged).toEqual(ids);

  const visitor = await world.player();
  ok(await visitor.put(`/v1/me/blocks/${(await visitor.view(ids[0])).players[1].playerId}`));
  expect(await listed('vacant', visitor)).toEqual(vacant.slice(1));
});
