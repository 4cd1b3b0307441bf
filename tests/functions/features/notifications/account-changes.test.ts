import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../../functions/platform/clock.ts';
import { secondDevice } from '../../../support/accounts.ts';
import { another, atEachWrite, FAULTS } from '../../../support/faults.ts';
import { channelsOf, follow, HOOK, hook, newMail, subscribe, unsubscribePath } from '../../../support/notifications.ts';
import { identitiesOf, providerWorld } from '../../../support/providers.ts';
import { ok, outcome } from '../../../support/world.ts';

const OWN = 'ada@example.com';
const OTHER = 'other@example.com';

async function scene(settings) {
  const parts = await providerWorld(settings);
  const ada = await parts.world.player('Ada');
  const own = await subscribe(parts.world, ada, OWN);
  /** The changes that have been mailed since the last call, each as `to: sentence`. */
  async function told() {
    const mails = (await newMail(parts.world)).filter(({ subject }) => subject === 'Your account has changed');
    for (const { text, html } of mails) expect(text + html).not.toMatch(/emailCode|whsec_|\/hook/);
    return mails
      .flatMap(({ to, text }) =>
        text.match(/^.* (was|are being) (added|removed|confirmed)/gm).map((line) => `${to}: ${line}`),
      )
      .sort();
  }
  return { ...parts, ada, own, told };
}

test('an address is told when a webhook or an identity is added or removed, and not of a repeat', async () => {
  const { ada, attach, told } = await scene();
  const { id } = await hook(ada);
  expect(await told()).toEqual([`${OWN}: A webhook was added`]);
  for (let times = 0; times < 2; times++) ok(await ada.delete(`/v1/me/channels/${id}`));
  expect(await told()).toEqual([`${OWN}: A webhook was removed`]);
  const identity = ok(await attach(ada));
  ok(await attach(ada));
  expect(await told()).toEqual([`${OWN}: An identity for signing in with Example was added`]);
  ok(await ada.delete(`/v1/me/identities/${identity.id}`));
  expect(await told()).toEqual([`${OWN}: An identity for signing in with Example was removed`]);
});

test('a new address is told nothing until it is confirmed, and a removed one is told so', async () => {
  const { world, ada, own, told } = await scene();
  ok(await ada.post('/v1/me/channels', { type: 'email', address: OTHER }));
  await world.pass();
  const confirmation = world.mail.find(({ to }) => to === OTHER);
  expect(await told()).toEqual([`${OWN}: The address ${OTHER} was added`]);
  await follow(world, confirmation);
  expect(await told()).toEqual([`${OWN}: The address ${OTHER} was confirmed`]);
  ok(await ada.delete(`/v1/me/channels/${own.id}`));
  expect(await told()).toEqual([OWN, OTHER].map((to) => `${to}: The address ${OWN} was removed`));
});

test('whoever plays by a link that went to an address is signed out when it is removed', async () => {
  const { world, ada } = await scene();
  const { id } = ok(await ada.post('/v1/me/channels', { type: 'email', address: OTHER }));
  const stranger = await follow(
    world,
    (await newMail(world)).find(({ to }) => to === OTHER),
  );
  ok(await ada.delete(`/v1/me/channels/${id}`));
  expect(outcome(await stranger.get('/v1/me'))).toBe('401 unauthenticated');
});

test('a lockdown tells a kept address of all that it removes, and a removed address only of itself', async () => {
  const { world, ada, attach, told } = await scene();
  const lost = await secondDevice(world, ada);
  await hook(lost);
  ok(await attach(lost));
  await subscribe(world, lost, OTHER);
  ok(await ada.post('/v1/me/lockdown'));
  expect(await told()).toEqual([
    `${OWN}: A webhook was removed`,
    `${OWN}: An identity for signing in with Example was removed`,
    `${OWN}: The address ${OTHER} was removed`,
    `${OTHER}: The address ${OTHER} was removed`,
  ]);
});

test('an unsubscribe is told once, and does not silence the changes', async () => {
  const { world, ada, told } = await scene();
  await hook(ada);
  const link = unsubscribePath((await newMail(world))[0]);
  for (let times = 0; times < 2; times++) ok(await world.anyone.post(link));
  expect(await newMail(world)).toMatchObject([{ to: OWN, subject: 'You are unsubscribed' }]);
  await hook(ada);
  expect(await told()).toHaveLength(1);
});

test('a flood of changes gives eleven mails in an hour, and cannot hide the removal of the address', async () => {
  const { world, ada, own, told } = await scene({ config: { limits: true } });
  await world.pass(HOUR - (world.clock.now() % HOUR));
  for (let times = 0; times < 10; times++) ok(await ada.delete(`/v1/me/channels/${(await hook(ada)).id}`));
  const flood = await told();
  expect([flood.length, flood.filter((line) => line.includes('More')).length]).toEqual([11, 1]);
  ok(await ada.delete(`/v1/me/channels/${own.id}`));
  expect(await told()).toEqual([`${OWN}: The address ${OWN} was removed`]);
});

const CHANGES = {
  'adding a webhook': async ({ ada }, extra) => {
    await ada.post('/v1/me/channels', { type: 'webhook', url: HOOK }, extra);
    return (await channelsOf(ada)).length === 2;
  },
  'removing an address': async ({ ada, own }, extra) => {
    await ada.delete(`/v1/me/channels/${own.id}`, extra);
    return (await channelsOf(ada)).length === 0;
  },
  'adding an identity': async ({ ada, attach }, extra) => {
    await attach(ada, {}, {}, extra);
    return (await identitiesOf(ada)).length === 1;
  },
};

test.each(Object.keys(CHANGES).flatMap((change) => FAULTS.map((fault) => [change, fault])))(
  '%s is told once if it took effect, and otherwise not, despite a %s any write',
  async (change, fault) => {
    await atEachWrite(fault, async (intercept) => {
      const parts = await scene();
      const isMade = await CHANGES[change](parts, another(parts.world, intercept));
      parts.world.queue = [];
      await parts.world.pass(3 * MINUTE);
      expect(await parts.told()).toHaveLength(isMade ? 1 : 0);
    });
  },
);
