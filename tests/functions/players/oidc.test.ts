import { generateKeyPair, UnsecuredJWT } from 'jose';
import { expect, onTestFinished, test, vi } from 'vitest';
import { banPlayer } from '../../../functions/features/accounts/sanctions.ts';
import { DAY, MINUTE } from '../../../functions/platform/clock.ts';
import { settingsSchema } from '../../../functions/platform/settings.ts';
import { updatePlayer } from '../../../functions/players/players.ts';
import { everythingStored } from '../../support/accounts.ts';
import { another, atEachWrite, FAULTS } from '../../support/faults.ts';
import { startIssuer } from '../../support/issuer.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

const REFUSED = '401 invalid-id-token';

async function worldWithIssuer(config) {
  const world = await createWorld();
  const issuer = await startIssuer(world.clock);
  world.restart({ config: { oidc: { issuer: issuer.url, audience: ['web', 'ios'] }, guests: false, ...config } });
  const signIn = async (idToken, extra) => world.anyone.post('/v1/sessions', { idToken: await idToken }, extra);
  return { world, issuer, signIn };
}

const profiles = async (world) => (await world.dump()).filter(({ sk }) => sk === 'profile');

test('the first sign-in makes an account, and later ones find it with the name that the player chose', async () => {
  const { world, issuer, signIn } = await worldWithIssuer();
  const { player, token } = ok(await signIn(issuer.token()));
  expect(player.name).toBe('Ada');
  ok(await world.caller(token).patch('/v1/me', { name: 'Countess' }));
  expect(ok(await signIn(issuer.token({ aud: 'ios' }))).player).toEqual({ id: player.id, name: 'Countess' });
  expect(ok(await signIn(issuer.token({ sub: 'subject-2' }))).player.id).not.toBe(player.id);
  expect(issuer.requests).toBe(2);
  expect(await everythingStored(world)).not.toContain('subject-1');
  expect(ok(await world.anyone.get('/v1/server'))).toMatchObject({
    signIn: ['linkCode', 'idToken'],
    oidc: { issuer: issuer.url, audiences: ['web', 'ios'] },
  });
});

test.each([
  [{ nickname: 'Bo' }, 'Bo'],
  [{ name: 'ada@example.com', preferred_username: 'countess' }, 'countess'],
  [{ preferred_username: 'countess' }, 'countess'],
  [{ name: 7, nickname: ' ' }, 'Player'],
  [{ nickname: undefined, given_name: 'Ada' }, 'Player'],
  [{ nickname: 'ada.lovelace' }, 'Player'],
  [{ name: undefined, given_name: 'Zoë', family_name: 'Li', nickname: 'li_zoe' }, 'Player'],
  [{ nickname: undefined, preferred_username: '+15555550100' }, 'Player'],
  [{ nickname: '🎲'.repeat(70) }, '🎲'.repeat(64)],
])('the claims %j give the name %s', async (claims, name) => {
  const { issuer, signIn } = await worldWithIssuer();
  expect(ok(await signIn(issuer.token(claims)))).toMatchObject({ player: { name }, needsName: name === 'Player' });
});

test('a player whose token has no handle is asked for a name until they give one, and the legal name is not stored', async () => {
  const { world, issuer, signIn } = await worldWithIssuer();
  const idToken = await issuer.token({ nickname: undefined });
  const ada = world.caller(ok(await signIn(idToken)).token);
  expect(ok(await ada.get('/v1/me')).needsName).toBe(true);
  const named = (name) => world.anyone.post('/v1/sessions', { idToken, name });
  expect(ok(await named('Countess'))).toMatchObject({ player: { name: 'Countess' }, needsName: false });
  expect(ok(await named('Another')).player.name).toBe('Countess');
  expect(await everythingStored(world)).not.toContain('Lovelace');
});

test('a player whom an earlier release named by their legal name is asked once', async () => {
  const { world, issuer, signIn } = await worldWithIssuer();
  const { player, token } = ok(await signIn(issuer.token()));
  await updatePlayer(world.services, player.id, { name: 'Ada Lovelace', needsName: null });
  expect(ok(await signIn(issuer.token())).needsName).toBe(true);
  ok(await world.caller(token).patch('/v1/me', { name: 'Ada Lovelace' }));
  expect(ok(await signIn(issuer.token())).needsName).toBe(false);
});

test.each([
  ['for another audience', { aud: 'other-app' }, '"aud"'],
  ['from another issuer', { iss: 'https://other.example' }, '"iss"'],
  ['that has expired', { exp: Date.parse('2027-01-04T11:59:50Z') / 1000 }, 'expired'],
  ['that never expires', { exp: undefined }, '"exp"'],
  ['that is not yet valid', { nbf: Date.parse('2027-01-04T12:05:00Z') / 1000 }, '"nbf"'],
  ['that names nobody', { sub: undefined }, '"sub"'],
])('a token %s is refused with the reason, and makes no account', async (_, claims, reason) => {
  const { world, issuer, signIn } = await worldWithIssuer();
  const { body } = await signIn(issuer.token(claims));
  expect(body).toMatchObject({ code: 'invalid-id-token', detail: expect.stringContaining(reason) });
  expect(await world.dump()).toEqual([]);
});

test('a token that the provider did not sign is refused', async () => {
  const { issuer, signIn } = await worldWithIssuer();
  const [{ kid, n }] = issuer.keys;
  const tokens = [
    issuer.token({}, { alg: 'RS256', kid }, (await generateKeyPair('RS256')).privateKey),
    issuer.token({}, { alg: 'RS256', kid: 'unknown' }),
    issuer.token({}, { alg: 'HS256', kid }, Buffer.from(n)),
    new UnsecuredJWT({ iss: issuer.url, aud: 'web', sub: 'subject-1', exp: 9e9 }).encode(),
    'not a token',
    'a.b.c',
  ];
  for (const token of tokens) expect(outcome(await signIn(token))).toBe(REFUSED);
});

test('a rotated key works at once, and the one it replaced no longer does', async () => {
  const { issuer, signIn } = await worldWithIssuer();
  const old = await issuer.token();
  const { player } = ok(await signIn(old));
  await issuer.rotate();
  expect(ok(await signIn(issuer.token())).player).toEqual(player);
  expect(outcome(await signIn(old))).toBe(REFUSED);
});

test('a withdrawn key is trusted for ten minutes at most, even if nobody uses the new one', async () => {
  const { issuer, signIn } = await worldWithIssuer();
  const old = await issuer.token();
  ok(await signIn(old));
  await issuer.rotate();
  // jose ages its keys by the system's clock.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10 * MINUTE });
  onTestFinished(() => void vi.useRealTimers());
  expect(outcome(await signIn(old))).toBe(REFUSED);
});

test('a provider that is down gives 503, and works again as soon as it is back', async () => {
  const { issuer, signIn } = await worldWithIssuer();
  for (const _fetched of ['discovery and keys', 'a new key']) {
    issuer.down = true;
    expect(outcome(await signIn(issuer.token()))).toBe('503 provider-unavailable');
    issuer.down = false;
    expect(outcome(await signIn(issuer.token()))).toBe('201');
    await issuer.rotate();
  }
});

test('a provider that calls itself something else is not trusted, and the log says why', async () => {
  const { world, issuer, signIn } = await worldWithIssuer();
  issuer.discovery.issuer += '/';
  expect(outcome(await signIn(issuer.token()))).toBe('503 provider-unavailable');
  expect(world.logs).toMatchObject([{ cause: expect.stringContaining('issuer') }]);
});

test('an issuer is reached over TLS, or on loopback', () => {
  const isAccepted = (issuer) => settingsSchema.safeParse({ oidc: { issuer, audience: 'web' } }).success;
  expect(['https://id.example', 'http://localhost:9000'].map(isAccepted)).toEqual([true, true]);
  expect(['http://id.example', 'id.example'].map(isAccepted)).toEqual([false, false]);
});

test('without a provider, an ID token is told so', async () => {
  const world = await createWorld();
  expect(outcome(await world.anyone.post('/v1/sessions', { idToken: 'a.b.c' }))).toBe('409 oidc-off');
});

test('first sign-ins that race make one account', async () => {
  const { world, issuer, signIn } = await worldWithIssuer();
  const replies = await Promise.all([1, 2, 3, 4, 5].map(() => signIn(issuer.token(), { app: world.instance().app })));
  expect(new Set(replies.map((reply) => ok(reply).player.id)).size).toBe(1);
  expect(await profiles(world)).toHaveLength(1);
});

test.each(FAULTS)('a first sign-in makes one account despite a %s any write', async (fault) => {
  const { world, issuer, signIn } = await worldWithIssuer();
  let people = 0;
  await atEachWrite(fault, async (intercept) => {
    const token = issuer.token({ sub: `person-${++people}` });
    await signIn(token, { app: another(world, intercept).app });
    ok(await signIn(token));
    expect(await profiles(world)).toHaveLength(people);
  });
});

test('a ban holds against a fresh ID token', async () => {
  const { world, issuer, signIn } = await worldWithIssuer();
  await banPlayer(world.services, ok(await signIn(issuer.token())).player.id);
  expect(outcome(await signIn(issuer.token()))).toBe('403 banned');
});

test('someone who deletes their account and signs in again gets a new one, which the erasure leaves alone', async () => {
  const { world, issuer, signIn } = await worldWithIssuer();
  const first = ok(await signIn(issuer.token()));
  ok(await world.caller(first.token).delete('/v1/me'));
  const second = ok(await signIn(issuer.token()));
  expect(second.player.id).not.toBe(first.player.id);
  await world.pass(2 * DAY);
  expect(ok(await signIn(issuer.token())).player).toEqual(second.player);

  ok(await world.caller(second.token).delete('/v1/me'));
  await world.pass(2 * DAY);
  expect(await world.dump()).toEqual([]);
});

test('a first sign-in counts as a sign-up, and later ones do not', async () => {
  const { issuer, signIn } = await worldWithIssuer({ limits: { signUpsPerAddressPerHour: 1 } });
  ok(await signIn(issuer.token()));
  ok(await signIn(issuer.token()));
  expect(outcome(await signIn(issuer.token({ sub: 'subject-2' })))).toBe('429 rate-limited');
});
