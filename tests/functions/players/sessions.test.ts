import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../functions/platform/clock.ts';
import { everythingStored, keyed, linkCodeOf, secondDevice } from '../../support/accounts.ts';
import { another, atEachWrite, FAULTS } from '../../support/faults.ts';
import { createWorld, ok, outcome } from '../../support/world.ts';

const REFUSED = '401 invalid-link-code';

async function worldWithAda() {
  const world = await createWorld();
  const redeem = (linkCode, extra) => world.anyone.post('/v1/sessions', { linkCode }, extra);
  return { world, ada: await world.player('Ada'), redeem };
}

test('a link code signs the same player in on another device, once', async () => {
  const { world, ada, redeem } = await worldWithAda();
  const code = await linkCodeOf(ada);
  const { player, token, expiresAt } = ok(await redeem(code));
  expect({ player, expiresAt }).toEqual({ player: { id: ada.id, name: 'Ada' }, expiresAt: null });
  expect(ok(await world.caller(token).get('/v1/me')).id).toBe(ada.id);
  expect(outcome(await ada.get('/v1/me'))).toBe('200');
  expect(outcome(await redeem(code))).toBe(REFUSED);
  expect(outcome(await redeem(code, keyed()))).toBe(REFUSED);
});

test('of ten who race for one code, one gets in', async () => {
  const { world, ada, redeem } = await worldWithAda();
  const code = await linkCodeOf(ada);
  const replies = await Promise.all(Array.from({ length: 10 }, () => redeem(code, { app: world.instance().app })));
  expect(replies.map(outcome).sort()).toEqual(['201', ...Array(9).fill(REFUSED)]);
});

test('a link code works for ten minutes', async () => {
  const { world, ada, redeem } = await worldWithAda();
  const early = await linkCodeOf(ada);
  const late = ok(await ada.post('/v1/me/link-codes'));
  expect(Date.parse(late.expiresAt)).toBe(world.clock.now() + 10 * MINUTE);
  world.clock.jump(10 * MINUTE - SECOND);
  expect(outcome(await redeem(early))).toBe('201');
  world.clock.jump(SECOND);
  expect(outcome(await redeem(late.code))).toBe(REFUSED);
});

test('a code may be typed in lower case, with spaces, and with letters for the digits they resemble', async () => {
  const { ada, redeem } = await worldWithAda();
  let code = '';
  while (!code.includes('0') || !code.includes('1')) code = await linkCodeOf(ada);
  const typed = ` ${code.toLowerCase().replace('-', ' – ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`;
  expect(ok(await redeem(typed)).player.id).toBe(ada.id);
});

test('a repeated request for a code gives the same code', async () => {
  const { ada } = await worldWithAda();
  const key = keyed();
  expect(ok(await ada.post('/v1/me/link-codes', {}, key))).toEqual(ok(await ada.post('/v1/me/link-codes', {}, key)));
});

test.each(FAULTS)('a sign-in repeated with its key does not lose the code to a %s any write', async (fault) => {
  const { world, ada, redeem } = await worldWithAda();
  const writes = await atEachWrite(fault, async (intercept) => {
    const [code, key] = [await linkCodeOf(ada), keyed()];
    await redeem(code, { ...key, app: another(world, intercept).app });
    const { token } = ok(await redeem(code, key));
    expect(ok(await world.caller(token).get('/v1/me')).id).toBe(ada.id);
    expect(outcome(await redeem(code, keyed()))).toBe(REFUSED);
  });
  expect(writes).toBe(3);
});

test('a sign-in whose reply was lost can be repeated after the code has expired', async () => {
  const { world, ada, redeem } = await worldWithAda();
  const [code, key] = [await linkCodeOf(ada), keyed()];
  ok(await redeem(code, key));
  world.clock.jump(HOUR);
  expect(ok(await redeem(code, key)).player.id).toBe(ada.id);
});

test.each([{}, { linkCode: 'A', idToken: 'B' }])(
  'signing in with %j is told to send exactly one field',
  async (body) => {
    const { body: problem } = await (await createWorld()).anyone.post('/v1/sessions', body);
    expect(problem).toMatchObject({ status: 422, detail: expect.stringContaining('linkCode, emailCode, idToken') });
  },
);

test('no token, code or Idempotency-Key is stored or logged', async () => {
  const { world, ada, redeem } = await worldWithAda();
  const key = keyed();
  const { code } = ok(await ada.post('/v1/me/link-codes', {}, keyed()));
  const { token } = ok(await redeem(code, key));
  const stored = await everythingStored(world);
  const secrets = [ada.token.split('.')[1], token.split('.')[1], code, code.replace('-', '')];
  for (const secret of [...secrets, ...Object.values(key.headers)]) expect(stored).not.toContain(secret);
});

test('sessions are listed a page at a time, with the current one marked', async () => {
  const { world, ada } = await worldWithAda();
  await secondDevice(world, ada);
  await secondDevice(world, ada);
  const first = ok(await ada.get('/v1/me/sessions?limit=2'));
  const second = ok(await ada.get(`/v1/me/sessions?limit=2&cursor=${first.nextCursor}`));
  const sessions = [...first.items, ...second.items].map(({ method, current }) => `${method} ${current}`);
  expect(sessions.sort()).toEqual(['guest true', 'linkCode false', 'linkCode false']);
  expect(second.nextCursor).toBeNull();
});

test('a revoked token stops working here at once, and everywhere within the time that the server states', async () => {
  const { world, ada } = await worldWithAda();
  const phone = await secondDevice(world, ada);
  const elsewhere = { app: world.instance().app };
  ok(await phone.get('/v1/me', elsewhere));
  const { id } = ok(await phone.get('/v1/me/sessions')).items.find(({ current }) => current);

  expect(outcome(await ada.delete(`/v1/me/sessions/${id}`))).toBe('204');
  expect(outcome(await phone.get('/v1/me'))).toBe('401 unauthenticated');
  world.clock.jump(ok(await ada.get('/v1/server')).limits.revocationSeconds * SECOND);
  expect(outcome(await phone.get('/v1/me', elsewhere))).toBe('401 unauthenticated');
  expect(outcome(await ada.delete(`/v1/me/sessions/${id}`))).toBe('204');
});

test("nobody can revoke another player's session, and a malformed id is named", async () => {
  const { world, ada } = await worldWithAda();
  const [{ id }] = ok(await ada.get('/v1/me/sessions')).items;
  ok(await (await world.player('Bo')).delete(`/v1/me/sessions/${id}`));
  world.restart();
  expect((await ada.delete('/v1/me/sessions/all')).body).toMatchObject({ status: 422, errors: [{ path: 'id' }] });
});

test('signing out leaves a link code good, so that a guest can move to a new device', async () => {
  const { ada, redeem } = await worldWithAda();
  const code = await linkCodeOf(ada);
  ok(await ada.delete('/v1/me/sessions/current'));
  expect(outcome(await ada.get('/v1/me'))).toBe('401 unauthenticated');
  expect(ok(await redeem(code)).player.id).toBe(ada.id);
});

test('after revoking all other sessions, no earlier token, code or repeated request gets back in', async () => {
  const { world, redeem } = await worldWithAda();
  const [signUpKey, signInKey] = [keyed(), keyed()];
  const signUp = () => world.anyone.post('/v1/players', { name: 'Bo' }, signUpKey);
  const lost = world.caller(ok(await signUp()).token);
  const [used, spare] = [await linkCodeOf(lost), await linkCodeOf(lost)];
  const kept = world.caller(ok(await redeem(used, signInKey)).token);

  ok(await kept.delete('/v1/me/sessions'));
  const ways = [await lost.get('/v1/me'), await redeem(spare), await redeem(used, signInKey), await signUp()];
  expect(ways.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  expect(ok(await kept.get('/v1/me/sessions')).items).toMatchObject([{ current: true }]);
  expect(outcome(await redeem(await linkCodeOf(kept)))).toBe('201');
});
