import { expect, test } from 'vitest';
import { appLinksSchema } from '../../../functions/platform/app-links.ts';
import { runCommand } from '../../support/command.ts';
import { serve, temporaryFolder } from '../../support/server.ts';

const [APPLE, ANDROID] = ['/.well-known/apple-app-site-association', '/.well-known/assetlinks.json'];
const RELEASE = Array(8).fill('14:6D:E9:0A').join(':');
const DEBUG = Array(32).fill('DB').join(':');
const BARE = RELEASE.replaceAll(':', '').toLowerCase();
const RULES = [{ '/': '/', '#': '/matches/*' }];

const signedWith = (...fingerprints) => ({ android: [{ package: 'com.example.game', fingerprints }] });

async function serveWith(appLinks) {
  const flags = appLinks ? ['--app-links', JSON.stringify(appLinks)] : [];
  const server = await serve(await temporaryFolder(), ...flags);
  return { ...server, get: (path) => fetch(server.url + path, { redirect: 'manual' }) };
}

test('a server names its apps to Apple and Android, as JSON with no redirect, and each package once', async () => {
  const apple = ['ABCDE12345.com.example.game', 'ABCDE12345.com.example.game-beta'];
  const android = [
    { package: 'com.example.game', fingerprints: [BARE] },
    { package: 'com.example.game.debug', fingerprints: [DEBUG] },
    { package: ' com.example.game ', fingerprints: [RELEASE, DEBUG] },
  ];
  const { get } = await serveWith({ apple, android });
  const replies = [await get(APPLE), await get(ANDROID)];
  for (const { status, headers } of replies)
    expect([status, headers.get('content-type')]).toEqual([200, 'application/json']);
  expect(await replies[0].json()).toEqual({ applinks: { details: [{ appIDs: apple, components: RULES }] } });
  const statement = (package_name, sha256_cert_fingerprints) => ({
    relation: ['delegate_permission/common.handle_all_urls'],
    target: { namespace: 'android_app', package_name, sha256_cert_fingerprints },
    relation_extensions: { 'delegate_permission/common.handle_all_urls': { dynamic_app_link_components: RULES } },
  });
  expect(await replies[1].json()).toEqual([
    statement('com.example.game', [RELEASE, DEBUG]),
    statement('com.example.game.debug', [DEBUG]),
  ]);
});

test("the rule that is served matches a lobby's link", async () => {
  const { get, request } = await serveWith({ apple: ['ABCDE12345.com.example.game'] });
  const { token } = (await request('POST', '/v1/players', { body: { name: 'Ada' } })).body;
  const lobby = await request('POST', '/v1/matches', { token, body: { game: 'battle-royale', seats: 2 } });
  const { pathname, hash } = new URL(lobby.body.joinUrl);
  const [rule] = (await (await get(APPLE)).json()).applinks.details[0].components;
  expect(pathname).toBe(rule['/']);
  expect(hash).toMatch(new RegExp(`^#${rule['#'].replace('*', '.*')}$`));
});

test.each([
  [undefined, [404, 404]],
  [{ apple: ['ABCDE12345.com.example.game'] }, [200, 404]],
  [signedWith(RELEASE), [404, 200]],
])('a platform with no app has no file: %j', async (appLinks, statuses) => {
  const { get } = await serveWith(appLinks);
  expect([(await get(APPLE)).status, (await get(ANDROID)).status]).toEqual(statuses);
});

test.each([
  RELEASE.toLowerCase(),
  BARE,
  RELEASE.replaceAll(':', ' '),
  `\t SHA256: ${RELEASE}\n`,
  `sha256:${BARE}`,
  `SHA-256: ${RELEASE}`,
  `sha256 Fingerprint=${RELEASE}`,
  `Signer #1 certificate SHA-256 digest: ${BARE}`,
])('a fingerprint may be pasted as %j', (pasted) => {
  expect(appLinksSchema.parse(signedWith(pasted))).toEqual(signedWith(RELEASE));
});

test.each([
  [{}, /`apple`, `android` or both/],
  [{ ios: ['ABCDE12345.com.example.game'] }, /ios/],
  [{ apple: 'ABCDE12345.com.example.game' }, /apple.*a list of app ids/],
  [{ apple: ['com.example.game'] }, /apple.*team id/],
  [{ apple: ['ABCDE12345.*'] }, /apple.*bundle id/],
  [{ android: [{ package: 'game', fingerprints: [RELEASE] }] }, /package.*application id/],
  [signedWith(), /fingerprints.*not an empty one/],
  [signedWith(`SHA1: ${RELEASE.slice(0, 59)}`), /fingerprints.*this is its SHA-1/],
  [signedWith(BARE.slice(1)), /fingerprints.*64 hex digits/],
  [signedWith(RELEASE.replace('0', 'O')), /fingerprints.*64 hex digits/],
])('serve refuses --app-links %j, and names the cause', async (appLinks, cause) => {
  const flags = ['--port', '0', '--data', await temporaryFolder(), '--app-links', JSON.stringify(appLinks)];
  const { code, stderr } = await runCommand('serve', ...flags);
  expect(code).toBe(1);
  // The message first repeats the argument.
  expect(stderr.split('is invalid.')[1]).toMatch(cause);
});
