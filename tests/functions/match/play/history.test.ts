import { beforeEach, expect, test } from 'vitest';
import { wake } from '../../../../functions/app/resolver.ts';
import { abortAnyMatch } from '../../../../functions/match/lobby/abort.ts';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { newId } from '../../../../functions/platform/ids.ts';
import { allSay, handOver, mastered } from '../../../support/campaigns.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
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

/** Every page, two at a time. */
async function listed(query, player = ada) {
  const ids = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = ok(await player.get(`/v1/me/matches?limit=2&${query}${cursor && `&cursor=${cursor}`}`));
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  return ids;
}

/** As versions 0.1 and 0.2 left a player's ended matches: marked, and on no shelf. */
async function unfile() {
  for (const { pk, sk, matchId, createdAt, ending } of (await world.dump()).filter((item) => item.ending)) {
    await world.store.delete({ pk, sk }, []);
    const pointer = { pk, sk: `seat#${sk.split('#').slice(-2).join('#')}`, matchId, createdAt, over: true, format: 1 };
    if (sk.startsWith(`past#${ending}`)) await world.store.put(pointer, []);
  }
}

test.each([
  ['before the resolver has filed them', () => {}],
  ['once they are filed', () => world.pass()],
  ['as an earlier release stored them', () => world.pass().then(unfile)],
])('every mix of filters gives the right matches, newest first, %s', async (_, prepare) => {
  const crowd = await Promise.all(Array.from({ length: 7 }, () => world.player()));
  const all = [];
  for (const game of ['words', 'battle-royale']) {
    for (const others of [[bo], [cy], [bo, cy, ...crowd]]) {
      for (const status of ['waiting', 'active', 'finished', 'cancelled']) {
        const seats = others.length + (status === 'waiting' ? 2 : 1);
        const { id, path } = await seated([ada, ...others], { game, seats });
        if (status === 'cancelled') await abortAnyMatch(world.services, id);
        for (const other of status === 'finished' ? others : []) ok(await other.post(`${path}/resign`));
        all.unshift({ id, game, status, others });
      }
    }
  }
  for (const status of [undefined, 'open', 'waiting', 'active', 'paused', 'finished', 'cancelled']) {
    await prepare();
    const statuses = status === 'open' ? ['waiting', 'active'] : [status];
    for (const game of [undefined, 'words', 'dice-combat']) {
      for (const opponent of [undefined, bo, crowd[6]]) {
        const query = new URLSearchParams(
          Object.entries({ status, game, opponent: opponent?.id }).filter(([, value]) => value),
        );
        const expected = all
          .filter((match) => (!status || statuses.includes(match.status)) && (game ?? match.game) === match.game)
          .filter(({ others }) => !opponent || others.includes(opponent));
        expect(await listed(`summary=true&${query}`), String(query)).toEqual(expected.map(({ id }) => id));
      }
    }
  }
});

test('filters go with `awaiting` and with the order of deadlines', async () => {
  const [slow, moved, quick] = [
    await seated([ada, bo], { turnSeconds: 600 }),
    await seated([ada, bo], { turnSeconds: 300 }),
    await seated([ada, bo], { turnSeconds: 100 }),
  ];
  await seated([ada, cy]);
  const done = await playThrough([ada, bo]);
  await allSay(moved.id, [ada]);
  const byDeadline = (query) => listed(`opponent=${bo.id}&order=deadline&${query}`);
  expect(await byDeadline('')).toEqual([quick.id, moved.id, slow.id, done.id]);
  expect(await byDeadline('awaiting=true')).toEqual([quick.id, slow.id]);
  expect(await byDeadline('status=finished')).toEqual([done.id]);
});

test('a summary leaves out the state and the last turn, and nothing else', async () => {
  const { id } = await seated([ada, bo]);
  await allSay(id, [ada, bo]);
  const [summary] = ok(await ada.get('/v1/me/matches?summary=true')).items;
  expect(summary).toEqual({ ...(await ada.view(id)), state: null, lastTurn: null });
});

test('the list has an ETag, which changes only with what it shows', async () => {
  const { id } = await seated([ada, bo]);
  const headers = { 'If-None-Match': (await ada.get('/v1/me/matches?status=active')).headers.get('etag') };
  const again = async () => outcome(await ada.get('/v1/me/matches?status=active', { headers }));
  await playThrough([ada, cy]);
  expect(await again()).toBe('304');
  await allSay(id, [bo]);
  expect(await again()).toBe('200');
});

test.each([
  ['finishes', (id) => allSay(id, [ada, bo]), 1],
  ['is aborted', (id) => abortAnyMatch(world.services, id), 0],
])('an anonymous match shows no opponent while it runs, and when it %s only if it unmasks', async (_, end, count) => {
  const { id } = await seated([ada, bo], { anonymous: true, options: { turns: 1 } });
  async function traces() {
    await world.pass();
    const lists = ['/v1/me/opponents', `/v1/players/${bo.id}/matches`, `/v1/me/matches?opponent=${bo.id}`];
    const { wins, losses } = ok(await ada.get(`/v1/me/opponents/${bo.id}`));
    return [wins + losses, ...(await Promise.all(lists.map(async (path) => ok(await ada.get(path)).items.length)))];
  }
  expect(await traces()).toEqual([0, 0, 0, 0]);
  await end(id);
  expect(await traces()).toEqual(Array(4).fill(count));
});

test("a match is in the history of its master and its last players, and not in a replaced player's", async () => {
  const match = await mastered(world, { seats: 2, options: { turns: 1 } });
  const [stayer, leaver] = match.players;
  const substitute = await handOver(world, match, leaver);
  await allSay(match.id, [stayer, substitute]);
  await world.pass();
  const lists = await Promise.all([match.master, substitute, leaver].map((player) => listed('game=words', player)));
  expect(lists).toEqual([[match.id], [match.id], []]);
  expect(await listed(`opponent=${substitute.id}`, stayer)).toEqual([match.id]);
});

test('one who left a lobby, and came back as a substitute, has the match once', async () => {
  const match = await seated([bo, ada], { seats: 3, options: { turns: 1 } });
  ok(await ada.post(`${match.path}/leave`));
  ok(await cy.post(`${match.path}/join`));
  ok(await bo.post(`${match.path}/start`));
  expect(await listed('')).toEqual([]);
  ok(await cy.put(`${match.path}/vacancy`));
  ok(await ada.post(`${match.path}/join`));
  await allSay(match.id, [ada, bo]);
  await world.pass();
  expect(await listed('')).toEqual([match.id]);
});

test('an unknown filter is refused, and so is an opponent who has deleted their account', async () => {
  await playThrough([ada, bo]);
  ok(await bo.delete('/v1/me'));
  const queries = ['status=over', 'game=chess', `opponent=${newId()}`, 'opponent=a%23b', `opponent=${bo.id}`];
  const replies = await Promise.all(queries.map((query) => ada.get(`/v1/me/matches?${query}`)));
  expect(replies.map(({ status }) => status)).toEqual([422, 422, 404, 404, 404]);
});

test('deleting a match takes it off every shelf', async () => {
  world.restart({ ...withWords(), config: { retentionDays: 1 } });
  await playThrough([ada, bo, cy]);
  const shelved = async () => (await world.dump()).filter(({ sk }) => /^(past|seat)#/.test(sk)).length;
  await world.pass(HOUR);
  expect(await shelved()).toBe(3 * 4);
  await world.pass(DAY);
  expect(await shelved()).toBe(0);
});

test.each(FAULTS)('after a %s any write of filing, the match is listed once, at once and later', async (fault) => {
  await atEachWrite(fault, async (intercept) => {
    const [player, other] = [await world.player(), await world.player()];
    const { id } = await playThrough([player, other]);
    const wakeUp = world.queue.findLast(({ pk }) => pk.includes(id));
    await wake(another(world, intercept).services, wakeUp).catch(() => undefined);
    expect(await listed(`opponent=${other.id}`, player)).toEqual([id]);
    await world.pass(HOUR);
    for (const query of ['', 'game=words', `opponent=${player.id}`]) expect(await listed(query, other)).toEqual([id]);
  });
});
