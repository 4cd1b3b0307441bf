import { beforeEach, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../functions/platform/clock.ts';
import {
  channelsOf,
  follow,
  linkIn,
  newMail,
  notifyingWorld,
  redeem,
  subscribe,
} from '../../../support/notifications.ts';
import { ok, outcome } from '../../../support/world.ts';

const address = 'ada@example.com';

let world;
let ada;
beforeEach(async () => {
  world = await notifyingWorld({ config: { limits: true } });
  ada = await world.player('Ada');
});

const ask = (fields, extra) => world.anyone.post('/v1/email-codes', { address, ...fields }, extra);

async function add(player) {
  ok(await player.post('/v1/me/channels', { type: 'email', address }));
  return (await newMail(world))[0];
}

async function askAgain() {
  ok(await ask({ resendConfirmation: true }));
  return newMail(world);
}

test('an expired confirmation is replaced with no token, by a link that only plays', async () => {
  const expired = await add(ada);
  await world.pass(2 * DAY);
  expect(outcome(await redeem(world, expired))).toBe('401 invalid-email-code');
  const mail = await askAgain();
  expect(mail).toMatchObject([{ to: address, subject: 'Confirm your address' }]);
  expect(ok(await redeem(world, mail[0]))).toMatchObject({ player: { id: ada.id }, playOnly: true });
  expect(await channelsOf(ada)).toMatchObject([{ status: 'active' }]);
  expect(await askAgain()).toMatchObject([{ subject: 'Your sign-in link' }]);
});

test('a confirmation is repeated for two weeks after the player asked, and not once they void their links', async () => {
  await add(ada);
  await world.pass(14 * DAY - HOUR);
  expect(await askAgain()).toHaveLength(1);
  await world.pass(HOUR);
  expect(await askAgain()).toEqual([]);
  await add(ada);
  expect(await askAgain()).toHaveLength(1);
  ok(await ada.delete('/v1/me/sessions'));
  expect(await askAgain()).toEqual([]);
});

test('accounts that wait for one address share one mail, which counts towards the limits of confirmations', async () => {
  await world.pass(HOUR - (world.clock.now() % HOUR));
  const bo = await world.player('Bo');
  for (const player of [ada, bo]) await add(player);
  const [mail, ...more] = await askAgain();
  expect([mail.text.match(/Confirm the address for \w+/g).length, more]).toEqual([2, []]);
  expect((await follow(world, mail)).id).toBe(bo.id);
  for (let times = 0; times < 2; times++) await askAgain();
  expect(outcome(await ask({ resendConfirmation: true }))).toBe('429 rate-limited');
  expect(await newMail(world)).toEqual([]);
});

test("past the server's limit of unconfirmed mail, the answer is the same and nothing is sent", async () => {
  world.restart({ ...world.settings, config: { ...world.settings.config, limits: { unconfirmedMailsPerDay: 1 } } });
  await add(ada);
  expect(await askAgain()).toEqual([]);
});

test('asking for a new link gets the same answer by the same calls, whether or not the address is pending', async () => {
  await add(ada);
  await world.pass(HOUR);
  async function trace(to) {
    const calls = [];
    const intercept = (call, send) => calls.push(call.operation) && send();
    const { app } = world.instance({ ...world.settings, intercept });
    const { status, text } = await ask({ address: to, resendConfirmation: true }, { app, env: { ip: to } });
    return { status, text: text.replace(to, ''), calls };
  }
  expect(await trace(address)).toEqual(await trace('nobody@example.com'));
  expect(await newMail(world)).toMatchObject([{ to: address }]);
});

test("a sign-in link's destination comes from its preview, and is not in the mail", async () => {
  await subscribe(world, ada, address);
  const next = '/matches/call-this-number/replay?inviteCode=some-code';
  ok(await ask({ next }));
  const [mail] = await newMail(world);
  expect(JSON.stringify(mail)).not.toMatch(/call-this-number|some-code/);
  const { emailCode } = linkIn(mail);
  expect(ok(await world.anyone.post('/v1/email-codes/preview', { emailCode }))).toMatchObject({
    purpose: 'sign-in',
    next,
  });
});

test.each([
  'https://example.com',
  '//example.com',
  '/\\example.com',
  '/a\nb',
  '/?emailCode=x',
  '/?a=1&%65mailCode=x',
  '',
])('the destination %j is refused', async (next) => {
  expect(await ask({ next })).toMatchObject({ status: 422, body: { errors: [{ path: 'next' }] } });
});
