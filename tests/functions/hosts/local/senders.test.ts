import { expect, test, vi } from 'vitest';
import { runCommand } from '../../../support/command.ts';
import { linkIn, receiver, smtpServer } from '../../../support/notifications.ts';
import { serve, temporaryFolder } from '../../../support/server.ts';
import { ok } from '../../../support/world.ts';

const SECRET = btoa('the secret of the deployment');
const patiently = { timeout: 60_000 };

test('`turnseal serve` sends through --smtp and calls --webhook-url, with links to where it listens', async () => {
  const [smtp, relay] = [await smtpServer(), await receiver()];
  const flags = ['--smtp', smtp.url, '--webhook-url', relay.url, '--webhook-secret', SECRET, '--allow-local-webhooks'];
  const { url, request } = await serve(await temporaryFolder(), ...flags);
  const post = async (path, body, token) => ok(await request('POST', path, { body, token }));

  const { token } = await post('/v1/players', { name: 'Ada' });
  await post('/v1/me/channels', { type: 'email', address: 'ada@example.com' }, token);
  await vi.waitFor(() => expect(smtp.inbox).toHaveLength(1), patiently);
  await post('/v1/sessions', { emailCode: linkIn(smtp.inbox[0]).emailCode });
  const { id } = await post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1, turnSeconds: 3600 }, token);

  await vi.waitFor(() => expect([smtp.inbox.length, relay.calls.length]).toEqual([2, 1]), patiently);
  expect(smtp.inbox[1].text).toContain(`${url}/#/matches/${id}?emailCode=`);
});

test.each([
  ['--smtp: Expected a URL', ['--smtp', '127.0.0.1:25']],
  ['--webhook-url: Expected a URL that starts with https://', ['--webhook-url', 'http://127.0.0.1:9/']],
  ['--webhook-secret: Expected 24 bytes', ['--webhook-url', 'http://127.0.0.1:9/', '--allow-local-webhooks']],
])('`turnseal serve` does not start, and says "%s"', async (message, flags) => {
  const { code, stderr } = await runCommand('serve', '--port', '0', '--data', await temporaryFolder(), ...flags);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test('Ctrl-C does not wait for a receiver that never answers', async () => {
  const slow = await receiver(() => {});
  const server = await serve(await temporaryFolder(), '--allow-local-webhooks');
  const post = async (path, body, token) => ok(await server.request('POST', path, { body, token }));
  const { token } = await post('/v1/players', { name: 'Ada' });
  await post('/v1/me/channels', { type: 'webhook', url: slow.url }, token);
  await post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1 }, token);
  await vi.waitFor(() => expect(slow.calls).not.toEqual([]), patiently);
  const { code, stdout, stderr } = await server.stop('SIGINT');
  expect(code).toBe(0);
  expect(stdout + stderr, 'it stopped before the call timed out').not.toContain('A delivery failed');
});
