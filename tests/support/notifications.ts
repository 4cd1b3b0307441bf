import { once } from 'node:events';
import { createServer } from 'node:http';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { LONGEST_MAIL_WAIT, mailWaitOf } from '../../functions/match/play/seen-turns.ts';
import { withWords } from './games.ts';
import { createWorld, ok } from './world.ts';

export const SITE = 'http://127.0.0.1:8787';

/** Nothing listens here. Unless a test says otherwise, the world records each call and makes none. */
export const HOOK = 'http://127.0.0.1:9/hook';

/** A world that sends mail, and lets webhooks call loopback. */
export function notifyingWorld({ config, ...settings } = {}) {
  const sending = { mailFrom: 'Turnseal <play@example.com>', publicUrl: SITE, allowLocalWebhooks: true };
  return createWorld({ ...withWords(), ...settings, config: { ...sending, ...config } });
}

/** The link into the web app, read as the web app reads it. */
export function linkIn({ text }) {
  const [, path, query] = /^http:\S+\/#(\/\S+)\?(\S+)$/m.exec(text);
  return { path, ...Object.fromEntries(new URLSearchParams(query)) };
}

export function unsubscribePath({ text }) {
  return new URL(/^Unsubscribe: (\S+)$/m.exec(text)[1]).pathname;
}

export function redeem(world, mail, extra) {
  return world.anyone.post('/v1/sessions', { emailCode: linkIn(mail).emailCode }, extra);
}

/** Opens a mail's link on a device that was never signed in. */
export async function follow(world, mail) {
  const { player, token } = ok(await redeem(world, mail));
  return { ...player, ...world.caller(token) };
}

/** The mail that has come since this was last called. Time passes for as long as any turn's mail waits. */
export async function newMail(world) {
  await passMailWait(world);
  return world.mail.splice(0);
}

/** Passes the longest wait that those mails could have, so that the time does not depend on their jitter. */
export async function passMailWait(world) {
  await world.pass();
  const { table } = world.services;
  let latest = world.clock.now();
  for (let shard = 0; shard < table.dueShards; shard++) {
    for await (const page of table.due(shard, world.clock.now() + LONGEST_MAIL_WAIT)) {
      for (const row of page.filter(({ sk }) => sk === 'delivery')) {
        const { errand, version } = await table.get(row);
        const { type, at, deadline } = errand.notice ?? {};
        if (version === 1 && type === 'turn.opened')
          latest = Math.max(latest, at + Math.ceil(mailWaitOf(at, deadline)));
      }
    }
  }
  await world.pass(latest - world.clock.now());
}

/** Like `newMail`, but no time passes. */
async function mailDueNow(world) {
  await world.pass();
  return world.mail.splice(0);
}

export async function subscribe(world, player, address) {
  const channel = ok(await player.post('/v1/me/channels', { type: 'email', address }));
  await follow(
    world,
    (await mailDueNow(world)).find(({ subject }) => subject === 'Confirm your address'),
  );
  await mailDueNow(world);
  return channel;
}

/** Undefined if the address gets none. */
export async function signInMail(world, address) {
  ok(await world.anyone.post('/v1/email-codes', { address }));
  return (await mailDueNow(world)).find(({ subject }) => subject === 'Your sign-in link');
}

export async function hook(player, url = HOOK) {
  return ok(await player.post('/v1/me/channels', { type: 'webhook', url }));
}

export async function channelsOf(player) {
  return ok(await player.get('/v1/me/channels')).items;
}

/** A started match with day-long turns. `prepare(player, seat)` runs for each player before it is created. */
export async function startMatch(world, prepare, { names = ['Ada', 'Bo'], ...settings } = {}) {
  const players = [];
  for (const name of names) players.push(await world.player(name));
  for (const [seat, player] of players.entries()) await prepare(player, seat);
  const request = { game: 'words', seats: names.length, turnSeconds: 86_400, ...settings };
  const { id } = ok(await players[0].post('/v1/matches', request));
  for (const player of players.slice(1)) ok(await player.post(`/v1/matches/${id}/join`));
  return { id, path: `/v1/matches/${id}`, players };
}

export function mailedMatch(world, settings) {
  return startMatch(world, (player, seat) => subscribe(world, player, `seat${seat}@example.com`), settings);
}

/** For `startMatch`: each player listens by webhook and by mail. */
export function byBoth(world) {
  return async (player, seat) => (await hook(player)) && subscribe(world, player, `seat${seat}@example.com`);
}

/** A real SMTP server on loopback. `refuse(address)` may return the code with which to refuse a recipient. */
export async function smtpServer(refuse = () => undefined) {
  const inbox = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo({ address }, _session, done) {
      const responseCode = refuse(address);
      done(responseCode && Object.assign(new Error(`No mail for ${address}`), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      inbox.push({ ...(await simpleParser(stream)), recipients });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return { inbox, url: `smtp://127.0.0.1:${server.server.address().port}` };
}

/** A real HTTP server on loopback. `answer(response, call)` ends each response, or leaves it hanging. */
export async function receiver(answer = (response) => response.end()) {
  const seen = { calls: [], connections: 0 };
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const call = { path: request.url, headers: request.headers, body };
    seen.calls.push(call);
    answer(response, call);
  });
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return Object.assign(seen, { port, url: `http://127.0.0.1:${port}/hook` });
}
