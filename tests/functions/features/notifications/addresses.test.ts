import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import {
  channelsOf,
  follow,
  HOOK,
  hook,
  linkIn,
  mailedMatch,
  newMail,
  notifyingWorld,
  passMailWait,
  redeem,
  SITE,
  startMatch,
  subscribe,
  unsubscribePath,
} from '../../../support/notifications.ts';
import { textOf } from '../../../support/store.ts';
import { createWorld, ok, outcome } from '../../../support/world.ts';

const address = 'ada@example.com';
const BAD_CODE = '401 invalid-email-code';

let world;
let ada;
beforeEach(async () => {
  world = await notifyingWorld({ config: { limits: true } });
  ada = await world.player('Ada');
});

const add = (player, extra) => player.post('/v1/me/channels', { type: 'email', address }, extra);
const askToSignIn = (to, extra) => world.anyone.post('/v1/email-codes', { address: to }, extra);
const statusOf = async (player) => (await channelsOf(player))[0].status;

test('an address gets no turn mail and no sign-in link until it is confirmed', async () => {
  const { players } = await startMatch(world, (player, seat) => seat === 0 && add(player));
  ok(await askToSignIn(address));
  await world.pass(20 * HOUR);
  expect(world.mail).toMatchObject([{ to: address, subject: 'Confirm your address' }]);
  expect(await statusOf(players[0])).toBe('pending');

  expect((await follow(world, world.mail.pop())).id).toBe(players[0].id);
  expect(await statusOf(players[0])).toBe('active');
  await world.pass(4 * HOUR);
  await passMailWait(world);
  expect(world.mail.at(-1).subject).toBe('Words with Bo: your move in turn 2');
});

test('an address is one channel in any case of letters, and adding it again once active sends nothing', async () => {
  const { id } = await subscribe(world, ada, 'Ada@Example.com');
  expect(ok(await add(ada))).toMatchObject({ id, address, status: 'active' });
  expect(await newMail(world)).toEqual([]);
  expect(await channelsOf(ada)).toHaveLength(1);
});

test('a repeat with the same Idempotency-Key gives the same secret, and sends no second mail', async () => {
  const twice = async (send) => {
    const extra = { headers: { 'idempotency-key': randomUUID() } };
    const first = ok(await send(extra));
    await world.pass();
    expect(ok(await send(extra))).toEqual(first);
    return first;
  };
  const { secret } = await twice((extra) => ada.post('/v1/me/channels', { type: 'webhook', url: HOOK }, extra));
  await twice((extra) => add(ada, extra));
  expect(await newMail(world)).toHaveLength(1);
  expect(secret).toMatch(/^whsec_/);
  expect(JSON.stringify(await channelsOf(ada))).not.toContain(secret);
});

test('a player has at most ten channels, and can delete only their own', async () => {
  for (let count = 0; count < 9; count++) await hook(ada);
  const { id } = await hook(ada);
  ok(await (await world.player()).delete(`/v1/me/channels/${id}`));
  expect(outcome(await add(ada))).toBe('409 too-many-channels');
  ok(await ada.delete(`/v1/me/channels/${id}`));
  expect(outcome(await add(ada))).toBe('201');
});

test.each([
  [{ type: 'email', address: 'ada' }, 'address'],
  [{ type: 'email', address: 'ada@example.com, bo@example.com' }, 'address'],
  [{ type: 'email', address: 'ada@example.com\r\nBcc: bo@example.com' }, 'address'],
  [{ type: 'email', address: `${'a'.repeat(300)}@example.com` }, 'address'],
  [{ type: 'email', address, url: HOOK }, 'url'],
  [{ type: 'webhook', url: 'nonsense' }, 'url'],
  [{ type: 'webhook' }, 'url'],
  [{ type: 'pigeon' }, 'type'],
])('the channel %j is refused, naming %s', async (body, path) => {
  const refusal = await ada.post('/v1/me/channels', body);
  expect([outcome(refusal), refusal.body.errors[0].path]).toEqual(['422 invalid-request', path]);
  expect(await channelsOf(ada)).toEqual([]);
});

test('asking for a sign-in link gets the same answer by the same calls, whether or not the address is known', async () => {
  await subscribe(world, ada, address);
  async function ask(to) {
    const calls = [];
    const { app } = world.instance({
      ...world.settings,
      intercept: (call, send) => calls.push(call.operation) && send(),
    });
    const { status, text } = await askToSignIn(to, { app, env: { ip: to } });
    return { status, text: text.replace(to, ''), calls };
  }
  expect(await ask(address)).toEqual(await ask('nobody@example.com'));
  expect(await newMail(world)).toMatchObject([{ to: address, subject: 'Your sign-in link' }]);
});

test('a sign-in link works again and again for an hour, and only its hash is stored', async () => {
  await subscribe(world, ada, address);
  ok(await askToSignIn(address));
  const [mail] = await newMail(world);
  expect(textOf([await world.dump(), world.logs])).not.toContain(linkIn(mail).emailCode);
  await world.pass(HOUR - MINUTE);
  for (let opened = 0; opened < 3; opened++) expect((await follow(world, mail)).id).toBe(ada.id);
  await world.pass(MINUTE);
  expect(outcome(await redeem(world, mail))).toBe(BAD_CODE);
  expect(outcome(await world.anyone.post('/v1/sessions', { emailCode: 'nonsense' }))).toBe(BAD_CODE);
});

test("a turn's link outlasts the turn by a week, however long the turn is", async () => {
  await mailedMatch(world, { turnSeconds: 30 * 86_400 });
  const openedAt = world.clock.now();
  const [mail] = await newMail(world);
  world.clock.jump(openedAt + 37 * DAY - MINUTE - world.clock.now());
  expect(outcome(await redeem(world, mail))).toBe('201');
  world.clock.jump(MINUTE);
  expect(outcome(await redeem(world, mail))).toBe(BAD_CODE);
});

test('a second account cannot take an address away: sign-in mail offers each account that has it', async () => {
  await subscribe(world, ada, address);
  await subscribe(world, await world.player('Ada at work'), address);
  ok(await askToSignIn(address));
  const [{ text }] = await newMail(world);
  expect(text.match(/^Sign in as .*/gm)).toEqual(['Sign in as Ada:', 'Sign in as Ada at work:']);
});

test.each([
  [
    'deleting the address, though it is added again',
    async ({ id }) => (await ada.delete(`/v1/me/channels/${id}`)) && add(ada),
  ],
  ['revoking the other sessions', () => ada.delete('/v1/me/sessions')],
  ['deleting the account', () => ada.delete('/v1/me')],
])('mailed links stop working after %s', async (_, end) => {
  const channel = ok(await add(ada));
  const [mail] = await newMail(world);
  await follow(world, mail);
  ok(await end(channel));
  expect(outcome(await redeem(world, mail))).toBe(BAD_CODE);
});

test('a deleted account is sent nothing more, and leaves no address or URL in the table', async () => {
  const { players } = await mailedMatch(world, { names: ['Ada', 'Bo', 'Cy'] });
  await hook(players[0]);
  await newMail(world);
  world.webhooks.length = 0;
  ok(await players[0].delete('/v1/me'));
  ok(await askToSignIn('seat0@example.com'));
  await world.pass(2 * DAY);

  expect([...new Set(world.mail.map(({ to }) => to))].sort()).toEqual(['seat1@example.com', 'seat2@example.com']);
  expect(world.webhooks).toEqual([]);
  const stored = textOf(await world.dump());
  for (const trace of ['seat0@', HOOK, `holder#${players[0].id}`]) expect(stored).not.toContain(trace);
});

test('opening the unsubscribe link changes nothing, and a one-click POST stops the mail', async () => {
  const { players } = await mailedMatch(world);
  const path = unsubscribePath((await newMail(world)).find(({ to }) => to === 'seat0@example.com'));
  expect(ok(await world.anyone.get(path))).toContain('<form method="post">');
  expect(await statusOf(players[0])).toBe('active');
  expect(outcome(await world.anyone.post(`${path.slice(0, -22)}${'A'.repeat(22)}`))).toBe('404 mailbox-not-found');

  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  for (let clicks = 0; clicks < 2; clicks++)
    ok(await world.anyone.post(path, 'List-Unsubscribe=One-Click', { headers }));
  expect(await statusOf(players[0])).toBe('unsubscribed');
  await world.pass(DAY);
  expect(world.mail).toMatchObject([
    { to: 'seat0@example.com', subject: 'You are unsubscribed' },
    { to: 'seat1@example.com' },
    { to: 'seat1@example.com' },
  ]);
});

test('an unsubscribe link works with whatever query a mail service has added to it', async () => {
  await subscribe(world, ada, address);
  ok(await askToSignIn(address));
  const path = `${unsubscribePath((await newMail(world))[0])}?utm_source=relay`;
  ok(await world.anyone.get(path));
  ok(await world.anyone.post(path));
  expect(await statusOf(ada)).toBe('unsubscribed');
});

test('an unsubscribed address can still sign in, and only a new confirmation subscribes it again', async () => {
  ok(await add(ada));
  const [confirmation] = await newMail(world);
  await follow(world, confirmation);
  ok(await world.anyone.post(unsubscribePath(confirmation)));
  await newMail(world);
  ok(await askToSignIn(address));
  for (const mail of [confirmation, ...(await newMail(world))]) expect((await follow(world, mail)).id).toBe(ada.id);
  expect(await statusOf(ada)).toBe('unsubscribed');

  await subscribe(world, ada, address);
  expect(await statusOf(ada)).toBe('active');
});

test.each([
  ['sign-in links', () => askToSignIn(address)],
  ['confirmations', async () => add(await world.player())],
])('one mailbox can be sent five %s an hour', async (_, ask) => {
  for (let count = 0; count < 5; count++) ok(await ask());
  expect(outcome(await ask())).toBe('429 rate-limited');
  await world.pass(HOUR);
  ok(await ask());
});

test("links are built from the public URL and never from a request's host, so with none there is no mail", async () => {
  const request = ({ app }, { token }) =>
    app.request('http://127.0.0.2/v1/me/channels', {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, host: '127.0.0.2', 'x-forwarded-host': '127.0.0.2' },
      body: JSON.stringify({ type: 'email', address }),
    });
  await request(world, ada);
  const [{ text, html }] = await newMail(world);
  expect(new Set((text + html).match(/http:\/\/[^/]+/g))).toEqual(new Set([SITE]));

  const plain = await createWorld({ config: { mailFrom: 'play@example.com' } });
  expect(await (await request(plain, await plain.player())).json()).toMatchObject({ status: 409, code: 'mail-off' });
  expect(ok(await plain.anyone.get('/v1/server')).features.mail).toBe(false);
});
