import { expect, test } from 'vitest';
import { ok, outcome } from '../../support/callers.ts';
import { notifyingWorld } from '../../support/notifications.ts';
import { createWorld } from '../../support/world.ts';

test.each([
  ['ada@example.com ', 'ada@example.com'],
  ['\u200b Ada@Example.com\u00a0', 'ada@example.com'],
  ['Ada Lovelace <ada@example.com>', 'ada@example.com'],
  ['a&b@example.com', 'a&b@example.com'],
  ['ada@münchen.example', 'ada@xn--mnchen-3ya.example'],
])('the address %j is %s', async (typed, address) => {
  const world = await notifyingWorld();
  expect(ok(await world.anyone.post('/v1/email-codes', { address: typed }))).toEqual({ address });
});

test.each([
  ['ada @example.com', 'no space'],
  ['a@example.com, b@example.com', 'one email address'],
  ['zoë@example.com', 'only ASCII before the @'],
])('the address %j is refused, with its cause', async (address, cause) => {
  const world = await notifyingWorld();
  expect((await world.anyone.post('/v1/email-codes', { address })).body.detail).toContain(cause);
});

test('an invite code may have spaces round it', async () => {
  const world = await createWorld();
  const { id, inviteCode } = ok(
    await (await world.player()).post('/v1/matches', { game: 'battle-royale', seats: 2, visibility: 'private' }),
  );
  ok(await world.anyone.get(`/v1/matches/${id}?inviteCode=${inviteCode}%20`));
  ok(await (await world.player()).post(`/v1/matches/${id}/join`, { inviteCode: ` ${inviteCode}\n` }));
});

test('a time of day is taken as people write it', async () => {
  const world = await createWorld();
  const schedule = { timeZone: 'America/New York ', times: ['9:00', '12:30 am', '9.15 PM'] };
  const match = ok(await (await world.player()).post('/v1/matches', { game: 'battle-royale', seats: 2, schedule }));
  expect(match.schedule).toMatchObject({
    timeZone: 'America/New_York',
    times: expect.arrayContaining(['09:00', '00:30', '21:15']),
  });
});

test('an abbreviation that stands for several zones is refused, and one that is stored goes on working', async () => {
  const world = await createWorld();
  const ada = await world.player();
  for (const timeZone of ['BST', 'ist', 'CST']) {
    expect((await ada.patch('/v1/me', { timeZone })).body.detail).toContain('several time zones');
  }
  ok(await ada.patch('/v1/me', { timeZone: 'UTC' }));
  await world.services.table.update({ pk: `player#${ada.id}`, sk: 'profile' }, [['set', 'timeZone', 'BST']]);
  expect(ok(await ada.patch('/v1/me', { name: 'Augusta' })).timeZone).toBe('BST');
});

test.each(['\u200b', '\u3164\u2800', '\u0301 \ufe0f'])('the name %j shows nothing, and is refused', async (name) => {
  const world = await createWorld();
  expect(outcome(await world.anyone.post('/v1/players', { name }))).toBe('422 invalid-request');
});

test('an edit with no revision counts after the clock has stepped back', async () => {
  const world = await createWorld();
  const { id, players } = await world.match();
  ok(await players[0].move(id, 1, { type: 'defend' }));
  world.clock.jump(-30_000);
  for (const move of [{ type: 'reach' }, { type: 'attack', target: 1 }]) {
    ok(await players[0].move(id, 1, move));
    expect((await players[0].view(id)).you.move).toEqual(move);
  }
});
