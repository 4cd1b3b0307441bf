import { createECDH, randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import * as players from '../../../functions/features/staff/actions/players.ts';
import * as reports from '../../../functions/features/staff/actions/reports.ts';
import { secondDevice } from '../../support/accounts.ts';
import { exportOf } from '../../support/exports.ts';
import { withWords } from '../../support/games.ts';
import { follow, HOOK, hook, mailedMatch, newMail, notifyingWorld, subscribe } from '../../support/notifications.ts';
import { playThrough, seated } from '../../support/records.ts';
import { SERVICE_KEY, staffOf, withBackend } from '../../support/staff.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

const DAY = 86_400_000;

test('an export has the profile, sessions, channels and notices, and none of their secrets', async () => {
  const world = await notifyingWorld();
  const [ada, bo] = [await world.player(), await world.player('Bo')];
  const other = await secondDevice(world, ada);
  ok(await ada.patch('/v1/me', { handle: 'ada_l', timeZone: 'Europe/London' }));
  await subscribe(world, ada, 'ada@example.com');
  const { secret } = await hook(ada);
  const { id } = await seated([ada, bo], { turnSeconds: 86_400 });
  await newMail(world);
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  ok(
    await ada.post('/v1/me/channels', {
      type: 'webpush',
      subscription: { endpoint: 'http://127.0.0.1:9/device', keys },
    }),
  );
  const until = new Date(world.clock.now() + DAY).toISOString();
  ok(await ada.put('/v1/me/vacation', { until }));

  const data = await exportOf(world, ada);
  expect(data).toMatchObject({
    format: 'turnseal-export',
    profile: { id: ada.id, name: 'Ada', handle: 'ada_l', timeZone: 'Europe/London' },
    vacations: [{ until }],
    channels: [{ address: 'ada@example.com', confirmedAt: expect.any(String) }, { url: HOOK }, { type: 'webpush' }],
    nextCursor: null,
  });
  expect(data.sessions.map(({ method }) => method).sort()).toEqual(['emailCode', 'guest', 'linkCode']);
  expect(data.notices.map(({ matchId, type, channel, status }) => [matchId, type, channel, status]).sort()).toEqual([
    [id, 'turn.opened', 'email', 'sent'],
    [id, 'turn.opened', 'webhook', 'sent'],
  ]);
  const stored = (await world.dump()).flatMap((item) => [item.secret, item.epoch].filter(Boolean));
  const secrets = [secret, ...stored, ...Object.values(keys), '/device', ada.token.slice(23), other.token.slice(23)];
  expect(secrets.filter((each) => data.text.includes(each))).toEqual([]);
});

test("a backend's player gets their identity, and not the backend's metadata", async () => {
  const world = await createWorld({ ...withWords(), ...withBackend });
  const backend = world.caller(SERVICE_KEY);
  const { player, token } = ok(await backend.post('/v1/service/sessions', { externalId: 'user-7', name: 'Ada' }));
  const match = { game: 'words', bots: 1, players: [{ playerId: player.id }], metadata: { risk: 'suspected-cheat' } };
  const { id } = ok(await backend.post('/v1/service/matches', match));
  const data = await exportOf(world, world.caller(token));
  expect(data).toMatchObject({ identities: [{ issuer: 'service' }], matches: [{ id, host: false }] });
  expect(data.text).not.toContain('suspected-cheat');
});

test('a session that only plays, a stranger and a deleted player are refused', async () => {
  const world = await notifyingWorld();
  const { players: seats } = await mailedMatch(world);
  const forwarded = await follow(world, (await newMail(world))[0]);
  expect(outcome(await forwarded.get('/v1/me/export'))).toBe('403 fresh-sign-in-required');
  expect(outcome(await world.anyone.get('/v1/me/export'))).toBe('401 unauthenticated');
  ok(await seats[0].delete('/v1/me'));
  expect(outcome(await seats[0].get('/v1/me/export'))).toBe('401 unauthenticated');
});

test('ratings, offers of a rematch and blocks are exported, also after the opponent has deleted their account', async () => {
  const world = await createWorld(withWords());
  const [ada, bo] = [await world.player(), await world.player('Bo')];
  const played = [];
  while (played.length < 3) {
    played.push(await playThrough([ada, bo], { rated: true }));
    await world.pass(1000);
  }
  const rematch = ok(await bo.post(`${played[2].path}/rematch`));
  const before = await exportOf(world, ada);
  expect(before.ratings).toMatchObject([{ game: 'words', matches: 3, latest: { matchId: played[2].id } }]);
  expect(before.ratings[0].history).toHaveLength(3);
  expect(before.earlierRatingChanges.map(({ matchId }) => matchId)).toEqual([played[0].id, played[1].id].sort());
  expect(before.rematchOffers).toMatchObject([{ matchId: rematch.id }]);

  ok(await ada.put(`/v1/me/blocks/${bo.id}`));
  ok(await bo.delete('/v1/me'));
  await world.pass(120_000);
  const { matches, turns, ratings } = before;
  const blocks = [{ playerId: bo.id, name: null }];
  expect(await exportOf(world, ada)).toMatchObject({ matches, turns, ratings, rematchOffers: [], blocks });
});

test('invitations show neither who has an address, nor a block, nor the sender of an anonymous one', async () => {
  const world = await notifyingWorld();
  const [ada, bo, cy] = [await world.player(), await world.player('Bo'), await world.player('Cy')];
  await subscribe(world, bo, 'bo@example.com');
  ok(await cy.put(`/v1/me/blocks/${ada.id}`));
  const { id, path, inviteCode } = await seated([ada], { seats: 5, anonymous: true });
  for (const to of [{ address: 'bo@example.com' }, { address: 'nobody@example.com' }, { playerId: cy.id }])
    ok(await ada.post(`${path}/invitations`, to));
  await newMail(world);

  const [sender, invited, blocker] = [await exportOf(world, ada), await exportOf(world, bo), await exportOf(world, cy)];
  expect(sender.invitationsSent).toMatchObject([
    { matchId: id, to: null, address: 'bo@example.com' },
    { to: null, address: 'nobody@example.com' },
    { to: { id: cy.id } },
  ]);
  expect([invited.invitationsReceived, blocker.invitationsReceived]).toMatchObject([[{ matchId: id, from: null }], []]);
  const tickets = (await world.dump()).flatMap(({ invitations = [] }) =>
    invitations.flatMap(({ ticket }) => ticket ?? []),
  );
  expect(tickets).toHaveLength(2);
  expect([bo.id, inviteCode, ...tickets].filter((each) => sender.text.includes(each))).toEqual([]);
  expect([ada.id, inviteCode, ...tickets].filter((each) => invited.text.includes(each))).toEqual([]);
});

test('being reported, looked up or whispered about changes nothing in an export, its cursors or its price', async () => {
  const world = await createWorld({ config: { limits: true } });
  const { id, path, players: seats } = await world.match({ seats: 3, turnSeconds: 86_400 });
  const [ada, bo] = seats;
  const sent = [];
  while (sent.length < 15) sent.push(ok(await ada.post(`${path}/chat`, { text: 'Hello' })));
  async function price() {
    const now = world.clock.now();
    const { services, app } = world.instance({ ...world.settings, clock: { now: () => now } });
    let units = 0;
    services.allowances.charge = (_name, _payer, more) => (units += more);
    ok(await ada.get('/v1/me/export', { app }));
    return units;
  }
  const before = [await exportOf(world, ada), await price()];
  expect(before[1]).toBeGreaterThan(0);
  const staff = staffOf(world);
  for (const message of sent) {
    ok(await bo.post(`${path}/chat/${message.id}/report`, { reason: 'Rude' }));
    await reports.showReport.perform(staff, { id: `${id}.${message.id}` });
    await reports.closeReport.perform(staff, { id: `${id}.${message.id}` });
  }
  await players.showPlayer.perform(staff, { id: ada.id });
  expect([await exportOf(world, ada), await price()]).toEqual(before);
  ok(await bo.post(`${path}/chat`, { text: 'Psst', to: 2 }));
  expect(await exportOf(world, ada)).toEqual(before[0]);
  expect((await exportOf(world, bo)).reportsMade).toHaveLength(15);
});

test('a banned player gets what the staff did to them, without who did it or their notes', async () => {
  const world = await createWorld();
  const { id: matchId, path, players: seats } = await world.match();
  const [{ id }] = seats;
  const message = ok(await seats[0].post(`${path}/chat`, { text: 'Rude' }));
  const staff = staffOf(world, world.settings, { by: 'Samantha', why: 'Third complaint' });
  for (const [action, input] of [
    [reports.removeMessage, { id: `${matchId}.${message.id}` }],
    [players.mute, { id, reason: 'Insults', seconds: 60 }],
    [players.unmute, { id }],
    [players.resetName, { id }],
    [players.ban, { id }],
    [players.unban, { id }],
    [players.ban, { id, reason: 'Spam', seconds: 3600 }],
  ]) {
    await action.perform(staff, input);
    await world.pass(6000);
  }
  const refused = await seats[0].get('/v1/me');
  const data = await exportOf(world, seats[0]);
  expect(refused.body).toMatchObject({ code: 'banned', sanction: { reason: 'Spam', until: data.profile.ban.until } });
  expect(data.moderation.map(({ at, ...rest }) => rest)).toEqual([
    { action: 'ban', reason: 'Spam', seconds: 3600 },
    { action: 'unban' },
    { action: 'ban' },
    { action: 'reset-name' },
    { action: 'unmute' },
    { action: 'mute', reason: 'Insults', seconds: 60 },
    { action: 'remove-message', matchId, messageId: message.id },
  ]);
  expect(data.text).not.toMatch(/Samantha|Third complaint|Rude/);
});
