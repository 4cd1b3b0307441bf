import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../functions/platform/clock.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { withWords } from '../../../support/games.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

let world;
beforeEach(async () => {
  world = await createWorld(withWords());
});

async function finished(settings) {
  const match = await world.match({ game: 'words', seats: 3, ...settings });
  for (const player of match.players) await player.post(`${match.path}/resign`);
  await world.pass();
  const send = (seat, extra) => match.players[seat].post(`${match.path}/rematch`, {}, extra);
  return { ...match, send, ask: async (seat, extra) => ok(await send(seat, extra)) };
}

test('all who ask at once end in the same match, with the same settings and another seed', async () => {
  const settings = {
    seats: 8,
    bots: 2,
    options: { turns: 7, rota: false },
    visibility: 'private',
    schedule: { timeZone: 'Asia/Tokyo', times: ['09:00'] },
    missedTurnLimit: null,
    resolve: 'at-deadline',
    revealSeconds: 5,
  };
  const { id, players, ask } = await finished(settings);
  await world.pass(10 * DAY);
  const replies = await Promise.all(players.map((_, seat) => ask(seat, another(world))));
  const old = await players[0].view(id);
  expect(replies.map((reply) => reply.id)).toEqual(Array(6).fill(old.rematchId));
  const next = await ask(0);
  expect(next).toMatchObject({ ...settings, id: old.rematchId, status: 'active' });
  expect(next.seedCommitment).not.toBe(old.seedCommitment);
});

test('the old match shows the rematch to its players, who may look and join with no invite code', async () => {
  const { id, players, ask } = await finished({ visibility: 'private' });
  expect((await players[1].view(id)).rematchId).toBeNull();
  const next = await ask(2);
  expect((await players[1].view(id)).rematchId).toBe(next.id);
  expect(await players[1].view(next.id)).toMatchObject({ status: 'waiting', hostId: players[2].id, you: null });
  expect(ok(await players[1].post(`/v1/matches/${next.id}/join`)).you.seat).toBe(1);
  expect(outcome(await world.anyone.get(`/v1/matches/${next.id}`))).toBe('403 invite-required');
});

test('a stranger may watch a public rematch, and takes a seat only by invitation', async () => {
  const { path, ask } = await finished({ rated: true });
  const { id, inviteCode } = await ask(0);
  const stranger = await world.player();
  expect(await stranger.view(id)).toMatchObject({ status: 'waiting', rated: true });
  expect(ok(await stranger.get('/v1/matches')).items).toEqual([]);
  expect(outcome(await stranger.post(`${path}/rematch`))).toBe('403 not-seated');
  expect(outcome(await stranger.post(`/v1/matches/${id}/join`))).toBe('403 invite-required');
  expect(outcome(await stranger.post(`/v1/matches/${id}/join`, { inviteCode }))).toBe('200');
});

test('a cancelled rematch makes way for another, and one that started early does not', async () => {
  const { id, players, ask, send } = await finished();
  const first = await ask(0);
  ok(await players[0].post(`/v1/matches/${first.id}/leave`));
  expect((await players[1].view(id)).rematchId).toBeNull();
  const second = await ask(1);
  expect(second.id).not.toBe(first.id);
  await ask(0);
  ok(await players[1].post(`/v1/matches/${second.id}/start`));
  expect(outcome(await send(2))).toBe('409 match-full');
});

test('the rematch of a practice match starts at once, with a secret seed', async () => {
  const { id, players, ask } = await finished({ bots: 2, seed: 'ab'.repeat(32) });
  const next = await ask(0);
  expect(next).toMatchObject({ status: 'active', bots: 2, practice: false });
  expect(next.seedCommitment).not.toBe((await players[0].view(id)).seedCommitment);
});

test('a match that is still in play has no rematch', async () => {
  const { path, players } = await world.match();
  expect(outcome(await players[0].post(`${path}/rematch`))).toBe('409 match-not-finished');
});

test.each(FAULTS)('after a %s any write, both players still end in one rematch', async (fault) => {
  const writes = await atEachWrite(fault, async (intercept) => {
    const { players, send, ask } = await finished({ seats: 2 });
    await send(0, another(world, intercept));
    const { id } = await ask(1);
    expect(await ask(0)).toMatchObject({ id, status: 'active' });
    expect(ok(await players[0].get('/v1/me/matches')).items).toHaveLength(2);
  });
  expect(writes).toBeGreaterThan(2);
});

test('the rematch of a match that started early has the seats that were asked for, and so has the next', async () => {
  const [ada, bo] = [await world.player(), await world.player()];
  let { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 8, bots: 1 }));
  for (let round = 0; round < 2; round++) {
    ok(await bo.post(`/v1/matches/${id}/join`));
    expect(ok(await ada.post(`/v1/matches/${id}/start`)).seats).toBe(3);
    for (const player of [ada, bo]) ok(await player.post(`/v1/matches/${id}/resign`));
    const next = ok(await ada.post(`/v1/matches/${id}/rematch`));
    expect(next).toMatchObject({ seats: 8, bots: 1, status: 'waiting' });
    id = next.id;
  }
});
