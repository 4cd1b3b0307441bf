import { beforeEach, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { wake } from '../../../../functions/app/resolver.ts';
import { ratingKey } from '../../../../functions/features/ratings/ratings.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS, holdAt, putOf } from '../../../support/faults.ts';
import { withWords, words } from '../../../support/games.ts';
import { hook, notifyingWorld } from '../../../support/notifications.ts';
import { abandon, playThrough } from '../../../support/records.ts';
import { ok, outcome } from '../../../support/world.ts';

const withEntries = withWords({ ...words, schemas: { ...words.schemas, entry: z.object({ deck: z.string() }) } });

let world;
beforeEach(async () => {
  world = await notifyingWorld(withEntries);
});

const send = (player, request, extra) => player.post('/v1/quick-match', { game: 'words', seats: 2, ...request }, extra);
const ask = async (...args) => ok(await send(...args));
const leave = (player, { id }) => player.post(`/v1/matches/${id}/leave`);
const matchesOf = async (player) => ok(await player.get('/v1/me/matches')).items;
const SLOW = { turnSeconds: 86_400 };

describe('a rated quick match', () => {
  async function rated(rating) {
    const player = await world.player(`Rated ${rating}`);
    const skill = { mu: 25, sigma: 3, rating, game: 'words', playerId: player.id, version: 20, lastMatchId: 'last' };
    await world.services.table.create({ ...ratingKey(player.id, 'words'), ...skill });
    return player;
  }
  const search = (player, request) => ask(player, { rated: true, ...request });

  test('pairs those of similar rating, whatever their order of arrival, and a newcomer counts as 1000', async () => {
    const players = [await rated(1100), await rated(1900), await rated(500), await rated(2050), await world.player()];
    const ids = [];
    for (const player of players) ids.push((await search(player)).id);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 1, 2, 1, 0]);
  });

  test('takes a later arrival from further away, the longer its first player has waited', async () => {
    const { id } = await search(await rated(1000), { seats: 4 });
    await world.pass(41 * SECOND);
    expect((await search(await rated(1600), { seats: 4 })).id).toBe(id);
    expect((await search(await rated(1700), { seats: 4 })).id).not.toBe(id);
  });

  test.each([
    ['live', {}, 20 * SECOND],
    ['slow', SLOW, 2 * HOUR],
  ])('brings two %s searches together once the band is wide enough, with no request', async (_, pace, step) => {
    const [ada, bo] = [await rated(1000), await rated(1800)];
    await hook(bo);
    const [first, second] = [await search(ada, pace), await search(bo, { ...pace, entry: { deck: 'red' } })];
    await world.pass(3 * step - SECOND);
    expect(await bo.view(second.id)).toMatchObject({ status: 'waiting' });
    await world.pass(SECOND);
    expect(await bo.view(second.id)).toMatchObject({ status: 'cancelled', movedTo: first.id });
    expect((await ada.view(second.id)).movedTo).toBeUndefined();
    expect(await matchesOf(bo)).toMatchObject([{ id: first.id, status: 'active', you: { entry: { deck: 'red' } } }]);
    expect(world.webhooks.map(({ type }) => type)).toEqual(['turn.opened']);
  });

  test('moves a player with wake-ups alone, though they have as many matches as they may', async () => {
    world.restart({ ...withEntries, config: { limits: { openMatches: 1 } } });
    const [ada, bo] = [await rated(1000), await rated(1400)];
    const { id } = await search(ada);
    await search(bo);
    for (let second = 0; second < 20; second++) {
      world.clock.jump(SECOND);
      await world.deliver();
    }
    expect(await matchesOf(bo)).toMatchObject([{ id, status: 'active' }]);
  });

  test('fills the older lobby, and those who are left over wait on in a new one', async () => {
    const players = [await rated(1000), await rated(1000), await rated(1600), await rated(1600)];
    const lobbies = [];
    for (const player of players) lobbies.push(await search(player, { seats: 3 }));
    await world.pass(MINUTE);
    const [third, fourth] = [await matchesOf(players[2]), await matchesOf(players[3])];
    expect([third, fourth]).toMatchObject([[{ id: lobbies[0].id, status: 'active' }], [{ status: 'waiting' }]]);
    expect((await search(await rated(1000), { seats: 3 })).id).toBe(fourth[0].id);

    expect(ok(await leave(players[3], lobbies[3]))).toMatchObject({ id: fourth[0].id, you: null });
    expect(outcome(await leave(players[2], lobbies[2]))).toBe('409 match-started');
  });

  test('never brings together a player and one whom they block', async () => {
    const [ada, bo] = [await rated(1000), await rated(1400)];
    ok(await ada.put(`/v1/me/blocks/${bo.id}`));
    await search(ada);
    const { id } = await search(bo);
    await world.pass(9 * MINUTE);
    expect(await matchesOf(bo)).toMatchObject([{ id, status: 'waiting' }]);
    await world.pass(HOUR);
    expect((await world.dump()).filter(({ sk }) => sk === 'regrouping')).toEqual([]);
  });

  test('keeps a lobby shut while its players are being moved, so that nobody gets two matches', async () => {
    const [ada, bo, cy] = [await rated(1000), await rated(1400), await world.player()];
    const [first, second] = [await search(ada), await search(bo)];
    world.clock.jump(MINUTE);
    const gate = holdAt(putOf('ticket'));
    const job = wake(another(world, gate.intercept).services, { pk: `match#${second.id}`, sk: 'regrouping', dueAt: 0 });
    await gate.reached;
    expect(outcome(await cy.post(`/v1/matches/${second.id}/join`))).toBe('409 match-full');
    expect(outcome(await leave(bo, second))).toBe('503 unavailable');
    gate.release();
    await job;
    expect(await matchesOf(bo)).toMatchObject([{ id: first.id }]);
  });

  test('does not let a lobby expire while its players are being moved', async () => {
    const [ada, bo] = [await rated(1000), await rated(1400)];
    const [first, second] = [await search(ada), await search(bo)];
    const key = { pk: `match#${second.id}`, dueAt: 0 };
    world.clock.jump(MINUTE);
    const gate = holdAt(({ item }) => item?.movedTo);
    const job = wake(another(world, gate.intercept).services, { ...key, sk: 'regrouping' });
    await gate.reached;
    world.clock.jump(10 * MINUTE);
    await wake(world.services, { ...key, sk: 'match' });
    expect((await bo.view(second.id)).status).toBe('waiting');
    gate.release();
    await job;
    expect((await bo.view(second.id)).movedTo).toBe(first.id);
  });

  test.each(FAULTS)('after a %s any write of a merge, each player has one seat', async (fault) => {
    const writes = await atEachWrite(fault, async (intercept) => {
      const [ada, bo] = [await rated(1000), await rated(1400)];
      const [first, second] = [await search(ada), await search(bo)];
      world.clock.jump(20 * SECOND);
      const wakeUp = { pk: `match#${second.id}`, sk: 'regrouping', dueAt: 0 };
      await wake(another(world, intercept).services, wakeUp).catch(() => undefined);
      await world.pass(10 * SECOND);
      expect((await bo.view(second.id)).movedTo).toBe(first.id);
      for (const player of [ada, bo])
        expect(await matchesOf(player)).toMatchObject([{ id: first.id, status: 'active' }]);
    });
    expect(writes).toBeGreaterThan(6);
  });
});

describe('several searches', () => {
  test('`another` opens one more for a slow match, and each finds its own opponent', async () => {
    const ada = await world.player();
    const first = await ask(ada, SLOW);
    const headers = { 'Idempotency-Key': 'once' };
    const second = await ask(ada, { ...SLOW, another: true }, { headers });
    const repeats = [await ask(ada, SLOW), await ask(ada, { ...SLOW, another: true }, { headers })];
    expect(repeats.map(({ id }) => id)).toEqual([first.id, second.id]);
    for (const { id } of [first, second]) {
      expect(await ask(await world.player(), SLOW)).toMatchObject({ id, status: 'active' });
    }
    expect(await matchesOf(ada)).toHaveLength(2);
  });

  test('are refused for a live match, and past ten', async () => {
    const ada = await world.player();
    expect((await send(ada, { another: true })).body.errors).toMatchObject([{ path: 'another' }]);
    for (let count = 0; count < 10; count++) await ask(ada, { ...SLOW, another: true });
    expect(outcome(await send(ada, { ...SLOW, another: true }))).toBe('409 too-many-searches');
    await world.pass(15 * DAY);
    await ask(ada, { ...SLOW, another: true });
  });
});

describe('bots', () => {
  test('come at the earliest wait of those who are still there, with no sweep', async () => {
    const [ada, bo] = [await world.player(), await world.player()];
    const patient = await ask(ada, { seats: 4, botsAfterSeconds: 40 });
    await ask(bo, { seats: 4, botsAfterSeconds: 5 });
    world.queue = [];
    expect(ok(await leave(bo, patient)).botsAt).toBe(patient.botsAt);
    for (const [seconds, status] of [
      [30, 'waiting'],
      [10, 'active'],
    ]) {
      world.clock.jump(seconds * SECOND);
      await world.deliver();
      expect((await ada.view(patient.id)).status).toBe(status);
    }
  });

  test('do not come for a player who leaves while their job is on its way', async () => {
    const [ada, bo] = [await world.player(), await world.player()];
    const lobby = await ask(ada, { seats: 4, botsAfterSeconds: 600 });
    await ask(bo, { seats: 4, botsAfterSeconds: 5 });
    world.clock.jump(5 * SECOND);
    const gate = holdAt(putOf('match'));
    const job = wake(another(world, gate.intercept).services, { pk: `match#${lobby.id}`, sk: 'match', dueAt: 0 });
    await gate.reached;
    ok(await leave(bo, lobby));
    gate.release();
    await job;
    expect(await ada.view(lobby.id)).toMatchObject({ status: 'waiting', botsAt: lobby.botsAt });
  });

  test('come as shown for someone who joined from the public list, and is left alone', async () => {
    const [ada, bo] = [await world.player(), await world.player()];
    const lobby = await ask(ada, { seats: 4, botsAfterSeconds: 20 });
    ok(await bo.post(`/v1/matches/${lobby.id}/join`));
    ok(await leave(ada, lobby));
    await world.pass(20 * SECOND);
    expect(await bo.view(lobby.id)).toMatchObject({ status: 'active', bots: 3 });
  });
});

describe('minReliability', () => {
  let proven;
  let dropout;
  beforeEach(async () => {
    [proven, dropout] = [[await world.player(), await world.player()], await world.player()];
    for (let count = 0; count < 3; count++) await playThrough(proven);
    await abandon(world, dropout);
  });

  test.each([false, true])(
    'is met both ways, and one who asks for none can still be met: asker first %s',
    async (isFirst) => {
      const strict = () => ask(proven[0], { minReliability: 90 });
      const unreliable = () => ask(dropout);
      const [one, other] = isFirst ? [await strict(), await unreliable()] : [await unreliable(), await strict()];
      expect(one.id).not.toBe(other.id);
      const [strictLobby, openLobby] = isFirst ? [one, other] : [other, one];
      expect(outcome(await dropout.post(`/v1/matches/${strictLobby.id}/join`))).toBe('403 reliability-too-low');
      expect((await ask(await world.player())).id).toBe(openLobby.id);
      expect(await ask(proven[1])).toMatchObject({ id: strictLobby.id, status: 'active' });
    },
  );

  test('goes when the one who asked for it leaves', async () => {
    const lobby = await ask(proven[0], { seats: 3 });
    expect(await ask(proven[1], { seats: 3, minReliability: 90 })).toMatchObject({ id: lobby.id, minReliability: 90 });
    expect(ok(await leave(proven[1], lobby)).minReliability).toBeNull();
    expect((await ask(dropout, { seats: 3 })).id).toBe(lobby.id);
  });

  test("cannot be used to probe an anonymous player's reliability", async () => {
    const { id } = await ask(proven[0], { anonymous: true });
    expect((await ask(proven[1], { anonymous: true, minReliability: 50 })).id).not.toBe(id);
  });
});
