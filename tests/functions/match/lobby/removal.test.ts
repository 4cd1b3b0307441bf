import { beforeEach, expect, test } from 'vitest';
import { banPlayer } from '../../../../functions/features/accounts/sanctions.ts';
import { matchKey } from '../../../../functions/match/record/match.ts';
import { another, holdAt, putOf } from '../../../support/faults.ts';
import { linkIn, newMail, notifyingWorld, subscribe } from '../../../support/notifications.ts';
import { following, kinds } from '../../../support/sockets.ts';
import { ok, outcome } from '../../../support/world.ts';

let world;
let host;
let pest;
let id;
let path;
let inviteCode;
beforeEach(async () => {
  world = await notifyingWorld({ live: true });
  [host, pest] = [await world.player('Ada'), await world.player('Bo')];
  ({ id, inviteCode } = ok(await host.post('/v1/matches', { game: 'words', seats: 5, visibility: 'private' })));
  path = `/v1/matches/${id}`;
  ok(await pest.post(`${path}/join`, { inviteCode }));
});

const kick = async () => ok(await host.post(`${path}/kick`, { playerId: pest.id }));
const REFUSED = '403 invite-required';

test.each([
  ['kick', kick],
  ['ban', () => banPlayer(world.services, pest.id)],
])('after a %s the old code seats nobody and shows nothing, and the new one works', async (_, remove) => {
  const disguised = await world.player('Not Bo');
  const socket = await following(world, disguised, id, { inviteCode });
  const held = disguised.get(`${path}?inviteCode=${inviteCode}&wait=20`);
  await world.clock.someoneSleeps();
  await remove();
  await world.pushed();
  world.clock.jump(20_000);
  expect([outcome(await held), kinds(socket.take())]).toEqual([REFUSED, ['invite-required']]);
  expect(outcome(await disguised.post(`${path}/join`, { inviteCode }))).toBe(REFUSED);
  for (const caller of [disguised, world.anyone])
    expect(outcome(await caller.get(`${path}/turns?inviteCode=${inviteCode}`))).toBe(REFUSED);

  const current = (await host.view(id)).inviteCode;
  expect(outcome(await pest.get(`${path}?inviteCode=${current}`))).toMatch(/^403/);
  ok(await disguised.post(`${path}/join`, { inviteCode: current }));
});

test.each([false, true])('leaving does not dodge a kick (anonymous: %s)', async (anonymous) => {
  const lobby = ok(await host.post('/v1/matches', { game: 'words', seats: 4, visibility: 'private', anonymous }));
  const act = (player, action, body) => player.post(`/v1/matches/${lobby.id}/${action}`, body);
  const join = (player) => act(player, 'join', { inviteCode: lobby.inviteCode });
  ok(await join(pest));
  const { playerId } = (await host.view(lobby.id)).players[1];
  ok(await act(pest, 'leave'));
  ok(await act(host, 'kick', { playerId }));
  expect([outcome(await join(pest)), outcome(await join(await world.player()))]).toEqual(['403 kicked', REFUSED]);
});

test('a join with the old code that a kick overtakes is refused', async () => {
  const writing = holdAt(putOf('match'));
  const join = (await world.player()).post(`${path}/join`, { inviteCode }, another(world, writing.intercept));
  await writing.reached;
  await kick();
  writing.release();
  expect(outcome(await join)).toBe(REFUSED);
});

test('the former codes that release 0.2 stored are void', async () => {
  await world.store.put({ ...(await world.store.get(matchKey(id))), format: 2, formerCodes: ['former'] }, []);
  expect(outcome(await (await world.player()).post(`${path}/join`, { inviteCode: 'former' }))).toBe(REFUSED);
});

test('an invitation that waits during a kick gives the new code to the innocent alone', async () => {
  await subscribe(world, pest, 'bo@example.com');
  ok(await pest.post(`${path}/invitations`, { address: 'bo.again@example.com' }));
  for (const address of ['bo@example.com', 'cy@example.com']) ok(await host.post(`${path}/invitations`, { address }));
  const { inviteCode: current } = await kick();
  expect((await newMail(world)).map((mail) => [mail.to, linkIn(mail).inviteCode])).toEqual([
    ['cy@example.com', expect.stringContaining(current)],
  ]);
});

test('a kick voids the code that seats a stranger in a public rematch', async () => {
  const { path: old, players } = await world.match({ game: 'words', seats: 3 });
  for (const player of players.slice(1)) ok(await player.post(`${old}/resign`));
  const next = ok(await players[0].post(`${old}/rematch`));
  ok(await players[1].post(`${old}/rematch`));
  ok(await players[0].post(`/v1/matches/${next.id}/kick`, { playerId: players[1].id }));
  expect(outcome(await players[1].post(`${old}/rematch`))).toBe('403 kicked');
  expect(outcome(await pest.post(`/v1/matches/${next.id}/join`, { inviteCode: next.inviteCode }))).toBe(REFUSED);
});
