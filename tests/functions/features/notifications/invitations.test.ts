import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../functions/platform/clock.ts';
import {
  channelsOf,
  follow,
  linkIn,
  newMail,
  notifyingWorld,
  redeem,
  signInMail,
  subscribe,
  unsubscribePath,
} from '../../../support/notifications.ts';
import { textOf } from '../../../support/store.ts';
import { ok, outcome } from '../../../support/world.ts';

const address = 'grace.hopper@example.com';

let world;
let host;
let path;
beforeEach(async () => {
  world = await notifyingWorld({ config: { limits: { invitationsPerDay: 3, invitationsPerMailboxPerDay: 4 } } });
  host = await world.player('Ada');
  path = await lobbyOf(host);
});

async function lobbyOf(player, seats = 2) {
  const request = { game: 'words', seats, turnSeconds: 86_400, visibility: 'private' };
  return `/v1/matches/${ok(await player.post('/v1/matches', request)).id}`;
}

const owner = async () => follow(world, await signInMail(world, address));
const invite = (fields) => host.post(`${path}/invitations`, { address, ...fields });

async function invitation(fields) {
  ok(await invite(fields));
  return (await newMail(world))[0];
}

test('an invitation leads a stranger to an account, a seat and turn mail; opening it alone takes no seat', async () => {
  const mail = await invitation();
  expect(mail).toMatchObject({ to: address, subject: 'Ada invites you to play Words' });
  expect(mail.text).toContain('A turn lasts up to 1 day. Join by Monday 18 January 2027 at 12:00 (UTC).');
  const grace = await follow(world, mail);
  expect(ok(await grace.get('/v1/me'))).toMatchObject({ name: 'Player', needsName: true });
  expect(await channelsOf(await owner())).toMatchObject([{ address, status: 'active' }]);
  expect(ok(await host.get(path)).players).toHaveLength(1);

  ok(await grace.post(`/v1${linkIn(mail).path}/join`, { inviteCode: linkIn(mail).inviteCode }));
  expect(await newMail(world)).toMatchObject([{ to: address, subject: 'Words with Ada: your move in turn 1' }]);
});

test('two invitations, each opened twice at once, lead to one account', async () => {
  const mails = [await invitation({ name: 'Admiral' }), await invitation()];
  const opened = [];
  for (const mail of mails) opened.push(...(await Promise.all([follow(world, mail), follow(world, mail)])));
  expect(new Set(opened.map(({ id, name }) => id + name))).toEqual(new Set([`${opened[0].id}Admiral`]));
});

test('an invitation to a confirmed address signs in to its account, and changes nothing of it', async () => {
  const grace = await world.player('Grace H.');
  await subscribe(world, grace, address);
  const signedIn = await follow(world, await invitation({ name: 'Other', timeZone: 'Asia/Tokyo' }));
  expect(ok(await grace.get('/v1/me'))).toMatchObject({ id: signedIn.id, name: 'Grace H.', timeZone: null });
});

test('an account that claimed the address, and never confirmed it, gets nothing of the invitation', async () => {
  const claimant = await world.player();
  ok(await claimant.post('/v1/me/channels', { type: 'email', address }));
  await newMail(world);
  expect((await follow(world, await invitation())).id).not.toBe(claimant.id);
  expect(await channelsOf(claimant)).toMatchObject([{ status: 'pending' }]);
});

test('an invitation does not bring back the account that it made once that is deleted', async () => {
  const mail = await invitation();
  await follow(world, mail);
  ok(await (await owner()).delete('/v1/me'));
  await world.pass(2 * DAY);
  expect(outcome(await redeem(world, mail))).toBe('401 invalid-email-code');
  expect(textOf(await world.dump())).not.toContain(address);
});

test('where guests are off, an invitation makes no account', async () => {
  const early = await invitation();
  world.restart({ ...world.settings, config: { ...world.settings.config, guests: false } });
  expect(outcome(await redeem(world, early))).toBe('401 invalid-email-code');
  expect(Object.keys(linkIn(await invitation()))).toEqual(['path', 'inviteCode']);
});

test('someone who unsubscribed, or who blocks the sender, is not invited, and the sender cannot tell', async () => {
  path = await lobbyOf(host, 4);
  ok(await world.anyone.post(unsubscribePath(await invitation())));
  const bo = await world.player('Bo');
  await subscribe(world, bo, 'bo@example.com');
  ok(await bo.put(`/v1/me/blocks/${host.id}`));
  expect([outcome(await invite()), outcome(await invite({ address: 'bo@example.com' }))]).toEqual(['202', '202']);
  expect(await newMail(world)).toEqual([]);
});

test('a stranger may not invite, nor anyone to a full match, and an invitation to a lobby that has closed is dropped', async () => {
  expect(outcome(await (await world.player()).post(`${path}/invitations`, { address }))).toBe('403 not-seated');
  const started = await world.match();
  expect(outcome(await started.players[0].post(`${started.path}/invitations`, { address }))).toBe('409 match-started');
  ok(await invite());
  ok(await host.post(`${path}/cancel`));
  expect(outcome(await invite())).toBe('409 match-over');
  expect(await newMail(world)).toEqual([]);
});

test('the master may invite to the lobby, and the mail gives the title', async () => {
  const request = { game: 'words', seats: 2, turnSeconds: 86_400, gameMaster: true, title: 'Spring' };
  path = `/v1/matches/${ok(await host.post('/v1/matches', request)).id}`;
  const mail = await invitation();
  expect(mail.subject).toBe('Ada invites you to play Words “Spring”');
  expect(mail.text).toContain('Ada is the game master, and does not play.');
});

/** A private match in play, in which the host's opponent has offered their seat. */
async function withVacancy() {
  const match = await world.match({ game: 'words', turnSeconds: 30 * 86_400, visibility: 'private' });
  [host, path] = [match.players[0], match.path];
  // The lobby's own time is over.
  await world.pass(20 * DAY);
  ok(await match.players[1].put(`${path}/vacancy`));
  return match.players[1];
}

test('an invitation to a vacant seat of a private match says so, and leads a stranger to that seat', async () => {
  await withVacancy();
  const mail = await invitation();
  expect(mail.subject).toBe('Player 0 invites you to take over a seat in Words');
  expect(mail.text).toContain('The match is in turn 1, and needs a substitute.');
  const grace = await follow(world, mail);
  expect(ok(await grace.post(`${path}/join`, { inviteCode: linkIn(mail).inviteCode })).you.seat).toBe(1);
  expect(outcome(await invite({ address: 'bo@example.com' }))).toBe('409 match-started');
});

test('one who was replaced can neither invite nor be invited, and their substitute can invite', async () => {
  const former = await withVacancy();
  await subscribe(world, await world.player('First at this address'), address);
  await subscribe(world, former, address);
  const substitute = await world.player('Cy');
  ok(await substitute.post(`${path}/join`, { inviteCode: ok(await host.get(path)).inviteCode }));
  ok(await host.put(`${path}/vacancy`));
  await newMail(world);
  expect(outcome(await former.post(`${path}/invitations`, { address }))).toBe('403 not-seated');
  for (const to of [address, 'bo@example.com']) ok(await substitute.post(`${path}/invitations`, { address: to }));
  expect(await newMail(world)).toMatchObject([{ to: 'bo@example.com' }]);
});

test('an invitation is dropped if the seat is kept before it is sent', async () => {
  const player = await withVacancy();
  ok(await invite());
  ok(await player.delete(`${path}/vacancy`));
  expect(await newMail(world)).toEqual([]);
});

test('invitations are capped each day for each sender and for each mailbox', async () => {
  path = await lobbyOf(host, 4);
  for (let count = 0; count < 3; count++) ok(await invite());
  expect(outcome(await invite({ address: 'bo@example.com' }))).toBe('429 rate-limited');
  host = await world.player();
  path = await lobbyOf(host);
  expect([outcome(await invite()), outcome(await invite())]).toEqual(['202', '429 rate-limited']);
  expect(await newMail(world)).toHaveLength(4);
  await world.pass(DAY);
  ok(await invite());
});

const codeIn = (mail) => ({ emailCode: linkIn(mail).emailCode });

test('a preview of an invitation stores nothing, and a newcomer then gives their own name', async () => {
  const code = codeIn(await invitation({ name: 'Grace' }));
  const stored = async () => (await world.dump()).filter(({ pk }) => !pk.startsWith('limit#'));
  const before = await stored();
  const preview = ok(await world.anyone.post('/v1/email-codes/preview', code));
  expect(preview).toEqual({ purpose: 'invitation', player: null, address, name: 'Grace' });
  expect(await stored()).toEqual(before);

  const { player } = ok(await world.anyone.post('/v1/sessions', { ...code, name: 'Amazing' }));
  expect(player.name).toBe('Amazing');
  expect(ok(await world.anyone.post('/v1/email-codes/preview', code))).toEqual({ purpose: 'match', player });
});

test('a player who is signed in may add the address of an invitation, unless another account has it', async () => {
  const code = codeIn(await invitation());
  const [guest, other] = [await world.player('Guest'), await world.player('Other')];
  expect(ok(await guest.post('/v1/me/addresses', code))).toMatchObject({ address, status: 'pending' });
  await follow(world, (await newMail(world))[0]);
  expect(ok(await guest.post('/v1/me/addresses', code))).toMatchObject({ address, status: 'active' });
  expect(ok(await world.anyone.post('/v1/sessions', code)).player.id).toBe(guest.id);
  expect(outcome(await other.post('/v1/me/addresses', code))).toBe('401 invalid-email-code');
  expect(await channelsOf(other)).toEqual([]);
});

test('two invitations that are opened at the same moment make one account', async () => {
  const mails = [await invitation(), await invitation()];
  const [first, second] = await Promise.all(mails.map((mail) => follow(world, mail)));
  expect(second.id).toBe(first.id);
  expect((await world.dump()).filter(({ sk }) => sk === 'profile')).toHaveLength(2);
});

test('mail to unconfirmed addresses is capped for the whole server', async () => {
  path = await lobbyOf(host, 4);
  world.restart({ ...world.settings, config: { ...world.settings.config, limits: { unconfirmedMailsPerDay: 2 } } });
  const other = await world.player('Bo');
  const confirm = (to) => other.post('/v1/me/channels', { type: 'email', address: to });
  const replies = [
    await invite(),
    await confirm('a@example.com'),
    await confirm('b@example.com'),
    await invite({ address: 'c@example.com' }),
  ];
  expect(replies.map(outcome)).toEqual(['202', '201', '429 rate-limited', '429 rate-limited']);
});
