import { CfnParameter } from 'aws-cdk-lib';
import { expect, test } from 'vitest';
import { Turnseal } from '../../infra/index.ts';
import { deploy } from './support/deployment.ts';
import { newStack, resourcesOf, synthesize } from './support/synth.ts';

const [APPLE, ANDROID] = ['/.well-known/apple-app-site-association', '/.well-known/assetlinks.json'];
const APP_ID = 'ABCDE12345.com.example.game';
const FINGERPRINT = Array(32).fill('AB').join(':');

const signedWith = (...fingerprints) => ({ android: [{ package: 'com.example.game', fingerprints }] });

function synthesizeWith(props, app = newStack({ region: 'us-east-1' })) {
  new Turnseal(app, 'Turnseal', props);
  return synthesize(app);
}

function functionsWith(text, { template }) {
  return resourcesOf(template, 'Lambda::Function').filter(({ Environment }) =>
    JSON.stringify(Environment).includes(text),
  );
}

test.each([false, true])('the site serves both files as JSON, with cdn: %s', async (cdn) => {
  const appLinks = { apple: [APP_ID], ...signedWith(`SHA256: ${'ab'.repeat(32)}`) };
  const stack = await deploy(synthesizeWith({ appLinks, cdn }));
  const replies = [await stack.request('GET', APPLE), await stack.request('GET', ANDROID)];
  for (const { status, headers } of replies)
    expect([status, headers.get('content-type')]).toEqual([200, 'application/json']);
  expect(JSON.parse(replies[0].text).applinks.details[0].appIDs).toEqual([APP_ID]);
  expect(JSON.parse(replies[1].text)[0].target.sha256_cert_fingerprints).toEqual([FINGERPRINT]);
});

test('without the prop there is neither file', async () => {
  const stack = await deploy(synthesizeWith({}));
  for (const path of [APPLE, ANDROID]) expect((await stack.request('GET', path)).status).toBe(404);
});

test('a fingerprint may be a parameter, whose new value then makes a new version of the site', async () => {
  const app = newStack();
  const appLinks = signedWith(new CfnParameter(app, 'Fingerprint').valueAsString);
  const synthesized = synthesizeWith({ appLinks }, app);
  expect(functionsWith('SYNTHESIZED_AT', synthesized).map(({ id }) => id)).toContainEqual(
    expect.stringMatching(/Site/),
  );
  const stack = await deploy(synthesized, { parameters: { Fingerprint: FINGERPRINT.toLowerCase() } });
  expect((await stack.request('GET', ANDROID)).text).toContain(FINGERPRINT);
});

test("only the site's environment holds the apps, and too many for it fail the synthesis", () => {
  const withFingerprints = (count) => synthesizeWith({ appLinks: signedWith(...Array(count).fill(FINGERPRINT)) });
  expect(functionsWith(FINGERPRINT, withFingerprints(30))).toMatchObject([{ id: expect.stringMatching(/Site/) }]);
  expect(() => withFingerprints(45)).toThrow(/Site.*Lambda allows 4096.*`appLinks`/);
});

test.each([
  [{}, /`apple`, `android` or both.*appLinks/s],
  [{ apple: ['com.example.game'] }, /team id.*appLinks\.apple\[0\]/s],
  [signedWith('ab'.repeat(20)), /SHA-1.*appLinks\.android\[0\]\.fingerprints\[0\]/s],
])('appLinks: %j fails at synthesis, and names the cause', (appLinks, cause) => {
  expect(() => new Turnseal(newStack(), 'Turnseal', { appLinks })).toThrow(cause);
});
