import { beforeEach, expect, test } from 'vitest';
import { countOnce } from '../../../../functions/features/ratings/ratings.ts';
import { DAY } from '../../../../functions/platform/clock.ts';
import { newId } from '../../../../functions/platform/ids.ts';
import { withWords, words } from '../../../support/games.ts';
import { playThrough, seated } from '../../../support/records.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
let ada;
let bo;
let cy;
beforeEach(async () => {
  world = await createWorld(withWords());
  [ada, bo, cy] = [await world.player('Ada'), await world.player('Bo'), await world.player('Cy')];
});

const scoreOf = async (player, other) => ok(await player.get(`/v1/me/opponents/${other.id}`));
const historyOf = async ({ id }) => ok(await world.anyone.get(`/v1/players/${id}/rating-history`)).items;

test('the score counts who ranked higher, at tables of any size, before and after the matches are filed', async () => {
  const crowd = await Promise.all(Array.from({ length: 8 }, () => world.player()));
  for (const players of [
    [ada, bo],
    [cy, ada, bo],
    [...crowd, bo, ada],
    [ada, cy],
    [ada, ...crowd],
  ])
    await playThrough(players);
  const { path } = await seated([ada, bo]);
  for (const player of [ada, bo]) ok(await player.put(`${path}/votes/draw`));
  await seated([ada, bo]);
  for (let pass = 0; pass < 2; pass++) {
    expect(await scoreOf(ada, bo)).toEqual({ wins: 2, losses: 1, draws: 1 });
    expect(await scoreOf(bo, ada)).toEqual({ wins: 1, losses: 2, draws: 1 });
  }
  expect(await scoreOf(ada, ada)).toEqual({ wins: 0, losses: 0, draws: 0 });
});

test('teammates have no score against each other', async () => {
  const teams = { ranks: [1, 1, 3], winners: [0, 1], draw: false, reason: 'team', teams: [[0, 1], [2]] };
  world.restart(withWords({ ...words, result: (state) => words.result(state) && teams }));
  await playThrough([ada, bo, cy]);
  expect([await scoreOf(ada, bo), await scoreOf(ada, cy)]).toEqual([
    { wins: 0, losses: 0, draws: 0 },
    { wins: 1, losses: 0, draws: 0 },
  ]);
});

test('recent opponents are those of matches that began, newest first, without the blocked and the deleted', async () => {
  const [blocked, deleted, inLobby] = [await world.player(), await world.player(), await world.player()];
  ok(await bo.patch('/v1/me', { handle: 'bobo' }));
  await playThrough([ada, cy, blocked, deleted]);
  await playThrough([ada, cy], { bots: 1 });
  await world.pass();
  await seated([ada, bo]);
  await seated([ada, inLobby], { seats: 3 });
  ok(await ada.put(`/v1/me/blocks/${blocked.id}`));
  ok(await deleted.delete('/v1/me'));
  expect(ok(await ada.get('/v1/me/opponents')).items).toEqual([
    { id: bo.id, name: 'Bo', handle: 'bobo' },
    { id: cy.id, name: 'Cy', handle: null },
  ]);
});

test('a profile lists the last ten public matches that have finished, with no state or code', async () => {
  const ids = [];
  for (let count = 0; count < 11; count++) ids.unshift((await playThrough([ada, bo])).id);
  await playThrough([ada, bo], { visibility: 'private' });
  await seated([ada, bo]);
  await world.pass();
  const { items } = ok(await cy.get(`/v1/players/${ada.id}/matches`));
  expect(items).toMatchObject(ids.slice(0, 10).map((id) => ({ id, state: null, you: null, result: { winners: [0] } })));
  expect(items[0].inviteCode).toBeUndefined();
});

test('a rating has a point for each match', async () => {
  expect(await historyOf(ada)).toEqual([]);
  for (const players of [
    [ada, bo],
    [bo, ada],
  ]) {
    await playThrough(players, { rated: true });
    await world.pass(DAY);
  }
  const [{ game, points }] = await historyOf(ada);
  expect([game, ...points.map(({ rating }) => rating)]).toEqual(['words', 1138, 1045]);
  expect(Math.round((Date.parse(points[1].at) - Date.parse(points[0].at)) / DAY)).toBe(1);
});

test('a long history is thinned evenly, and keeps its first and its last point', async () => {
  for (let day = 0; day < 300; day++) {
    await countOnce(world.services, { playerId: ada.id, game: 'words', matchId: newId() }, () => ({
      mu: 0,
      sigma: 0,
      rating: day,
    }));
    world.clock.jump(DAY);
  }
  const days = (await historyOf(ada))[0].points.map(({ rating }) => rating);
  expect([days.length, days[0], days.at(-1)]).toEqual([48, 0, 299]);
  expect(Math.max(...days.slice(1).map((day, index) => day - days[index]))).toBeLessThanOrEqual(13);
});

test.each(['players/ID', 'players/ID/matches', 'players/ID/rating-history', 'me/opponents/ID'])(
  '%s is not found for a deleted player',
  async (path) => {
    await playThrough([ada, bo], { rated: true });
    ok(await bo.delete('/v1/me'));
    expect(outcome(await ada.get(`/v1/${path.replace('ID', bo.id)}`))).toBe('404 player-not-found');
  },
);
