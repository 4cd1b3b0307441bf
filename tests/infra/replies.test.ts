import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CfnParameter } from 'aws-cdk-lib';
import { simpleParser } from 'mailparser';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { incomingMailOf } from '../../functions/hosts/lambda/ses-replies.ts';
import { DAY, iso, MINUTE, SECOND } from '../../functions/platform/clock.ts';
import { Turnseal } from '../../infra/index.ts';
import { ACCOUNT, REGION, withValues } from './support/cloudformation.ts';
import { deploy } from './support/deployment.ts';
import { newStack, resourcesOf, synthesize } from './support/synth.ts';

const mailWith = (domain) => ({ from: 'play@example.com', replies: { domain, ruleSet: 'inbound' } });

let assembly;
beforeAll(() => {
  const app = newStack();
  new Turnseal(app, 'Turnseal', { mail: mailWith(' Reply.Example.com.') });
  assembly = synthesize(app);
});

/** What SES's SNS action publishes for Ada's reply. */
function sesEvent({ to = 'move@reply.example.com', at = 0, source = 'ada@example.com', ...statuses }) {
  const messageId = randomUUID();
  const verdicts = Object.entries({
    spam: 'PASS',
    virus: 'PASS',
    spf: 'PASS',
    dkim: 'PASS',
    dmarc: 'PASS',
    ...statuses,
  });
  return {
    notificationType: 'Received',
    mail: { timestamp: iso(at), source, messageId, destination: [to] },
    receipt: {
      timestamp: iso(at + 500),
      recipients: [to],
      action: { type: 'SNS', encoding: 'BASE64' },
      ...Object.fromEntries(verdicts.map(([name, status]) => [`${name}Verdict`, { status }])),
    },
    content: btoa(`From: Ada <ada@example.com>\r\nTo: ${to}\r\n\r\nDefend.\r\n`),
  };
}

/** A match in which Ada has the first turn's mail. `publish` follows the template from the rule to its queue. */
async function mailedMatch() {
  const stack = await deploy(assembly);
  onTestFinished(() => expect(stack.denied).toEqual([]));
  async function newMail() {
    await stack.pass(SECOND);
    return Promise.all(stack.aws.mail.splice(0).map((raw) => simpleParser(raw)));
  }
  const [ada, bo] = [await stack.player('Ada'), await stack.player('Bo')];
  await ada.post('/v1/me/channels', { type: 'email', address: 'ada@example.com' });
  await ada.post('/v1/sessions', { emailCode: /emailCode=(\S+)/.exec((await newMail())[0].text)[1] });
  const { id } = await ada.post('/v1/matches', { game: 'battle-royale', seats: 2, turnSeconds: 3600 });
  const path = `/v1/matches/${id}`;
  const { deadline } = await bo.post(`${path}/join`);
  const to = (await newMail()).at(-1).replyTo.text;

  const { TopicArn } = stack.all('SES::ReceiptRule')[0].Rule.Actions[0].SNSAction;
  const { Endpoint } = stack.all('SNS::Subscription').find((one) => one.TopicArn === TopicArn);
  function publish(event, queue = Endpoint.split(':').at(-1)) {
    const body = typeof event === 'string' ? event : JSON.stringify(event);
    stack.aws.messages.push({ id: randomUUID(), queue, body, sentAt: stack.clock.now(), visibleAt: 0, receives: 0 });
  }
  async function passUntil(time) {
    await stack.pass(MINUTE);
    await stack.idle(time - stack.clock.now() - 3 * MINUTE);
    await stack.pass(3 * MINUTE);
    await newMail();
  }
  return {
    stack,
    publish,
    newMail,
    nearDeadline: () => passUntil(Date.parse(deadline) - 2 * SECOND),
    reply: (changes) => sesEvent({ to, at: stack.clock.now(), ...changes }),
    match: () => ada.get(path),
    firstTurn: () => ada.get(`${path}/turns/1`),
  };
}

test('the rule scans the mail of its domain alone, keeps it from later rules, and is made after its way to the queue', () => {
  const template = withValues(assembly.template, {});
  const [{ id, RuleSetName, After, Rule }] = resourcesOf(template, 'SES::ReceiptRule');
  const { TopicArn } = Rule.Actions[0].SNSAction;
  expect([RuleSetName, After]).toEqual(['inbound', undefined]);
  expect(Rule).toEqual({
    Enabled: true,
    ScanEnabled: true,
    Recipients: ['reply.example.com'],
    Actions: [{ SNSAction: { Encoding: 'Base64', TopicArn } }, { StopAction: { Scope: 'RuleSet' } }],
  });
  const policy = resourcesOf(template, 'SNS::TopicPolicy').find(({ Topics }) => Topics.includes(TopicArn));
  expect(policy.PolicyDocument.Statement.filter(({ Effect }) => Effect === 'Allow')).toMatchObject([
    { Principal: { Service: 'ses.amazonaws.com' }, Condition: { StringEquals: { 'aws:SourceAccount': ACCOUNT } } },
  ]);
  const subscription = resourcesOf(template, 'SNS::Subscription').find((one) => one.TopicArn === TopicArn);
  expect(subscription.RawMessageDelivery).toBe(true);
  expect(template.Resources[id].DependsOn).toEqual(expect.arrayContaining([policy.id, subscription.id]));
  expect(Object.values(template.Outputs)).toContainEqual({ Value: `inbound-smtp.${REGION}.amazonaws.com` });
});

test("the resolver's cold start loads no library that reads mail", () => {
  const { Code } = resourcesOf(assembly.template, 'Lambda::Function').find(({ id }) => id.includes('Resolver'));
  const read = (name) => readFileSync(join(assembly.folder, `asset.${Code.S3Key.split('.')[0]}`, name), 'utf8');
  const loaded = new Set(['index.mjs']);
  for (const name of loaded)
    for (const [, chunk] of read(name).matchAll(/(?:from|import)"\.\/([^"]+\.mjs)"/g)) loaded.add(chunk);
  const sources = [...loaded].flatMap((name) => JSON.parse(read(`${name}.map`)).sources);
  expect(sources).toContainEqual(expect.stringMatching(/platform\/table/));
  expect(sources.filter((source) => /postal-mime|html-to-text|smtp-server|nodemailer/.test(source))).toEqual([]);
});

test('the domain and the rule set may be parameters', () => {
  const app = newStack();
  const [domain, ruleSet] = ['Domain', 'Set'].map((name) => new CfnParameter(app, name).valueAsString);
  new Turnseal(app, 'Turnseal', { mail: { from: 'play@example.com', replies: { domain, ruleSet } } });
  expect(resourcesOf(synthesize(app).template, 'SES::ReceiptRule')).toMatchObject([
    { RuleSetName: { Ref: 'Set' }, Rule: { Recipients: [{ Ref: 'Domain' }] } },
  ]);
});

test.each([
  [{ mail: mailWith('Example.com') }, /such as reply.example.com.*mail to play@example.com would be lost/],
  [{ mail: mailWith('moves@example.com') }, /Expected a domain.*mail\.replies\.domain/s],
  [{ mail: { from: 'play@example.com', replies: { domain: 'reply.example.com' } } }, /mail\.replies\.ruleSet/],
  [{ replyDomain: 'reply.example.com' }, /"replyDomain"/],
])('%j fails at synthesis, and names the fault', (props, message) => {
  expect(() => new Turnseal(newStack(), 'Turnseal', props)).toThrow(message);
});

test('a reply seals its move and gets one receipt, however often its event comes', async () => {
  const { stack, publish, reply, newMail, match } = await mailedMatch();
  const event = reply();
  publish(event);
  publish(event);
  expect(await newMail()).toMatchObject([{ to: { text: 'ada@example.com' }, text: expect.stringContaining('defend') }]);
  expect((await match()).you.move).toEqual({ type: 'defend' });
  publish(event);
  expect(await newMail()).toEqual([]);
  expect(stack.logs.filter(({ level }) => level === 'ERROR')).toEqual([]);
});

test('a reply that arrived before the deadline counts, though it is handled 20 seconds after it', async () => {
  const { stack, publish, reply, nearDeadline, firstTurn } = await mailedMatch();
  await nearDeadline();
  const event = reply();
  await stack.pass(21 * SECOND);
  publish(event);
  await stack.pass(MINUTE);
  expect((await firstTurn()).moves).toContainEqual(
    expect.objectContaining({ seat: 0, source: 'player', move: { type: 'defend' } }),
  );
});

test('a reply that fails three times is tried again in time for its turn, and the alarm sees it but the log does not', async () => {
  const { stack, publish, reply, nearDeadline, firstTurn } = await mailedMatch();
  await nearDeadline();
  publish(reply());
  stack.aws.outage = true;
  await stack.pass(20 * SECOND);
  stack.aws.outage = false;
  await stack.pass(20 * SECOND);
  expect(stack.aws.messages.filter(({ queue }) => queue.includes('Replies'))).toEqual([]);
  await stack.pass(10 * MINUTE);
  expect((await firstTurn()).moves).toContainEqual(expect.objectContaining({ seat: 0, source: 'player' }));

  const { FilterPattern } = stack.all('Logs::MetricFilter').find(({ id }) => id.includes('Reply'));
  const [, field, least] = /\$\.(\w+) >= (\d+)/.exec(FilterPattern);
  expect(stack.logs.filter((line) => line[field] >= Number(least))).toHaveLength(1);
  expect(JSON.stringify(stack.logs)).not.toMatch(/defend|ada@|move-[\da-f]/i);
});

test('a reply outlives three days in which the resolver does not run', async () => {
  const { stack, publish, reply, newMail } = await mailedMatch();
  publish(reply());
  stack.clock.jump(3 * DAY);
  expect(await newMail()).toContainEqual(expect.objectContaining({ text: expect.stringMatching(/your reply/i) }));
});

test('no move comes of a virus, a forgery, a bounce, a test message or an event on another queue', async () => {
  const { stack, publish, reply, match } = await mailedMatch();
  for (const changes of [{ virus: 'FAIL' }, { dmarc: 'FAIL' }, { source: '' }]) publish(reply(changes));
  publish({ notificationType: 'Received', mail: { messageId: 'AMAZON_SES_SETUP_NOTIFICATION' }, content: 'Hello' });
  await stack.pass(SECOND);
  expect(stack.logs.filter(({ level }) => level === 'ERROR')).toEqual([]);
  for (const name of ['MailReports', 'Deliveries'])
    publish(reply(), stack.all('SQS::Queue').find(({ id }) => id.includes(name)).id);
  await stack.pass(SECOND);
  expect((await match()).you.move).toBeNull();
});

test.each([
  [{ spf: 'GRAY', dkim: 'GRAY', dmarc: 'GRAY', spam: 'FAIL' }, { isForged: false }],
  [{ spf: 'FAIL', dmarc: 'GRAY' }, { isForged: false }],
  [{ spf: 'FAIL', dkim: 'GRAY' }, { isForged: false }],
  [{ spf: 'FAIL', dkim: 'GRAY', dmarc: 'GRAY' }, { isForged: true }],
  [{ dmarc: 'FAIL' }, { isForged: true }],
  [{ source: 'MAILER-DAEMON@example.com' }, { sender: '' }],
  [{ at: 1234 }, { arrivedAt: 1234, sender: 'ada@example.com' }],
])("SES's event with %j is a mail with %j", (changes, mail) => {
  expect(incomingMailOf(sesEvent(changes))).toMatchObject(mail);
});
