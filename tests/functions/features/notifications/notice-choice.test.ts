import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../../functions/platform/clock.ts';
import { say } from '../../../support/games.ts';
import {
  channelsOf,
  follow,
  HOOK,
  newMail,
  notifyingWorld,
  signInMail,
  startMatch,
  unsubscribePath,
} from '../../../support/notifications.ts';
import { mailTo, postalMatch, reply, replyingWorld } from '../../../support/replies.ts';
import { ok } from '../../../support/world.ts';
import { campaign } from './campaign.ts';
import { fcmService } from './push-services.ts';

async function choose(player, notices) {
  for (const { id } of await channelsOf(player))
    expect(ok(await player.patch(`/v1/me/channels/${id}`, { notices })).notices).toEqual(notices);
}

const of = (name, { subjects }) => subjects.filter((line) => line.startsWith(name));

test('a channel gets only the types that were chosen, until null brings back all', async () => {
  const { id, players, news, act } = await campaign({ names: ['Ada', 'Bo'] });
  const [ada, bo] = players;
  await choose(ada, ['turn.reminder', 'match.finished']);
  const reminded = await news(DAY);
  expect(of('ada', reminded)).toEqual(['ada: turn 1 is waiting for you']);
  expect(reminded.heard).toEqual({ 'turn.reminder': ['Ada', 'Bo'], 'turn.opened': ['Bo'] });
  await choose(ada, null);
  ok(await ada.move(id, 2, say('a')));
  expect(of('ada', await act(bo.move(id, 2, say('b'))))).toEqual(['ada: your move in turn 3']);
});

test('a notice that waits for a retry is dropped if it is no longer chosen', async () => {
  const { world, path, players, news, withOutage } = await campaign();
  await withOutage(async () => {
    ok(await players[2].put(`${path}/vacancy`));
    await world.pass();
    await choose(players[0], []);
  });
  const later = await news(MINUTE);
  expect([later.heard, Object.keys(later.mail).sort()]).toEqual([{ 'seat.vacant': ['Bo', 'Cy'] }, ['bo', 'cy']]);
});

test('whoever chose a ruling or what it causes is mailed once, and the master is not', async () => {
  const { path, players, mia, act } = await campaign({ gameMaster: true, names: ['Ada', 'Bo', 'Cy', 'Flo'] });
  const choices = [['match.cancelled'], ['ruling.made'], ['ruling.made', 'match.cancelled'], ['turn.opened']];
  for (const [seat, notices] of choices.entries()) await choose(players[seat], notices);
  await choose(mia, ['match.cancelled']);
  const { subjects, heard } = await act(mia.post(`${path}/rulings`, { type: 'abort' }));
  expect(subjects).toEqual(['ada', 'bo', 'cy'].map((name) => `${name}: the match was cancelled`));
  expect(heard).toEqual({ 'match.cancelled': ['Ada', 'Cy', 'Mia'], 'ruling.made': ['Bo', 'Cy'] });
});

test('a substitute who chose only turn.opened is called to move by mail', async () => {
  const { path, players, di, act } = await campaign();
  for (const player of [di, players[0]]) await choose(player, ['turn.opened']);
  await act(players[1].put(`${path}/vacancy`));
  const news = await act(di.post(`${path}/join`));
  expect([...of('ada', news), ...of('di', news)]).toEqual(['di: your move in turn 1']);
  expect(news.heard).toEqual({ 'seat.taken': ['Bo', 'Cy'] });
});

test('when a match fills, each player hears once by whichever type they chose', async () => {
  const { path, players, di, act } = await campaign({ names: ['Ada', 'Bo'], seats: 3, startNow: true });
  await choose(players[0], ['seat.taken']);
  await choose(di, ['turn.opened']);
  expect((await act(di.post(`${path}/join`))).subjects).toEqual([
    'ada: every seat is taken',
    'bo: your move in turn 1',
    'di: your move in turn 1',
  ]);
});

test('webhooks with one URL share one call for what any of them chose', async () => {
  const world = await notifyingWorld();
  async function prepare(player, seat) {
    for (const notices of seat === 0 ? [[], ['turn.opened'], ['turn.opened']] : [])
      ok(await player.post('/v1/me/channels', { type: 'webhook', url: HOOK, notices }));
  }
  await startMatch(world, prepare);
  await world.pass(0.9 * DAY);
  expect(world.webhooks.map(({ type }) => type)).toEqual(['turn.opened']);
});

test('an address keeps its choice when it is added again, unless another is sent', async () => {
  const world = await notifyingWorld();
  const ada = await world.player('Ada');
  const add = async (notices) =>
    ok(await ada.post('/v1/me/channels', { type: 'email', address: 'ada@example.com', notices })).notices;
  expect(await add([' Match.Finished', 'match.finished'])).toEqual(['match.finished']);
  const [confirmation] = await newMail(world);
  await follow(world, confirmation);
  expect(await add()).toEqual(['match.finished']);
  expect(await add([])).toEqual([]);
  ok(await world.anyone.post(unsubscribePath(confirmation)));
  expect(await add()).toEqual([]);
  expect(await add(null)).toBeNull();
  expect(await channelsOf(ada)).toMatchObject([{ notices: null }]);
});

test('a device keeps its choice when it is added again, and a reminder that it does not get overtakes no call', async () => {
  const world = await notifyingWorld();
  const fcm = await fcmService(world.clock);
  const config = { ...world.settings.config, fcm: fcm.config };
  world.restart({ ...world.settings, config, callWebhook: undefined, pushSecret: async () => fcm.secret });
  const device = fcm.device();
  async function prepare(player, seat) {
    for (const notices of seat === 0 ? [['turn.opened'], undefined] : [])
      expect(ok(await player.post('/v1/me/channels', { ...device, notices })).notices).toEqual(['turn.opened']);
  }
  await startMatch(world, prepare, { turnSeconds: 760 });
  fcm.refusal = [503];
  await world.pass(5 * MINUTE);
  fcm.refusal = undefined;
  // The reminder is due after 570 seconds, and the call's fifth attempt after 566 to 754.
  await world.pass(7.6 * MINUTE);
  expect(fcm.pushes.map(({ type }) => type)).toEqual(['turn.opened']);
});

test('mail about the account and receipts go to a channel that has chosen nothing', async () => {
  const world = await replyingWorld();
  const { players, mails } = await postalMatch(world);
  await choose(players[0], []);
  expect((await reply(world, mails[0], '1')).subject).toMatch(/was received/);
  expect(await signInMail(world, 'seat0@example.com')).toBeDefined();
  ok(await players[0].post('/v1/me/channels', { type: 'webhook', url: HOOK }));
  expect(mailTo(await newMail(world), 0).subject).toBe('Your account has changed');
});

test("the choice is refused for an unknown type, another's channel, and a session from a forwarded mail", async () => {
  const world = await replyingWorld();
  const { players, mails } = await postalMatch(world);
  const path = `/v1/me/channels/${(await channelsOf(players[0]))[0].id}`;
  expect((await players[0].patch(path, { notices: ['turn.open'] })).body.errors[0].message).toContain('turn.opened');
  expect((await players[1].patch(path, { notices: [] })).body.code).toBe('channel-not-found');
  expect((await (await follow(world, mails[0])).patch(path, { notices: [] })).body.code).toBe('fresh-sign-in-required');
  expect(await channelsOf(players[0])).toMatchObject([{ notices: null }]);
});
