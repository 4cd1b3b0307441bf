import { beforeEach, expect, test } from 'vitest';
import werewolf from '../../../../examples/werewolf.ts';
import { wake } from '../../../../functions/app/resolver.ts';
import { ratingOf } from '../../../../functions/features/ratings/model.ts';
import { countOnce, ratingKey } from '../../../../functions/features/ratings/ratings.ts';
import { ballotKey } from '../../../../functions/match/ballot/ballot-store.ts';
import { HOUR } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { say, words } from '../../../support/games.ts';
import { toDeadline, village } from '../../../support/hosted-games.ts';
import { createWorld, ok } from '../../../support/world.ts';

// In `words`, seat 0 wins if both seats stay. Between new players, a win gives 1138 and a loss 927.

const KEY = 'k'.repeat(32);

let world;
beforeEach(async () => {
  world = await createWorld({ games: [words, werewolf], serviceKeys: async () => KEY });
});

const shown = async ({ id }, game = 'words') => ok(await world.anyone.get(`/v1/players/${id}`)).ratings[game];
const ratings = (players, game) => Promise.all(players.map(async (player) => (await shown(player, game))?.rating));
const changesIn = async ({ id }) => (await world.anyone.view(id)).players.map(({ ratingChange }) => ratingChange);

async function play({ id }, players) {
  const { turn } = await world.anyone.view(id);
  for (const player of players) ok(await player.move(id, turn, say('yes')));
}

async function playOut(match, players) {
  while ((await world.anyone.view(match.id)).status === 'active') await play(match, players);
}

/** A rated duel, after its first turn. */
async function duel(settings) {
  const match = await world.match({ game: 'words', rated: true, missedTurnLimit: null, ...settings });
  await play(match, match.players);
  return match;
}

async function handOver({ path }, from, to) {
  const substitute = to ?? (await world.player());
  ok(await from.put(`${path}/vacancy`));
  ok(await substitute.post(`${path}/join`));
  return substitute;
}

/** Makes a player established, at this rating. */
async function establish(player, rating) {
  const skill = { mu: (rating - 1000) / 40 + 15, sigma: 5 };
  for (let count = 0; count < 15; count++) {
    const counted = { playerId: player.id, game: 'words', matchId: `earlier-${count}` };
    await countOnce(world.services, counted, () => ({ ...skill, rating: ratingOf(skill), lineups: [...'abcde'] }));
  }
  return player;
}

test('a substitute who wins gains, and the one who left loses as if they had resigned', async () => {
  const match = await duel();
  const [ada, bo] = match.players;
  const cy = await handOver(match, ada);
  await playOut(match, [cy, bo]);
  await world.pass();
  expect(await ratings([ada, bo, cy])).toEqual([927, 927, 1138]);
  expect(await changesIn(match)).toEqual([138, -73]);
});

test('a substitute who loses keeps their skill, and the match adds no group to their experience', async () => {
  const match = await duel();
  const [ada, bo] = match.players;
  await establish(ada, 1000);
  const cy = await handOver(match, bo);
  await playOut(match, [ada, cy]);
  await world.pass();
  const stored = (player) => world.services.table.get(ratingKey(player.id, 'words'));
  expect(await stored(cy)).toMatchObject({ rating: 1000, mu: 25, sigma: 25 / 3, version: 1, lineups: [] });
  expect((await stored(bo)).lineups).toHaveLength(1);
  expect((await changesIn(match))[1]).toBe(0);
});

test.each(
  Object.entries({
    resigns: async (player, { path }) => ok(await player.post(`${path}/resign`)),
    'leaves the seat vacant': async (player, { path }) => ok(await player.put(`${path}/vacancy`)),
    'is banned': async ({ id }) => ok(await world.caller(KEY).put(`/v1/service/players/${id}/ban`, {})),
  }),
)('a substitute who %s is not rated, and the seat is last', async (_, leave) => {
  const match = await duel();
  const [ada, bo] = match.players;
  const cy = await handOver(match, ada);
  await play(match, [cy, bo]);
  await leave(cy, match);
  await world.pass(HOUR);
  expect(await ratings([ada, bo, cy])).toEqual([927, 1138, undefined]);
  expect(await changesIn(match)).toEqual([0, 138]);
});

test('however often a seat is passed on, only its last holder gains', async () => {
  const match = await duel();
  const [ada, bo] = match.players;
  const cy = await handOver(match, ada);
  await play(match, [cy, bo]);
  const di = await handOver(match, cy);
  await playOut(match, [di, bo]);
  await world.pass();
  expect(await ratings([ada, bo, cy, di])).toEqual([927, 927, undefined, 1138]);
});

test('one whose seat nobody takes is last, though the rules rank them first', async () => {
  const match = await duel();
  ok(await match.players[0].put(`${match.path}/vacancy`));
  await world.pass(HOUR);
  expect((await world.anyone.view(match.id)).result.ranks).toEqual([1, 2]);
  expect(await changesIn(match)).toEqual([-73, 138]);
});

test('handing over a bad set-up costs what resigning does, even if the substitute never moves', async () => {
  const match = await world.match({ game: 'words', rated: true, missedTurnLimit: 1 });
  const [ada, bo] = match.players;
  const cy = await handOver(match, ada);
  await play(match, [bo]);
  await world.pass(HOUR);
  expect(await ratings([ada, bo, cy])).toEqual([927, 1000, undefined]);
});

test('a strong account cannot lend its rating to a seat and lose for free', async () => {
  const match = await duel();
  const [ada, bo] = match.players;
  const champion = await handOver(match, bo, await establish(await world.player(), 2500));
  await playOut(match, [ada, champion]);
  await world.pass();
  expect(await ratings([ada, bo, champion])).toEqual([1138, 927, 2500]);
});

test('taking over won seats leads no higher than the rating of the beaten player', async () => {
  const match = await duel();
  const [ada, bo] = match.players;
  await establish(bo, 1800);
  const picker = await handOver(match, ada, await establish(await world.player(), 1790));
  await playOut(match, [picker, bo]);
  await world.pass();
  expect(await ratings([picker])).toEqual([1800]);
});

test('the first to take a seat that startNow left empty can lose, and nobody is rated for the empty seat', async () => {
  const [ada, bo] = [await world.player(), await world.player()];
  const match = ok(await ada.post('/v1/matches', { game: 'words', seats: 2, rated: true, startNow: true }));
  ok(await bo.post(`/v1/matches/${match.id}/join`));
  await playOut(match, [ada, bo]);
  await world.pass();
  const { items } = ok(await world.anyone.get('/v1/games/words/leaderboard'));
  expect(items.map(({ rating }) => rating)).toEqual([1138, 927]);
  expect(await changesIn(match)).toEqual([138, -73]);
  expect(await world.services.table.get(ratingKey('', 'words'))).toBeUndefined();
});

test('a villager who hands over loses to their team too, and the substitute shares its win', async () => {
  const match = await village(world, { seats: 5, rated: true, missedTurnLimit: null });
  const {
    id,
    seer,
    wolves: [wolf],
    villagers: [leaver, other, victim],
  } = match;
  const substitute = await handOver(match, leaver);
  ok(await wolf.move(id, 1, { seat: victim.seat }));
  ok(await seer.move(id, 1, { seat: wolf.seat }));
  await toDeadline(world, id);
  for (const player of [seer, other, substitute]) ok(await player.move(id, 2, { seat: wolf.seat }));
  await world.pass(HOUR);
  expect(await ratings([leaver, substitute, other, wolf], 'werewolf')).toEqual([866, 1138, 1138, 927]);
});

test('deleting the former holder and the substitute changes nothing for the match', async () => {
  async function changesWhen(areDeleted) {
    const match = await duel({ turnSeconds: 3600 });
    const [ada, bo] = match.players;
    await establish(ada, 1400);
    const cy = await handOver(match, ada, await establish(await world.player(), 1200));
    if (areDeleted) ok(await ada.delete('/v1/me'));
    await world.pass();
    await playOut(match, [cy, bo]);
    if (areDeleted) ok(await cy.delete('/v1/me'));
    // The erasure runs before the rating does.
    world.queue = world.queue.filter(({ pk }) => pk !== ballotKey(match.id).pk);
    await world.deliver();
    const stored = () => Promise.all([ada, cy].map(({ id }) => world.services.table.get(ratingKey(id, 'words'))));
    expect(await changesIn(match)).toEqual([null, null]);
    expect((await stored()).filter(Boolean)).toHaveLength(areDeleted ? 0 : 2);
    await world.pass(HOUR);
    expect((await stored()).filter(Boolean)).toHaveLength(areDeleted ? 0 : 2);
    return changesIn(match);
  }
  expect(await changesWhen(true)).toEqual(await changesWhen(false));
});

test.each(FAULTS)('each holder is counted once, with a %s each write', async (fault) => {
  await atEachWrite(fault, async (intercept) => {
    const match = await duel();
    const [ada, bo] = match.players;
    const cy = await handOver(match, ada);
    await playOut(match, [cy, bo]);
    await wake(another(world, intercept).services, { ...ballotKey(match.id), dueAt: world.clock.now() });
    await world.pass(HOUR);
    expect(await Promise.all([ada, bo, cy].map((player) => shown(player)))).toEqual(
      [927, 927, 1138].map((rating) => ({ rating, matches: 1 })),
    );
    expect(await changesIn(match)).toEqual([138, -73]);
  });
});
