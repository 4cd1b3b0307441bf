import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtInGames } from '../../../../core/games/index.ts';
import { MAX_REPLY_BYTES } from '../../../../functions/features/replies/incoming-mail.ts';
import { MAX_RECIPIENTS, startReplyServer } from '../../../../functions/hosts/local/reply-server.ts';
import {
  LONGEST_CONNECTION,
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_PER_ADDRESS,
} from '../../../../functions/hosts/local/smtp-connections.ts';
import { MINUTE, SECOND } from '../../../../functions/platform/clock.ts';
import { runCommand } from '../../../support/command.ts';
import { linkIn, mailedMatch, newMail, notifyingWorld, receiver } from '../../../support/notifications.ts';
import { serve, temporaryFolder } from '../../../support/server.ts';
import { ok } from '../../../support/world.ts';

const DOMAIN = 'reply.example.com';
const keyAt = (domain, number = 0) => `move-${`${number}`.padStart(32, '0')}@${domain}`;
const REPLY = 'From: seat0@example.com\r\nMessage-ID: <1@example.com>\r\n\r\ndefend\r\n';

/** An SMTP client. `say` sends a line and gives the answer, which is empty if the server has hung up. */
async function dial(port, localAddress) {
  const socket = connect({ host: '127.0.0.1', port, localAddress }).on('error', () => {});
  onTestFinished(() => socket.destroy());
  const lines = createInterface(socket)
    .on('error', () => {})
    [Symbol.asyncIterator]();
  async function hear() {
    const { value = '' } = await lines.next().catch(() => ({}));
    return value[3] === '-' ? `${value}\n${await hear()}` : value;
  }
  function say(line) {
    socket.write(`${line}\r\n`);
    return hear();
  }
  async function begin(to) {
    for (const line of ['HELO client', 'MAIL FROM:<seat0@example.com>', `RCPT TO:<${to}>`])
      expect(await say(line)).toMatch(/^250/);
    expect(await say('DATA')).toMatch(/^354/);
  }
  const send = (to, text = REPLY) => begin(to).then(() => say(`${text}.`));
  return { socket, greeting: await hear(), hear, say, begin, send };
}

/** A match whose first player has the turn's mail. `store.before` runs before each of the listener's calls to the store. */
async function listening(replyDomain = DOMAIN) {
  const world = await notifyingWorld({ games: builtInGames, config: { replyDomain } });
  const { path, players } = await mailedMatch(world, { game: 'battle-royale' });
  const { replyTo } = (await newMail(world)).find(({ to }) => to === 'seat0@example.com');
  const store = { before() {} };
  const intercept = async (_call, send) => {
    await store.before();
    return send();
  };
  const { services } = world.instance({ ...world.settings, intercept });
  const { port, stop } = await startReplyServer(services, { host: '127.0.0.1', port: 0 });
  onTestFinished(stop);
  const match = async () => ok(await players[0].get(path));
  return { world, store, port, stop, replyTo, match, move: async () => (await match()).you.move };
}

test.each([DOMAIN, 'antwort.bücher.example'])('a reply to %s is sealed by the time it gets 250', async (domain) => {
  const { port, replyTo, move } = await listening(domain);
  expect(await (await dial(port)).send(replyTo.toUpperCase())).toMatch(/^250/);
  expect(await move()).toEqual({ type: 'defend' });
});

test('the listener names only its domain, states its size limit, and offers no sign-in or TLS', async () => {
  const { greeting, say } = await dial((await listening()).port);
  expect(greeting).toBe(`220 ${DOMAIN} ESMTP`);
  const features = await say('EHLO client');
  expect(features).toContain(`SIZE ${MAX_REPLY_BYTES}`);
  expect(features).not.toMatch(/AUTH|STARTTLS/);
  for (const command of ['STARTTLS', 'AUTH PLAIN']) expect(await say(command)).toMatch(/^500/);
});

test('only reply addresses are recipients, and only a few', async () => {
  const { say } = await dial((await listening()).port);
  await say('HELO client');
  await say('MAIL FROM:<>');
  for (const to of ['bo@example.org', `bo@${DOMAIN}`, keyAt('example.org'), keyAt(`${DOMAIN}.example.org`)])
    expect(await say(`RCPT TO:<${to}>`)).toMatch(/^550/);
  for (let n = 0; n < MAX_RECIPIENTS; n++) expect(await say(`RCPT TO:<${keyAt(DOMAIN, n)}>`)).toMatch(/^250/);
  expect(await say(`RCPT TO:<${keyAt(DOMAIN, MAX_RECIPIENTS)}>`)).toMatch(/^452/);
});

test('a reply one byte past the limit gets 552 and seals nothing, and one at the limit counts', async () => {
  const { port, replyTo, move } = await listening();
  const ofSize = (bytes) => `${`${REPLY}\r\n-- \r\n`.padEnd(bytes - 2, `${'x'.repeat(70)}\r\n`)}\r\n`;
  const { send } = await dial(port);
  for (const bytes of [MAX_REPLY_BYTES + 1, 3 * MAX_REPLY_BYTES])
    expect(await send(replyTo, ofSize(bytes))).toMatch(/^552/);
  expect(await move()).toBeNull();
  expect(await send(replyTo, ofSize(MAX_REPLY_BYTES))).toMatch(/^250/);
  expect(await move()).toEqual({ type: 'defend' });
});

test('a reply that cannot be stored gets 451, is not logged, and counts when it is sent again', async () => {
  const { world, store, port, replyTo, move } = await listening();
  const { send } = await dial(port);
  store.before = () => Promise.reject(new Error('The disk is full'));
  expect(await send(replyTo)).toMatch(/^451/);
  expect(world.logs.at(-1).message).toMatch(/^A reply was not handled/);
  expect(JSON.stringify(world.logs)).not.toMatch(/defend|seat0|move-/);
  store.before = () => {};
  expect(await send(replyTo)).toMatch(/^250/);
  expect(await move()).toEqual({ type: 'defend' });
});

test('a reply arrives when its data ends, so one that began before the deadline is late', async () => {
  const { world, port, replyTo, match } = await listening();
  await world.pass(Date.parse((await match()).deadline) - world.clock.now() - SECOND);
  const { begin, say } = await dial(port);
  await begin(replyTo);
  world.clock.jump(2 * SECOND);
  await newMail(world);
  expect(await say(`${REPLY}.`)).toMatch(/^250/);
  const [receipt] = (await newMail(world)).filter(({ to }) => to === 'seat0@example.com');
  expect(receipt.subject).toMatch(/turn 1 was refused/);
});

test('a reply that is cut off seals nothing, and the listener goes on', async () => {
  const { world, port, replyTo, move } = await listening();
  const { socket, begin } = await dial(port);
  await begin(replyTo);
  await new Promise((resolve) => socket.write(REPLY, resolve));
  socket.resetAndDestroy();
  expect((await dial(port)).greeting).toMatch(/^220/);
  expect(await move()).toBeNull();
  expect(world.logs.filter(({ level }) => level !== 'info')).toEqual([]);
});

test('a connection that trickles is closed in the end', async () => {
  const { world, port } = await listening();
  const { say, hear } = await dial(port);
  world.clock.jump(LONGEST_CONNECTION - 1);
  expect(await say('NOOP')).toMatch(/^250/);
  world.clock.jump(1);
  expect([await hear(), await hear()]).toEqual([expect.stringMatching(/^421/), '']);
});

// Only Linux has every address of 127.0.0.0/8 on loopback.
test.runIf(process.platform === 'linux')('connections are capped for each address and in all', async () => {
  const { port } = await listening();
  const fill = (address) => Promise.all(Array.from({ length: MAX_CONNECTIONS_PER_ADDRESS }, () => dial(port, address)));
  const open = await fill('127.0.0.1');
  expect((await dial(port, '127.0.0.1')).greeting).toMatch(/^421/);
  for (let host = 2; open.length < MAX_CONNECTIONS; host++) open.push(...(await fill(`127.0.0.${host}`)));
  expect(open.filter(({ greeting }) => !greeting.startsWith('220'))).toEqual([]);
  expect((await dial(port, '127.0.0.200')).greeting).toMatch(/^421/);
  await open[0].say('QUIT');
  await vi.waitUntil(async () => (await dial(port, '127.0.0.1')).greeting.startsWith('220'), MINUTE);
});

test('a stop finishes the reply that is being handled, and leaves any other to be sent again', async () => {
  const { store, port, stop, replyTo, move } = await listening();
  const [first, second, idle] = await Promise.all([dial(port), dial(port), dial(port)]);
  await second.begin(replyTo);
  const gate = new EventTarget();
  const [reached, opened] = [once(gate, 'reached'), once(gate, 'opened')];
  store.before = () => gate.dispatchEvent(new Event('reached')) && opened;
  const answer = first.send(replyTo);
  await reached;
  const stopped = stop();
  expect(await second.say(`${REPLY}.`)).toMatch(/^451/);
  gate.dispatchEvent(new Event('opened'));
  await stopped;
  expect(await move()).toEqual({ type: 'defend' });
  expect([await answer, await idle.hear()]).toEqual([expect.stringMatching(/^250/), expect.stringMatching(/^421/)]);
});

test('`turnseal serve` takes a reply to the mail in its outbox, and keeps the move through a kill', async () => {
  const data = await temporaryFolder();
  const flags = ['--reply-domain', ' Reply.Example.com. ', '--reply-port', '0', '--brand', 'Acme, "Games"'];
  const server = await serve(data, ...flags);
  const [, port] = /Replies to reply.example.com are received by SMTP on 127.0.0.1, port (\d+)/.exec(
    server.printed.stdout,
  );
  async function written(extension) {
    const names = (await readdir(join(data, 'outbox')).catch(() => [])).filter((name) => name.endsWith(extension));
    return Promise.all(names.map((name) => readFile(join(data, 'outbox', name), 'utf8')));
  }
  const mailWith = (pattern) =>
    vi.waitUntil(async () => (await written('.txt')).find((text) => pattern.test(text)), MINUTE);
  const post = async (path, token, body) => ok(await server.request('POST', path, { token, body }));
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => post('/v1/players', undefined, { name })));
  await post('/v1/me/channels', ada.token, { type: 'email', address: 'seat0@example.com' });
  const { emailCode } = linkIn({ text: await mailWith(/emailCode/) });
  const { token } = await post('/v1/sessions', ada.token, { emailCode });
  const { id } = await post('/v1/matches', token, { game: 'battle-royale', seats: 2, turnSeconds: 86_400 });
  await post(`/v1/matches/${id}/join`, bo.token);

  const [, replyTo] = /^Reply-To: (.+)/m.exec(await mailWith(/^Reply-To/m));
  expect(await (await dial(Number(port))).send(replyTo)).toMatch(/^250/);
  await server.stop('SIGKILL');
  for (const mail of await written('.eml')) expect(mail).toContain('From: "Acme, \\"Games\\"" <play@localhost>');

  const restarted = await serve(data, ...flags);
  expect(ok(await restarted.request('GET', `/v1/matches/${id}`, { token })).you.move).toEqual({ type: 'defend' });
  expect(await restarted.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});

test('a reply port that is in use is named, and the process ends', async () => {
  const { port } = await receiver();
  await expect(serve(await temporaryFolder(), '--reply-domain', DOMAIN, '--reply-port', `${port}`)).rejects.toThrow(
    `Port ${port} is in use. Stop what listens there, or choose another --reply-port.`,
  );
});

test.each([
  ['--reply-port 0', 'Give --reply-domain with --reply-port'],
  [`--reply-domain ${DOMAIN} --reply-port 0 --proxies 1`, 'Give --smtp with --reply-domain'],
  [`--reply-domain moves@${DOMAIN}`, 'Expected a domain'],
])('serve %s is refused, with what would be right', async (flags, advice) => {
  const refused = await runCommand('serve', '--port', '0', '--data', await temporaryFolder(), ...flags.split(' '));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(advice) });
});
