import { expect, test } from 'vitest';
import { ENDPOINTS } from '../../../functions/app/features.ts';
import { hashOf, newId } from '../../../functions/platform/ids.ts';
import { sessionIdOf } from '../../../functions/players/sessions.ts';
import {
  channelsOf,
  follow,
  linkIn,
  mailedMatch,
  newMail,
  notifyingWorld,
  signInMail,
  subscribe,
} from '../../support/notifications.ts';
import { ok, outcome } from '../../support/world.ts';

const REFUSED = '403 fresh-sign-in-required';
const address = 'ada@example.com';

async function turnMail(world) {
  const { id, players } = await mailedMatch(world);
  return { id, owner: players[0], mail: (await newMail(world)).find(({ to }) => to === 'seat0@example.com') };
}

async function invitation(world) {
  const host = await world.player('Host');
  const { id } = ok(await host.post('/v1/matches', { game: 'words', seats: 2, turnSeconds: 86_400 }));
  ok(await host.post(`/v1/matches/${id}/invitations`, { address }));
  return (await newMail(world))[0];
}

test('a forwarded link may call the routes of play, and every other route that takes a token refuses it', async () => {
  const world = await notifyingWorld();
  const { token } = await follow(world, (await turnMail(world)).mail);
  const open = [];
  for (const { auth, method, path } of ENDPOINTS) {
    if (auth === 'none' || auth === 'service') continue;
    const reply = await world.request(method.toUpperCase(), path.replace(/{\w+}/g, newId()), { token });
    if (outcome(reply) !== REFUSED) open.push(`${method} ${path.replace('/v1/matches/{id}', '…')}`);
  }
  expect(open.sort()).toEqual(
    [
      ...['/v1/me', '/v1/me/matches', '/v1/me/rematches', '/v1/matches'].map((path) => `get ${path}`),
      ...['me/invitations', 'me/opponents', 'me/opponents/{id}', 'players/{id}/matches'].map(
        (path) => `get /v1/${path}`,
      ),
      'post …/decline',
      ...['put', 'delete'].map((method) => `${method} …/vacancy`),
      ...['', '/legal-moves', '/prompt', '/story', '/turns', '/turns/{n}', '/replay', '/chat', '/rulings'].map(
        (path) => `get …${path}`,
      ),
      ...['/v1/matches', '/v1/quick-match'].map((path) => `post ${path}`),
      ...['join', 'leave', 'kick', 'start', 'cancel', 'resign', 'rematch', 'chat', 'chat/{messageId}/report'].map(
        (path) => `post …/${path}`,
      ),
      'get …/turns/{n}/report',
      'delete …/entry',
      ...['turns/{n}/move', 'votes/pause', 'votes/resume', 'votes/extend', 'votes/draw'].flatMap((path) => [
        `put …/${path}`,
        `delete …/${path}`,
      ]),
    ].sort(),
  );
});

test("a turn mail's link moves and signs itself out, and is not shown the time zone", async () => {
  const world = await notifyingWorld();
  const { id, owner, mail } = await turnMail(world);
  ok(await owner.patch('/v1/me', { timeZone: 'Asia/Tokyo' }));
  const reader = await follow(world, mail);
  ok(await reader.move(id, 1, { say: 'yes' }));
  expect(ok(await reader.get('/v1/me'))).toMatchObject({ id: owner.id, playOnly: true, timeZone: null });
  ok(await reader.delete('/v1/me/sessions/current'));
  expect(outcome(await reader.get('/v1/me'))).toBe('401 unauthenticated');
});

test.each([
  ['an invitation that makes an account', invitation],
  [
    'an invitation to an account',
    async (world) => (await subscribe(world, await world.player(), address)) && invitation(world),
  ],
  [
    'a confirmation',
    async (world) => {
      ok(await (await world.player()).post('/v1/me/channels', { type: 'email', address }));
      return (await newMail(world))[0];
    },
  ],
])('the link of %s only plays, each time, and a sign-in mail gives the whole account', async (_, mailed) => {
  const world = await notifyingWorld();
  const mail = await mailed(world);
  const readers = [await follow(world, mail), await follow(world, mail)];
  for (const reader of readers) expect(outcome(await reader.patch('/v1/me', { name: 'Mine' }))).toBe(REFUSED);
  const owner = await follow(world, await signInMail(world, address));
  expect(ok(await owner.patch('/v1/me', { name: 'Mine' }))).toMatchObject({ id: readers[0].id, playOnly: false });
});

test("whoever is forwarded an invitation cannot take the invitee's address", async () => {
  const world = await notifyingWorld();
  const mail = await invitation(world);
  const friend = await world.player('Friend');
  ok(await friend.post('/v1/me/addresses', { emailCode: linkIn(mail).emailCode }));
  expect((await follow(world, mail)).id).not.toBe(friend.id);
  expect(await channelsOf(friend)).toMatchObject([{ address, status: 'pending' }]);
});

test("a match's code and a mailed session, as version 0.1 stored them, only play", async () => {
  const world = await notifyingWorld();
  const { owner, mail } = await turnMail(world);
  const { table } = world.services;
  const code = { pk: `email-code#${hashOf(linkIn(mail).emailCode)}`, sk: 'code' };
  expect(await table.update(code, [['remove', 'grant.playOnly']])).toBeDefined();
  const reader = await follow(world, mail);
  expect(outcome(await reader.delete('/v1/me'))).toBe(REFUSED);

  const session = { pk: `player#${owner.id}`, sk: `session#${sessionIdOf(reader.token)}` };
  expect(
    await table.update(session, [
      ['remove', 'playOnly'],
      ['remove', 'via'],
    ]),
  ).toBeDefined();
  world.restart();
  expect(outcome(await reader.delete('/v1/me'))).toBe(REFUSED);
});
