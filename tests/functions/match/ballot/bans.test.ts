import { beforeEach, expect, test } from 'vitest';
import { banPlayer, unbanPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { DAY, iso, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { say, withWords } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';
import { timed } from './support.ts';

let world;
beforeEach(async () => {
  world = await createWorld(withWords());
});

const leave = async (player, days) =>
  ok(await player.put('/v1/me/vacation', { until: iso(world.clock.now() + days * DAY) }));

/** Seat 1 is on vacation for 29 days, and holds a two-second turn. */
async function held(settings) {
  const match = await timed(world, { turnSeconds: 2, vacations: true, missedTurnLimit: null, ...settings });
  await leave(match.players[1], 29);
  await match.move(0);
  await match.until(100);
  expect((await match.clocks()).turn).toBe(1);
  return match;
}

test("a ban ends the wait for the player's vacation at once, and no later turn waits for it", async () => {
  const { id, players, secondsOf } = await held();
  await banPlayer(world.services, players[1].id);
  const { deadline, ...match } = await world.anyone.view(id);
  expect(match).toMatchObject({ turn: 2, players: [{}, { vacationUntil: null, missedTurns: 1 }] });
  expect(secondsOf(deadline)).toBe(102);
});

test("no turn waits for a banned player's bank, which is still there when the ban is lifted", async () => {
  const { id, players, move, until, clocks } = await timed(world, { turnSeconds: 10, timeBank: { seconds: 604_800 } });
  await move(0);
  await until(30);
  await banPlayer(world.services, players[1].id);
  await move(0);
  await until(41);
  expect((await world.anyone.view(id)).turn).toBe(3);
  await unbanPlayer(world.services, players[1].id);
  expect(await clocks()).toMatchObject({ banks: [604_800, 604_780], own: [604_850, 604_830] });
});

test('a banned player has no vote, so they block no resumption or draw, and support none', async () => {
  const { id, players, vote } = await timed(world, { seats: 4 });
  await vote('pause', [0, 1, 2]);
  await vote('resume', [0, 1]);
  await vote('draw', [3]);
  await banPlayer(world.services, players[3].id);
  expect(await world.anyone.view(id)).toMatchObject({ status: 'active', votes: [] });
  await vote('draw', [0, 1, 2]);
  expect((await world.anyone.view(id)).status).toBe('finished');
});

test('a move that was sealed before the ban is played', async () => {
  const { id, players, move } = await timed(world);
  ok(await players[1].move(id, 1, say('before')));
  await banPlayer(world.services, players[1].id);
  expect(outcome(await players[1].move(id, 1, say('after')))).toBe('403 banned');
  await move(0);
  expect((await world.anyone.view(id)).state.said).toEqual([['yes', 'before']]);
});

test('an instance that has yet to hear of a ban does not make the next turn wait for the player', async () => {
  const { id, players } = await held();
  await banPlayer(another(world).services, players[1].id);
  await world.pass(2 * SECOND);
  expect(await world.anyone.view(id)).toMatchObject({ turn: 3, players: [{}, { vacationUntil: null }] });
});

test('an instance that has yet to hear that a ban is lifted makes the next turn wait for the player', async () => {
  const { id, players, move } = await held();
  await banPlayer(world.services, players[1].id);
  const other = another(world);
  await unbanPlayer(other.services, players[1].id);
  ok(await players[1].put(`/v1/matches/${id}/turns/2/move`, { move: say('back') }, { app: other.app }));
  await move(0);
  expect(await world.anyone.view(id)).toMatchObject({ turn: 3, players: [{}, { vacationUntil: expect.any(String) }] });
});

test.each(FAULTS)('a %s any write leaves a player either not banned, or holding up nothing', (fault) =>
  atEachWrite(fault, async (intercept) => {
    world = await createWorld(withWords());
    const { id, players } = await held({ missedTurnLimit: 1 });
    await banPlayer(another(world, intercept).services, players[1].id).catch(() => undefined);
    await world.pass(2 * MINUTE);
    const isBanned = outcome(await players[1].get('/v1/me')) === '403 banned';
    expect((await world.anyone.view(id)).status).toBe(isBanned ? 'finished' : 'active');
  }),
);
