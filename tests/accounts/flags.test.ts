import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { serve, temporaryFolder } from '../support/server.ts';
import { startIssuer } from './issuer.ts';

test('a local server takes its provider, guests and limits from flags', async () => {
  const issuer = await startIssuer();
  const flags = `--oidc-issuer ${issuer.url} --oidc-audience ios web --no-guests --limit openMatches=3`;
  const { request } = await serve(await temporaryFolder(), ...flags.split(' '));
  const signedIn = await request('POST', '/v1/sessions', { body: { idToken: await issuer.token() } });
  expect(signedIn).toMatchObject({ status: 201, body: { player: { name: 'Ada' } } });
  expect((await request('POST', '/v1/players', { body: { name: 'Bo' } })).body.code).toBe('guests-off');
  expect((await request('GET', '/v1/server')).body.limits).toMatchObject({ openMatches: 3, requestsPerMinute: 6000 });
});

test('--no-rate-limit lifts the limits', async () => {
  const { request } = await serve(await temporaryFolder(), '--no-rate-limit');
  expect((await request('GET', '/v1/server')).body.limits.signUpsPerAddressPerHour).toBeNull();
});

test.each([
  ['--no-guests', 'Give --oidc-issuer with --no-guests'],
  ['--oidc-audience web', 'Give --oidc-issuer and --oidc-audience together'],
  ['--limit matches=3', 'openMatches'],
])('serve %s is refused, with what would be right', async (flags, advice) => {
  const refused = await runCommand('serve', '--port', '0', '--data', await temporaryFolder(), ...flags.split(' '));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(advice) });
});
