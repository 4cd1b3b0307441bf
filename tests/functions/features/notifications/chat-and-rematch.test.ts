import { expect, test } from 'vitest';
import werewolf from '../../../../examples/werewolf.ts';
import { HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { village } from '../../../support/hosted-games.ts';
import { byBoth, hook, newMail, notifyingWorld, startMatch } from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';

async function told(world, type, milliseconds) {
  await world.pass(milliseconds);
  return world.webhooks
    .splice(0)
    .filter((call) => call.type === type)
    .map(({ data }) => data.seat)
    .sort();
}

async function table(settings) {
  const world = await notifyingWorld();
  const { id, players } = await startMatch(world, byBoth(world), { names: ['Ada', 'Bo', 'Cy'], ...settings });
  await newMail(world);
  const path = `/v1/matches/${id}`;
  return {
    world,
    path,
    players,
    write: async (seat, body) => ok(await players[seat].post(`${path}/chat`, { text: 'Truce?', ...body })),
  };
}

test('chat is told once in a quiet spell, to those who may read it, by mail too', async () => {
  const { world, write } = await table();
  await write(0, { to: 1 });
  await write(0, { to: 1 });
  expect(await told(world, 'chat.posted')).toEqual([1]);
  expect(await newMail(world)).toMatchObject([
    { subject: 'Words with Ada and Cy: a new message', text: expect.stringContaining('Ada (privately): Truce?') },
  ]);
  await write(1);
  expect(await told(world, 'chat.posted', 59 * MINUTE)).toEqual([0, 2]);
  await write(2);
  expect(await told(world, 'chat.posted', MINUTE)).toEqual([]);
  await write(2);
  expect(await told(world, 'chat.posted')).toEqual([0, 1]);
  expect((await world.dump()).filter(({ sk, dueAt }) => sk.startsWith('chat') && dueAt)).toEqual([]);
});

test('a blocked author is never told of, and does not use up the spell', async () => {
  const { world, players, write } = await table();
  await write(0);
  ok(await players[1].put(`/v1/me/blocks/${players[0].id}`));
  expect(await told(world, 'chat.posted')).toEqual([2]);
  await write(2);
  expect(await told(world, 'chat.posted')).toEqual([0, 1]);
});

test('a private room is told to its readers alone', async () => {
  const world = await notifyingWorld({ games: [werewolf] });
  const { path, players, wolves } = await village(world);
  for (const player of players) await hook(player);
  ok(await wolves[0].post(`${path}/chat`, { room: 'wolves', text: 'Whom?' }));
  expect(await told(world, 'chat.posted')).toEqual([wolves[1].seat]);
});

test('chat in a lobby is told too, and leaves the lobby as it is', async () => {
  const world = await notifyingWorld();
  const [ada, bo] = [await world.player('Ada'), await world.player('Bo')];
  await byBoth(world)(ada, 0);
  const { id } = ok(await ada.post('/v1/matches', { game: 'words', seats: 3, turnSeconds: 86_400 }));
  ok(await bo.post(`/v1/matches/${id}/join`));
  ok(await bo.post(`/v1/matches/${id}/chat`, { text: 'Start?' }));
  expect(await newMail(world)).toMatchObject([{ text: expect.stringContaining('Bo: Start?') }]);
  expect((await world.dump()).filter(({ sk }) => sk === 'ballot')).toEqual([]);
});

test.each([
  [86_400, 1],
  [60, 0],
])(
  'a rematch of %i-second turns is offered once to those who have not taken it, with %i mails',
  async (turnSeconds, mails) => {
    const { world, path, players } = await table({ turnSeconds });
    for (const player of players) ok(await player.put(`${path}/votes/draw`));
    await newMail(world);
    const { id } = ok(await players[0].post(`${path}/rematch`));
    ok(await players[1].post(`${path}/rematch`));
    await world.pass();
    expect(world.webhooks.at(-1).data).toMatchObject({ rematchId: id });
    expect(await told(world, 'rematch.offered')).toEqual([2]);
    ok(await players[0].post(`${path}/rematch`));
    expect(await told(world, 'rematch.offered', HOUR)).toEqual([]);
    expect(world.mail.filter(({ subject }) => subject.endsWith(': a rematch is offered'))).toHaveLength(mails);
  },
);
