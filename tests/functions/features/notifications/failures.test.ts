import { simpleParser } from 'mailparser';
import { createTransport } from 'nodemailer';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { ok } from '../../../support/callers.ts';
import { another } from '../../../support/faults.ts';
import {
  channelsOf,
  hook,
  mailedMatch,
  notifyingWorld,
  receiver,
  smtpServer,
  startMatch,
} from '../../../support/notifications.ts';

const viaSmtp = (url) => (mail) => createTransport(url).sendMail(mail);
const failuresIn = (world) => world.metrics.filter(({ name }) => name === 'DeliveryFailures');
const addAddress = (player) => player.post('/v1/me/channels', { type: 'email', address: 'ada@example.com' });

test.each([
  ['no server', async () => 'smtp://127.0.0.1:9', 'ESOCKET'],
  ['a server that wants a password', async () => (await smtpServer(() => 530)).url, 'EENVELOPE'],
])(
  'with %s, the first failure shows in the log and on the channel, and the fourth in a metric',
  async (_, start, reason) => {
    const world = await notifyingWorld({ mailer: viaSmtp(await start()) });
    const player = await world.player();
    ok(await addAddress(player));
    await world.pass();
    expect(world.logs.filter(({ level }) => level === 'warn')).toMatchObject([{ kind: 'confirmation', attempts: 1 }]);
    expect(await channelsOf(player)).toMatchObject([
      { status: 'pending', lastFailure: { reason: expect.stringContaining(reason) } },
    ]);
    await world.pass(MINUTE);
    expect(failuresIn(world)).toEqual([]);
    await world.pass(2 * MINUTE);
    expect(failuresIn(world)).toHaveLength(1);
  },
);

test("a confirmation that is refused with 550 is gone. That, and a player's own webhook, raise no alarm", async () => {
  const mailer = viaSmtp((await smtpServer(() => 550)).url);
  const world = await notifyingWorld({ mailer, callWebhook: async () => ({ status: 500 }) });
  const player = await world.player();
  ok(await addAddress(player));
  await startMatch(world, (seated) => hook(seated));
  await world.pass(5 * MINUTE);
  expect(await channelsOf(player)).toMatchObject([{ status: 'gone', lastFailure: expect.anything() }]);
  expect(failuresIn(world)).toEqual([]);
});

const names = Array.from({ length: 30 }, (_, seat) => `Player ${seat}`);

test('a burst of mail goes out at the rate that is set, with no attempt wasted', async () => {
  const world = await notifyingWorld({ config: { mailPerSecond: 4 } });
  await mailedMatch(world, { names, turnSeconds: 600 });
  await world.pass(MINUTE);
  const seconds = world.mail.map(({ date }) => Math.floor(date / SECOND));
  expect(seconds).toHaveLength(30);
  expect(Math.max(...seconds.map((second) => seconds.filter((other) => other === second).length))).toBeLessThanOrEqual(
    4,
  );
  expect(world.logs.filter(({ deliveryId }) => deliveryId)).toEqual([]);
});

test('throttled mail is spread out, and outlasts more refusals than a failure would', async () => {
  const world = await notifyingWorld();
  await mailedMatch(world, { names: names.slice(0, 5) });
  const tried = new Map();
  async function mailer(mail) {
    tried.set(mail.to, [...(tried.get(mail.to) ?? []), world.clock.now()]);
    if (tried.get(mail.to).length <= 15)
      throw Object.assign(new Error('Slow down'), { name: 'TooManyRequestsException' });
    world.mail.push(mail);
  }
  world.restart({ ...world.settings, mailer });
  await world.pass(17 * HOUR);
  expect(world.mail).toHaveLength(5);
  expect(new Set([...tried.values()].map((times) => times[1])).size).toBeGreaterThan(2);
});

test('a webhook is not called again before its Retry-After', async () => {
  const times = [];
  const server = await receiver((response) => {
    times.push(world.clock.now());
    response.writeHead(times.length === 1 ? 503 : 204, { 'retry-after': '600' }).end();
  });
  const world = await notifyingWorld({ callWebhook: undefined });
  await startMatch(world, (player, seat) => seat === 0 && hook(player, server.url));
  await world.pass(HOUR);
  expect(times).toHaveLength(2);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(10 * MINUTE);
});

test('for a day after its secret is rotated, a webhook is signed with both', async () => {
  const calls = [];
  const world = await notifyingWorld({ callWebhook: async (call) => calls.push(call) && { status: 204 } });
  const secrets = [];
  await startMatch(world, async (player, seat) => {
    if (seat > 0) return;
    const { id, secret } = await hook(player);
    secrets.push(secret, ok(await player.post(`/v1/me/channels/${id}/secret`)).secret);
  });
  await world.pass(DAY + MINUTE);
  const signers = ({ headers, body }) =>
    secrets.map((secret) =>
      headers['webhook-signature'].includes(
        new Webhook(secret).sign(headers['webhook-id'], new Date(headers['webhook-timestamp'] * 1000), body),
      ),
    );
  expect([calls[0], calls.at(-1)].map(signers)).toEqual([
    [true, true],
    [false, true],
  ]);
});

test('a channel that another instance has not yet heard of still gets the turn that it opens, and its reminder', async () => {
  const world = await notifyingWorld();
  const { id, players } = await startMatch(world, () => {});
  const { app } = another(world);
  ok(await players[0].get(`/v1/matches/${id}`, { app }));
  ok(await players[0].move(id, 1, { say: 'yes' }, {}, { app }));
  await hook(players[0]);
  ok(await players[1].move(id, 1, { say: 'yes' }, {}, { app }));
  await world.pass(DAY - MINUTE);
  expect(world.webhooks.map(({ type, data }) => `${type} ${data.turn}`)).toEqual(['turn.opened 2', 'turn.reminder 2']);
});

test("a match's mails are one thread, and List-Unsubscribe is one line", async () => {
  const world = await notifyingWorld();
  const { id } = await mailedMatch(world);
  await world.pass(DAY + MINUTE);
  const transport = createTransport({ streamTransport: true, buffer: true });
  const threads = new Set();
  for (const mail of world.mail) {
    const raw = String((await transport.sendMail(mail)).message);
    expect(raw).toMatch(/^List-Unsubscribe: <http\S+>\r?\n\S/m);
    threads.add((await simpleParser(raw)).references);
  }
  expect([...threads]).toEqual([`<match.${id}@example.com>`]);
});
