import { beforeEach, expect, test } from 'vitest';
import { verifyReplay } from '../../../../core/engine/replay.ts';
import werewolf from '../../../../examples/werewolf.ts';
import { seedDealing, toDeadline } from '../../../support/hosted-games.ts';
import { createWorld, ok } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld({ games: [werewolf] });
});

async function alone(role, settings) {
  const match = await world.match({ game: 'werewolf', seats: 7, bots: 6, seed: seedDealing(role), ...settings });
  const [me] = match.players;
  const legal = async () => ok(await me.get(`${match.path}/legal-moves`)).items;
  return { ...match, me, legal };
}

test('a night in which the only person has no move resolves at once', async () => {
  const { id, me } = await alone('villager');
  expect(await me.view(id)).toMatchObject({ turn: 2, secretTurn: false, lastTurn: { trigger: 'ready', moves: [] } });
});

test("the night ends when the only person is ready, and hides the bots' roles until then", async () => {
  const { id, path, me, legal } = await alone('wolf');
  const [move] = await legal();
  ok(await me.put(`${path}/turns/1/move`, { move, ready: false }));
  for (const viewer of [me, world.anyone]) {
    expect(await viewer.view(id)).toMatchObject({
      turn: 1,
      secretTurn: true,
      runsToDeadline: false,
      players: Array(7).fill({ toMove: true, ready: false }),
    });
  }
  ok(await me.move(id, 1, move));
  expect(await me.view(id)).toMatchObject({ turn: 2, lastTurn: { trigger: 'ready', moves: [{ seat: 0, move }] } });
  expect((await world.anyone.view(id)).lastTurn.moves).toEqual([]);
});

test("a villager's vote resolves the day and the night after it", async () => {
  const { id, me, legal } = await alone('villager');
  ok(await me.move(id, 2, (await legal())[0]));
  expect((await me.view(id)).lastTurn.turn).toBeGreaterThanOrEqual(3);
});

test('with at-deadline, the night waits for a person who has a move, and for no other', async () => {
  const { id, me, legal } = await alone('seer', { resolve: 'at-deadline' });
  ok(await me.move(id, 1, (await legal())[0]));
  expect(await me.view(id)).toMatchObject({ turn: 1, runsToDeadline: true });
  const sleeper = await alone('villager', { resolve: 'at-deadline' });
  expect((await sleeper.me.view(sleeper.id)).turn).toBe(2);
});

test('a night that the only person lets run out costs no miss and no bank', async () => {
  const { id, me } = await alone('wolf', { timeBank: { seconds: 60, incrementSeconds: 0, maxSeconds: 60 } });
  await toDeadline(world, id);
  const { lastTurn, players } = await me.view(id);
  expect([lastTurn.trigger, players[0].missedTurns, players[0].bankSeconds]).toEqual(['deadline', 0, 60]);
});

test('a paused night takes the move, and ends when the pause does', async () => {
  const { id, path, me, legal } = await alone('wolf');
  ok(await me.put(`${path}/votes/pause`));
  ok(await me.move(id, 1, (await legal())[0]));
  expect(await me.view(id)).toMatchObject({ turn: 1, status: 'paused' });
  ok(await me.put(`${path}/votes/resume`));
  expect((await me.view(id)).turn).toBe(2);
});

test('a night still waits when only one of two people is left in the match', async () => {
  const { id, path, players } = await world.match({ game: 'werewolf', seats: 16, bots: 14 });
  ok(await players[1].post(`${path}/resign`));
  await toDeadline(world, id);
  if ((await players[0].view(id)).turn === 2) await toDeadline(world, id);
  expect(await players[0].view(id)).toMatchObject({ turn: 3, secretTurn: true, runsToDeadline: true });
});

test('the replay of a lone person, whose nights ended early, verifies', async () => {
  const { path, me } = await alone('villager');
  ok(await me.post(`${path}/resign`));
  await world.pass(60_000);
  expect(verifyReplay(ok(await me.get(`${path}/replay`)), [werewolf])).toMatchObject({ valid: true });
});
