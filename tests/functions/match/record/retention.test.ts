import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import { atEachWrite, FAULTS } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { textOf } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

/** A lobby with a message, a player who has left and one who was kicked. */
async function lobby(world) {
  const [host, left, kicked] = [await world.player(), await world.player(), await world.player()];
  const { id } = ok(await host.post('/v1/matches', { game: 'words', seats: 4 }));
  const path = `/v1/matches/${id}`;
  for (const guest of [left, kicked]) ok(await guest.post(`${path}/join`));
  ok(await left.post(`${path}/chat`, { text: 'Bye' }));
  ok(await left.post(`${path}/leave`));
  ok(await host.post(`${path}/kick`, { playerId: kicked.id }));
  return { id, path, host };
}

/** The mark that a player has chatted in a match stays until their account goes, and a join code until its TTL. */
async function remainsOf(world, id) {
  return (await world.dump()).filter((item) => textOf(item).includes(id) && !/^(spoke#|join-code)/.test(item.sk));
}

test.each([
  ['is cancelled', ({ host, path }) => host.post(`${path}/cancel`).then(ok)],
  ['is left by its last player', ({ host, path }) => host.post(`${path}/leave`).then(ok)],
  ['expires', (_lobby, world) => world.pass(DAY)],
])('a lobby that %s is kept for a week, and is then deleted', async (_how, end) => {
  const world = await createWorld(withWords());
  const made = await lobby(world);
  await end(made, world);
  await world.pass(7 * DAY - HOUR);
  expect((await world.anyone.view(made.id)).status).toBe('cancelled');
  await world.pass(2 * HOUR);
  expect(outcome(await world.anyone.get(made.path))).toBe('404 match-not-found');
  expect(await remainsOf(world, made.id)).toEqual([]);
});

test('a shorter retention applies to a lobby too, and a match that started is kept', async () => {
  for (const [retentionDays, days, kept] of [
    [1, 2, '404 match-not-found'],
    [365, 8, '200'],
    [undefined, 1000, '200'],
  ]) {
    const world = await createWorld({ ...withWords(), config: { retentionDays } });
    const [{ host, path }, played] = [await lobby(world), await world.match({ game: 'words' })];
    ok(await host.post(`${path}/cancel`));
    await world.pass(days * DAY);
    const outcomes = [await world.anyone.get(path), await world.anyone.get(played.path)].map(outcome);
    expect(outcomes).toEqual(['404 match-not-found', kept]);
    expect((await remainsOf(world, played.id)).length > 0).toBe(kept === '200');
  }
});

test('a rematch can be asked for again after its cancelled lobby is deleted', async () => {
  const world = await createWorld(withWords());
  const { path, players } = await world.match({ game: 'words' });
  ok(await players[0].post(`${path}/resign`));
  const first = ok(await players[0].post(`${path}/rematch`));
  await world.pass(9 * DAY);
  expect(ok(await players[1].get(path)).rematchId).toBeNull();
  const second = ok(await players[1].post(`${path}/rematch`));
  expect([second.status, second.id === first.id]).toEqual(['waiting', false]);
});

test.each(FAULTS)('the deletion of a lobby is finished after a %s any write', async (fault) => {
  await atEachWrite(fault, async (intercept) => {
    const world = await createWorld(withWords());
    const { id, path, host } = await lobby(world);
    ok(await host.post(`${path}/cancel`));
    await world.pass(7 * DAY - HOUR);
    world.restart({ ...withWords(), intercept });
    await world.pass(2 * HOUR).catch(() => {});
    world.restart(withWords());
    await world.pass(HOUR);
    expect(await remainsOf(world, id)).toEqual([]);
  });
});
