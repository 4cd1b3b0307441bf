import { ordinal, rate, rating } from 'openskill';
import { beforeEach, expect, test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { ratingKey } from '../../../../functions/features/ratings/ratings.ts';
import { ballotKey } from '../../../../functions/match/ballot/ballot-store.ts';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { deletionKey, updatePlayer } from '../../../../functions/players/players.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok, outcome, playATurn } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld(withWords());
});

const newcomers = (count) => Promise.all(Array.from({ length: count }, (_, index) => world.player(`P${index}`)));
const ratingOf = async ({ id }, game = 'words') => ok(await world.anyone.get(`/v1/players/${id}`)).ratings[game];
const ratingsOf = (players, game) => Promise.all(players.map((player) => ratingOf(player, game)));
const wakeOn = ({ services }, id) => wake(services, { ...ballotKey(id), dueAt: world.clock.now() });
const leaderboard = async (query = '') => ok(await world.anyone.get(`/v1/games/words/leaderboard${query}`));

async function start([host, ...guests], settings) {
  const { id } = ok(
    await host.post('/v1/matches', { game: 'words', seats: guests.length + 1, rated: true, ...settings }),
  );
  for (const guest of guests) ok(await guest.post(`/v1/matches/${id}/join`));
  await playATurn(id, [host, ...guests]);
  return id;
}

/** A finished match whose ratings are still owed. */
async function win(winner, loser, settings) {
  const id = await start([winner, loser], settings);
  expect(ok(await loser.post(`/v1/matches/${id}/resign`)).status).toBe('finished');
  return id;
}

const skillsAfter = (skills, rank) =>
  rate(
    skills.map((skill) => [skill]),
    { rank, limitSigma: true },
  ).flat();
const shown = (skill, matches) => ({ rating: Math.round(1000 + 40 * ordinal(skill)), matches });
const firstWin = skillsAfter([rating(), rating()], [1, 2]);

test('a rated match moves each rating by its rank, and an unrated one moves none', async () => {
  const players = await newcomers(4);
  await win(players[0], players[1], { rated: false });
  await world.pass();
  expect(ok(await world.anyone.get(`/v1/players/${players[0].id}`)).ratings).toEqual({});

  const id = await start(players, { missedTurnLimit: null });
  ok(await players[1].post(`/v1/matches/${id}/resign`));
  await world.pass(HOUR);
  const { ranks } = (await world.anyone.view(id)).result;
  expect(ranks).toEqual([1, 4, 2, 3]);
  const expected = skillsAfter(
    players.map(() => rating()),
    ranks,
  );
  expect(await ratingsOf(players)).toEqual(expected.map((skill) => shown(skill, 1)));
});

test('each game has a rating of its own, and a match starts from the ratings that the last one left', async () => {
  const [ada, bo] = await newcomers(2);
  for (const [winner, loser, game] of [
    [ada, bo, 'words'],
    [bo, ada, 'words'],
    [ada, bo, 'battle-royale'],
  ]) {
    await win(winner, loser, { game });
    await world.pass();
  }
  expect(await ratingsOf([ada, bo])).toEqual(skillsAfter(firstWin, [2, 1]).map((skill) => shown(skill, 2)));
  expect(await ratingsOf([ada, bo], 'battle-royale')).toEqual(firstWin.map((skill) => shown(skill, 1)));
});

test('a resignation, a deadline and a repeated message end one match, and each player is rated once', async () => {
  const players = await newcomers(2);
  const id = await start(players, { missedTurnLimit: 1 });
  ok(await players[0].move(id, 2, { say: 'yes' }));
  const gate = holdAt(putOf('ballot'));
  const resignation = players[1].post(`/v1/matches/${id}/resign`, {}, another(world, gate.intercept));
  await gate.reached;
  world.clock.jump(MINUTE);
  const copies = [1, 2, 3].map(() => wakeOn(another(world), id));
  gate.release();
  await Promise.all([resignation, ...copies]);
  await Promise.all([1, 2, 3].map(() => wakeOn(another(world), id)));
  await world.pass(HOUR);
  expect(await ratingsOf(players)).toEqual(firstWin.map((skill) => shown(skill, 1)));
});

test('when the last two die together, their ratings say draw', async () => {
  const players = await newcomers(2);
  const id = await start(players, { game: 'battle-royale' });
  for (let view = await world.anyone.view(id); !view.result; view = await world.anyone.view(id)) {
    for (const seat of [0, 1]) {
      const { items } = ok(await players[seat].get(`/v1/matches/${id}/legal-moves`));
      ok(await players[seat].move(id, view.turn, items.find(({ type }) => type === 'attack') ?? { type: 'defend' }));
    }
  }
  const { result, state } = await world.anyone.view(id);
  expect([result.draw, ...state.players.map(({ alive }) => alive)]).toEqual([true, false, false]);
  await world.pass();
  const [drawn] = skillsAfter([rating(), rating()], [1, 1]);
  expect(await ratingsOf(players, 'battle-royale')).toEqual([shown(drawn, 1), shown(drawn, 1)]);
});

test.each(FAULTS)('a %s any write of a rating leaves each player rated once, by the same amount', async (fault) => {
  const writes = await atEachWrite(fault, async (intercept) => {
    const [ada, bo] = await newcomers(2);
    await win(ada, bo);
    await world.pass();
    await wakeOn(another(world, intercept), await win(bo, ada));
    await world.pass(HOUR);
    expect(await ratingsOf([ada, bo])).toEqual(skillsAfter(firstWin, [2, 1]).map((skill) => shown(skill, 2)));
    const [latest] = ok(await ada.get('/v1/me/matches')).items;
    expect(latest.players.map(({ ratingChange }) => ratingChange)).toEqual([1078 - 927, 1045 - 1138]);
  });
  // The skills before, a receipt and a rating for each player, and the ballot twice. The same wake-up also files
  // the match and counts it for reliability, in five writes for each player.
  expect(writes).toBe(17);
});

test("all of one player's matches count when they end at the same time, each handled twice", async () => {
  const [ada, ...rivals] = await newcomers(9);
  const ids = [];
  for (const rival of rivals) ids.push(await win(rival, ada));
  await Promise.all([...ids, ...ids].map((id) => wakeOn(another(world), id)));
  await world.pass(HOUR);

  const skill = rivals.reduce((own) => skillsAfter([own, rating()], [2, 1])[0], rating());
  expect(await ratingOf(ada)).toEqual(shown(skill, 8));
  expect((await ratingsOf(rivals)).map(({ matches }) => matches)).toEqual(Array(8).fill(1));
});

test('a resolver that stalls while later matches are rated does not count its own again', async () => {
  const [ada, bo] = await newcomers(2);
  const gate = holdAt(putOf('rating#'));
  const slow = wakeOn(another(world, gate.intercept), await win(ada, bo));
  await gate.reached;
  for (let more = 0; more < 2; more++) {
    await world.pass();
    await win(ada, bo);
  }
  await world.pass();
  const before = await ratingsOf([ada, bo]);
  gate.release();
  await slow;
  expect(before).toMatchObject([{ matches: 3 }, { matches: 3 }]);
  expect(await ratingsOf([ada, bo])).toEqual(before);
});

test('ratings outlast the match that made them', async () => {
  world.restart({ ...withWords(), config: { retentionDays: 1 } });
  const [ada, bo] = await newcomers(2);
  const id = await win(ada, bo);
  await world.pass(2 * DAY);
  expect(outcome(await ada.get(`/v1/matches/${id}`))).toBe('404 match-not-found');
  expect(await ratingOf(ada)).toEqual(shown(firstWin[0], 1));
});

test('deleting an account loses its rated matches, and leaves no rating behind', async () => {
  const [ada, bo] = await newcomers(2);
  await start([ada, bo]);
  ok(await bo.delete('/v1/me'));
  await world.pass(HOUR);
  expect(await leaderboard()).toMatchObject({ items: [{ rank: 1, playerId: ada.id, ...shown(firstWin[0], 1) }] });
  expect(outcome(await world.anyone.get(`/v1/players/${bo.id}`))).toBe('404 player-not-found');
  expect((await world.dump()).filter(({ sk }) => sk.startsWith('rating#'))).toHaveLength(1);
});

async function sixRated() {
  const players = await newcomers(6);
  for (const [winner, loser] of [
    [0, 1],
    [2, 3],
    [4, 5],
    [0, 5],
  ]) {
    await win(players[winner], players[loser]);
    await world.pass();
  }
}

async function inPagesOf(limit) {
  const pages = [await leaderboard(`?limit=${limit}`)];
  while (pages.at(-1).nextCursor) pages.push(await leaderboard(`?limit=${limit}&cursor=${pages.at(-1).nextCursor}`));
  return pages.flatMap((page) => page.items);
}

test('the leaderboard is best first, and equal ratings share a rank across pages', async () => {
  await sixRated();
  const { items } = await leaderboard();
  expect(items.map(({ rank }) => rank)).toEqual([1, 2, 2, 4, 4, 6]);
  expect([items[0].name, items[5].name]).toEqual(['P0', 'P5']);
  for (const limit of [1, 2, 5]) expect(await inPagesOf(limit)).toEqual(items);
});

test.each([
  [[0], [1, 1, 3, 3, 5]],
  [[1], [1, 2, 3, 3, 5]],
  [[2], [1, 2, 3, 3, 5]],
  [
    [1, 2],
    [1, 2, 2, 4],
  ],
])('banned players in rows %j of the leaderboard take no rank, on any page', async (rows, ranks) => {
  await sixRated();
  const { items } = await leaderboard();
  for (const row of rows) await updatePlayer(world.services, items[row].playerId, { ban: { at: world.clock.now() } });
  const shown = items.filter((_, row) => !rows.includes(row)).map((item, row) => ({ ...item, rank: ranks[row] }));
  for (const limit of [1, 2, 50]) expect(await inPagesOf(limit)).toEqual(shown);
});

test('thirty one-move wins over new guests reach 1550 and no more', async () => {
  const ada = await world.player();
  for (let wins = 0; wins < 30; wins++) {
    await win(ada, await world.player('Guest'));
    await world.pass();
  }
  expect(await ratingOf(ada)).toEqual({ rating: 1550, matches: 30 });
});

test('wins over players who have met many others lead past 1550', async () => {
  const [ada, ...club] = await newcomers(7);
  for (let round = 0; round < 4; round++) {
    for (const [one, other] of club.flatMap((one, index) => club.slice(0, index).map((other) => [one, other]))) {
      await (round % 2 ? win(one, other) : win(other, one));
      await world.pass();
    }
  }
  for (const member of [...club, ...club]) {
    await win(ada, member);
    await world.pass();
  }
  expect((await ratingOf(ada)).rating).toBeGreaterThan(1700);
});

test.each([
  ['as they win', false],
  ['long before the end', true],
])('one who deletes their account %s still counts with the rating that they had', async (_, isEarly) => {
  async function changes(deletes) {
    world = await createWorld(withWords());
    const players = await newcomers(3);
    const [ada, bo, cy] = players;
    for (let wins = 0; wins < 3; wins++) await win(ada, await world.player());
    await world.pass();
    const id = await start(players);
    for (const leaver of isEarly ? [ada] : [cy, bo]) ok(await leaver.post(`/v1/matches/${id}/resign`));
    if (deletes) {
      ok(await ada.delete('/v1/me'));
      await wake(world.services, { ...deletionKey(ada.id), dueAt: world.clock.now() });
      expect(await world.services.table.get(ratingKey(ada.id, 'words'))).toBeUndefined();
    }
    if (isEarly) ok(await cy.post(`/v1/matches/${id}/resign`));
    await world.pass(HOUR);
    expect((await world.dump()).filter(({ sk }) => sk.startsWith('standing#'))).toHaveLength(deletes ? 1 : 0);
    return (await bo.view(id)).players.map(({ ratingChange }) => ratingChange);
  }
  expect(await changes(true)).toEqual(await changes(false));
});

test('an unknown game, player or cursor is refused', async () => {
  await win(...(await newcomers(2)));
  await world.pass();
  const { nextCursor } = await leaderboard('?limit=1');
  for (const [path, expected] of [
    ['/v1/games/chess/leaderboard', '404 game-not-found'],
    [`/v1/games/battle-royale/leaderboard?cursor=${nextCursor}`, '422 invalid-request'],
    [`/v1/players/${'x'.repeat(22)}`, '404 player-not-found'],
    [`/v1/players/${'x'.repeat(3000)}`, '404 player-not-found'],
  ]) {
    expect(outcome(await world.anyone.get(path))).toBe(expected);
  }
});

async function agreeADraw(id, players) {
  for (const player of players) ok(await player.put(`/v1/matches/${id}/votes/draw`));
  await world.pass();
}

test('two who share first place gain alike, and two who resign in different turns are both rated last', async () => {
  const players = await newcomers(4);
  const id = await start(players);
  ok(await players[3].post(`/v1/matches/${id}/resign`));
  await playATurn(id, players.slice(0, 3));
  ok(await players[2].post(`/v1/matches/${id}/resign`));
  await agreeADraw(id, players.slice(0, 2));
  const view = await world.anyone.view(id);
  expect(view.result.ranks).toEqual([1, 1, 3, 4]);
  expect((await ratingsOf(players)).map(({ rating }) => rating)).toEqual([1100, 1100, 868, 868]);
  expect(view.players.map(({ ratingChange }) => ratingChange)).toEqual([100, 100, -132, -132]);
});

test('twenty agreed draws are worth less than one win', async () => {
  const players = await newcomers(2);
  for (let draws = 0; draws < 20; draws++) await agreeADraw(await start(players), players);
  expect(await ratingsOf(players)).toEqual(Array(2).fill({ rating: 1100, matches: 20 }));
});

test.each([0, 1])('a match in which %i people had a move played rates nobody, and says so', async (movers) => {
  const { id, players } = await world.match({ game: 'words', rated: true });
  if (movers) ok(await players[0].move(id, 1, { say: 'yes' }));
  await world.pass(MINUTE);
  expect((await world.anyone.view(id)).rated).toBe(true);
  await world.pass(HOUR);
  expect(await world.anyone.view(id)).toMatchObject({
    status: 'finished',
    rated: false,
    unratedReason: 'too-few-moves',
    players: [{ ratingChange: null }, { ratingChange: null }],
  });
  expect(await ratingsOf(players)).toEqual([undefined, undefined]);
  expect(ok(await players[0].post(`/v1/matches/${id}/rematch`)).rated).toBe(true);
});
