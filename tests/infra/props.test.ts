import { CfnParameter } from 'aws-cdk-lib';
import { simpleParser } from 'mailparser';
import { Webhook } from 'standardwebhooks';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { Turnseal } from '../../infra/index.ts';
import { outcome } from '../support/world.ts';
import { listen, SECRET } from './support/aws.ts';
import { API_HOST } from './support/cloudformation.ts';
import { deploy } from './support/deployment.ts';
import { newStack, synthesize } from './support/synth.ts';

describe('a deployment with its props set', () => {
  let assembly;
  beforeAll(() => {
    const stack = newStack();
    new Turnseal(stack, 'Turnseal', {
      corsOrigins: ['https://play.example.com'],
      oidc: { issuer: new CfnParameter(stack, 'Issuer').valueAsString, audience: ['web', 'phone'] },
      limits: { signUpsPerAddressPerHour: 2 },
      mail: { from: 'Turnseal <play@example.com>' },
      webhook: { url: new CfnParameter(stack, 'Relay').valueAsString },
      longPolling: { maxHeld: 1 },
      retentionDays: 1,
      dueShards: 3,
      messages: 'scripts/every-prop.messages.json',
    });
    assembly = synthesize(stack);
  });

  /** The webhook's receiver is on loopback, which no prop allows, so that setting is added. So is one that the function must ignore. */
  async function deployWithRelay() {
    const relayed = [];
    const url = await listen(({ headers }, body, response) => response.end(void relayed.push({ headers, body })));
    const edit = (stack) => {
      const { Variables } = stack.function('Resolver').Environment;
      Variables.TURNSEAL_CONFIG = JSON.stringify({
        ...JSON.parse(Variables.TURNSEAL_CONFIG),
        allowLocalWebhooks: true,
        aSettingOfALaterRelease: true,
      });
    };
    const stack = await deploy(assembly, { parameters: { Relay: url, Issuer: url }, edit });
    onTestFinished(() => expect(stack.denied).toEqual([]));
    return { stack, relayed };
  }

  async function startMatch(stack) {
    const ada = await stack.player('Ada');
    const { id } = await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1 });
    return { ada, id, path: `/v1/matches/${id}` };
  }

  test('states them, and lets only its own origins read it', async () => {
    const { stack } = await deployWithRelay();
    const from = (origin) => stack.request('GET', '/v1/server', { headers: { origin } });
    const { body, headers } = await from('https://play.example.com');
    expect(body).toMatchObject({
      features: { longPolling: true },
      signIn: expect.arrayContaining(['guest', 'emailCode', 'idToken']),
      limits: { signUpsPerAddressPerHour: 2, retentionDays: 1 },
    });
    expect(headers.get('access-control-allow-origin')).toBe('https://play.example.com');
    expect((await from('https://example.org')).headers.has('access-control-allow-origin')).toBe(false);
  });

  test("counts sign-ups by the connection's address, whatever a header says", async () => {
    const { stack } = await deployWithRelay();
    const signUp = async (sourceIp, claimed) =>
      outcome(
        await stack.request('POST', '/v1/players', {
          body: { name: 'Ada' },
          sourceIp,
          headers: { 'x-forwarded-for': claimed },
        }),
      );
    for (const claimed of ['192.0.2.1', '192.0.2.2']) expect(await signUp('203.0.113.1', claimed)).toBe('201');
    expect(await signUp('203.0.113.1', '192.0.2.3')).toBe('429 rate-limited');
    expect(await signUp('203.0.113.2', '192.0.2.3')).toBe('201');
  });

  test('sends mail through SES, from a queue of its own, with links to its own URL', async () => {
    const { stack } = await deployWithRelay();
    const ada = await stack.player('Ada');
    await ada.post('/v1/me/channels', { type: 'email', address: 'ada@example.com' });
    expect(stack.aws.messages).toMatchObject([{ queue: expect.stringContaining('Deliveries'), group: ada.id }]);
    await stack.pass(SECOND);
    expect(await Promise.all(stack.aws.mail.map((raw) => simpleParser(raw)))).toMatchObject([
      { to: { text: 'ada@example.com' }, text: expect.stringContaining(`https://${API_HOST}/`) },
    ]);
  });

  test("writes mail in the player's language, from the bundled messages", async () => {
    const { stack } = await deployWithRelay();
    expect((await stack.request('GET', '/v1/server')).body.languages).toContain('de');
    const { ada } = await startMatch(stack);
    await stack.request('PATCH', '/v1/me', { token: ada.token, body: { locale: 'de' } });
    await ada.post('/v1/me/channels', { type: 'email', address: 'ada@example.com' });
    await stack.pass(SECOND);
    const [, emailCode] = /emailCode=(\S+)/.exec((await simpleParser(stack.aws.mail[0])).text);
    await ada.post('/v1/sessions', { emailCode });
    await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, bots: 1, turnSeconds: 86_400 });
    await stack.pass(10 * MINUTE);
    expect((await simpleParser(stack.aws.mail.at(-1))).subject).toContain('du bist in Runde 1 am Zug');
  });

  test('signs its webhook with the secret in Secrets Manager', async () => {
    const { stack, relayed } = await deployWithRelay();
    const { id } = await startMatch(stack);
    await stack.pass(SECOND);
    vi.setSystemTime(stack.clock.now());
    onTestFinished(() => void vi.useRealTimers());
    expect(relayed.map(({ body, headers }) => new Webhook(SECRET).verify(body, headers))).toMatchObject([
      { type: 'turn.opened', data: { matchId: id } },
    ]);
  });

  test('holds requests in a function of their own up to the cap, and answers the rest at once', async () => {
    const { stack } = await deployWithRelay();
    const { ada, path } = await startMatch(stack);
    const held = stack.request('GET', `${path}?wait=20&afterTurn=1`);
    const isHolding = ({ caller, input }) => caller === 'Wait' && input.Key?.sk.S === 'ballot';
    await vi.waitUntil(() => stack.aws.calls.some(isHolding), { timeout: 2 * MINUTE });

    const over = await stack.request('GET', `${path}?wait=20&afterTurn=1`);
    expect([over.body.turn, over.headers.has('retry-after')]).toEqual([1, true]);
    await ada.put(`${path}/turns/1/move`, { move: (await ada.get(`${path}/legal-moves`)).items[0] });
    expect((await held).body.turn).toBe(2);
  });

  test('deletes a match when its days are up', async () => {
    const { stack } = await deployWithRelay();
    const { ada, id, path } = await startMatch(stack);
    await ada.post(`${path}/resign`);
    await stack.pass(SECOND);
    stack.clock.jump(1440 * MINUTE);
    await stack.pass(MINUTE);
    const deleted = stack.aws.calls.filter(({ action }) => action === 'dynamodb:DeleteItem');
    expect(deleted.map(({ input }) => input.Key)).toContainEqual({ pk: { S: `match#${id}` }, sk: { S: 'ballot' } });
    expect(outcome(await stack.request('GET', path))).toBe('404 match-not-found');
  });
});

test('behind the CDN the site has its brand, lets the logo load, and gives the page another ETag for another brand', async () => {
  async function pageOf(brand) {
    const app = newStack({ region: 'us-east-1' });
    new Turnseal(app, 'Turnseal', { brand, cdn: true });
    return (await deploy(synthesize(app))).request('GET', '/');
  }
  const acme = await pageOf({ name: ' Acme & Co ', logo: 'https://img.example.com/logo.png' });
  expect(acme.text).toContain('<title>Acme &amp; Co</title>');
  expect(acme.headers.get('content-security-policy')).toContain("img-src 'self' https://img.example.com;");
  expect((await pageOf({ name: 'Bolt' })).headers.get('etag')).not.toBe(acme.headers.get('etag'));
});

test.each([
  [{ corsOrigin: ['https://example.com'] }, /"corsOrigin"/],
  [{ corsOrigins: ['https://example.com/'] }, /no path or slash.*corsOrigins\[0\]/s],
  [{ oidc: { issuer: 'example.com', audience: 'web' } }, /https.*oidc\.issuer/s],
  [{ guests: false }, /Give `oidc`/],
  [{ limits: false, mail: { from: 'play@example.com' } }, /Drop `limits: false` or `mail`/],
  [{ limits: { signUps: 5 } }, /limits/],
  [{ mail: { from: 'Turnseal' } }, /Name <play@example.com>.*mail\.from/s],
  [{ webhook: { url: 'http://example.com' } }, /https:.*webhook\.url/s],
  [{ longPolling: { maxHeld: 0 } }, /longPolling/],
  [{ brand: { name: 'Acme', logo: 'http://example.com/logo.png' } }, /https:.*brand\.logo/s],
  [{ brand: { name: 'Acme', color: 'blue' } }, /colour.*brand\.color/s],
  [{ retentionDays: 0 }, /retentionDays/],
  [{ cdn: { requestsPerAddressPerMinute: 5 } }, /cdn/],
  [{ monthlyBudget: 0 }, /monthlyBudget/],
  [{ bulkConcurrency: 1 }, /bulkConcurrency/],
  [{ dueShards: 1.5 }, /dueShards/],
  [{ messages: 'cdk.json' }, /Cannot load messages from .*cdk\.json\. Language "app"/],
  [{ games: 'no-such-games.ts' }, /no-such-games\.ts\. There is no such file/],
  [{ games: 'tests/infra/support/cloudformation.ts' }, /Cannot load games/],
])('%j fails at synthesis, and names the fault', (props, message) => {
  expect(() => new Turnseal(newStack(), 'Turnseal', props)).toThrow(message);
});
