import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { builtInGames } from '../../core/games/index.ts';
import { createApp } from '../../functions/app/api.ts';
import { packagedFiles } from '../../functions/site/files.ts';
import { createSite } from '../../functions/site/site.ts';
import { smoke } from '../../tools/smoke/smoke.ts';
import { serve } from '../client/serve.ts';
import { channelsOf, notifyingWorld, subscribe } from '../support/notifications.ts';
import { createWorld, ok } from '../support/world.ts';

/** Runs the smoke test on a world. By default its timers work, and nothing stands between it and the app. */
function run(world, { sleep = (time) => world.pass(time), answer = (response) => response, ...plan } = {}) {
  const app = createApp(world.services, createSite(packagedFiles()));
  const fetch = async (url, init) => answer(await app.request(url, init), url);
  const defaults = { url: 'http://turnseal.test/', turnSeconds: 2, maxLag: 5 };
  return smoke({ ...defaults, ...plan }, { fetch, clock: { sleep }, say() {} });
}

const accounts = async (world) => (await world.dump()).filter(({ sk }) => sk === 'profile');

test('it reports how late the deadline was kept, and leaves no account or public match', async () => {
  const world = await createWorld();
  const sleep = (time) => {
    world.clock.jump(2700);
    return world.pass(time - 2700);
  };
  expect(await run(world, { sleep })).toEqual({ matchId: expect.any(String), lagMs: 700 });
  await world.pass(60_000);
  expect(await accounts(world)).toEqual([]);
  expect(ok(await world.anyone.get('/v1/matches?status=waiting')).items).toEqual([]);
});

test('it allows for the wait for replies, and so does the metric of lag', async () => {
  const world = await notifyingWorld({ config: { replyDomain: 'reply.example.com' } });
  expect(await run(world)).toMatchObject({ lagMs: 0 });
  expect(world.metrics.filter(({ name }) => name === 'DeadlineLag')).toEqual([{ name: 'DeadlineLag', value: 0 }]);
});

test('it fails when timers do not work, though its own request then resolves the turn', async () => {
  const world = await createWorld();
  await expect(run(world, { sleep: async (time) => world.clock.jump(time) })).rejects.toThrow(
    /had not resolved its turn 5 s after the deadline/,
  );
  await world.pass(60_000);
  expect(await accounts(world)).toEqual([]);
});

test('on a server with no guests it asks for a token, and keeps that account', async () => {
  const world = await createWorld();
  const ada = await world.player();
  world.restart({ config: { guests: false } });
  await expect(run(world)).rejects.toThrow(/no guests.*TURNSEAL_TOKEN/);
  const { matchId } = await run(world, { token: ada.token, turnSeconds: 600 });
  expect((await ada.view(matchId)).status).toBe('finished');
});

test('it fails on a replay that is not true', async () => {
  const answer = async (response, url) =>
    url.endsWith('/replay') ? Response.json({ ...(await response.json()), seed: '1'.repeat(64) }, response) : response;
  await expect(run(await createWorld(), { answer })).rejects.toThrow(/replay does not verify/);
});

test('it names the request that failed, with its Request-Id', async () => {
  const world = await createWorld({ intercept: () => Promise.reject(new Error('Down')) });
  await expect(run(world)).rejects.toThrow(/POST http:\/\/turnseal.test\/v1\/players answered 503\..*Request-Id: \w/);
});

test.each([
  ['another site', () => new Response('<html>'), /did not answer as Turnseal does/],
  ['a redirect', () => Response.redirect('https://turnseal.test/'), /answered 302\. Location: https:/],
  ['no server', () => Promise.reject(new TypeError('failed', { cause: new Error('Refused') })), /no answer: Refused/],
])('it says so when the URL leads to %s', async (_name, answer, message) => {
  await expect(run(await createWorld(), { answer })).rejects.toThrow(message);
});

// This is the one test that starts the command line as `npm start` does, through tsx.
test('the command refuses a URL with no scheme', () => {
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'cli/main.ts', 'smoke', 'localhost']);
  expect([status, `${stderr}`]).toEqual([1, expect.stringContaining('http:// or https://')]);
});

test('it follows the match on the socket, and fails if that does not open', async () => {
  const world = await createWorld({ live: true });
  const url = await serve(world, createSite(packagedFiles()));
  const said = [];
  const clock = { sleep: (time) => world.pass(time) };
  await smoke({ url, turnSeconds: 2, maxLag: 5 }, { fetch, clock, say: (line) => said.push(line) });
  expect(said.join()).toContain('socket');
  await expect(run(world, { url: 'http://127.0.0.1:9' })).rejects.toThrow(
    /The socket at ws:\/\/127.0.0.1:9\S+ did not open/,
  );
});

const mail = 'ada@example.com';
const mailingWorld = (settings) => notifyingWorld({ games: builtInGames, ...settings });

test('it has one mail sent to the address that it is given, and leaves no account', async () => {
  const world = await mailingWorld();
  await run(world, { mail });
  await world.pass(60_000);
  expect([world.mail, await accounts(world)]).toMatchObject([[{ to: mail, subject: 'Confirm your address' }], []]);
});

test("it leaves a player's addresses as they were, and mails one that is confirmed too", async () => {
  const world = await mailingWorld();
  const ada = await world.player();
  await run(world, { mail, token: ada.token });
  expect([world.mail.splice(0), await channelsOf(ada)]).toMatchObject([[{ to: mail }], []]);
  await subscribe(world, ada, mail);
  await run(world, { mail, token: ada.token });
  expect(world.mail[0]).toMatchObject({ to: mail, subject: 'Your sign-in link' });
  expect(await channelsOf(ada)).toMatchObject([{ status: 'active' }]);
});

test('it says why a mail was not sent', async () => {
  const mailer = () => Promise.reject(Object.assign(new Error('No'), { name: 'AccessDeniedException' }));
  await expect(run(await mailingWorld({ mailer }), { mail })).rejects.toThrow(`${mail} failed: AccessDeniedException`);
  await expect(run(await mailingWorld(), { mail: 'ada' })).rejects.toThrow('Expected an email address');
  await expect(run(await createWorld(), { mail })).rejects.toThrow('This deployment sends no mail');
});
