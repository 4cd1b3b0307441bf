import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { purgeable } from '../../support/connections.ts';
import { endpoint as dynamodb } from '../../support/dynamo.ts';
import { arn } from './cloudformation.ts';
import { md5 } from './events.ts';

export const SECRET = 'Abcdef123456'.repeat(4);

/** One mailbox of RFC 5322, in ASCII: SES wants a name as encoded words, and a domain in Punycode. */
const ATOMS = "[\\w!#$%&'*+/=?^`{|}~.-]+";
const SES_SENDER = new RegExp(`^(?=[ -~]+$)(${ATOMS}@${ATOMS}|((${ATOMS}|"([^"\\\\]|\\\\.)*") )+<${ATOMS}@${ATOMS}>)$`);

/** Returns the URL of a loopback server that lasts as long as the test. */
export async function listen(answer, onUpgrade) {
  return (await standIn(answer, onUpgrade)).url;
}

/** The same server, with `purge()` to drop its connections as Lambda does during a freeze. */
export async function standIn(answer, onUpgrade) {
  const server = createServer(
    { keepAliveTimeout: 0 },
    async (request, response) => connections.resetIfPurged(request) || answer(request, await text(request), response),
  );
  const connections = purgeable(server);
  if (onUpgrade) server.on('upgrade', onUpgrade);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, ...connections };
}

/**
 * One loopback endpoint for SQS, SES and Secrets Manager, which passes DynamoDB's calls on to the test database, and the
 * socket API's to `sockets`. A caller's access key is its name.
 */
export async function loopbackAws(clock, { allows = () => true, refuses = () => false, sockets } = {}) {
  const aws = { calls: [], messages: [], mail: [], outage: false, hiddenUntil: new Map() };

  function sendMessages({ Entries, QueueUrl }) {
    const isValid = ({ DelaySeconds: delay }) => Number.isInteger(delay) && delay >= 0 && delay <= 900;
    if (Entries.length > 10 || !Entries.every(isValid)) return [400, { __type: 'InvalidParameterValue' }];
    const failed = Entries.filter(({ MessageBody }) => refuses(MessageBody));
    const Successful = Entries.filter((entry) => !failed.includes(entry)).map(
      ({ Id, MessageBody, DelaySeconds, MessageGroupId: group }) => {
        const [id, sentAt] = [randomUUID(), clock.now()];
        const queue = QueueUrl.split('/').at(-1);
        aws.messages.push({
          id,
          queue,
          group,
          body: MessageBody,
          sentAt,
          visibleAt: sentAt + DelaySeconds * 1000,
          receives: 0,
        });
        return { Id, MessageId: id, MD5OfMessageBody: md5(MessageBody) };
      },
    );
    return [200, { Successful, Failed: failed.map(({ Id }) => ({ Id, Code: 'InternalError', SenderFault: false })) }];
  }

  function hide({ ReceiptHandle, VisibilityTimeout }) {
    aws.hiddenUntil.set(ReceiptHandle, clock.now() + VisibilityTimeout * 1000);
    return [200, {}];
  }

  async function passOn({ headers }, body) {
    if (aws.outage) return [400, { __type: 'ProvisionedThroughputExceededException' }];
    const names = ['authorization', 'content-type', 'x-amz-date', 'x-amz-target'];
    const init = { method: 'POST', body, headers: names.map((name) => [name, headers[name]]) };
    const response = await fetch(dynamodb, init);
    return [response.status, await response.json()];
  }

  function answer(request, body) {
    const [, caller, service] = /Credential=(\w+)\/\d+\/[\w-]+\/([\w-]+)/.exec(request.headers.authorization);
    const input = JSON.parse(body);
    const call = { caller, input, ...permissionFor(service, request, input, sockets) };
    call.allowed = allows(call);
    aws.calls.push(call);
    if (service === 'ses' && !SES_SENDER.test(input.FromEmailAddress)) return [400, { __type: 'BadRequestException' }];
    if (!call.allowed) return [400, { __type: 'AccessDeniedException' }];
    if (service === 'dynamodb') return passOn(request, body);
    if (service === 'execute-api') return sockets.post(decodeURIComponent(request.url.split('/').at(-1)), body);
    if (call.action === 'sqs:SendMessage') return sendMessages(input);
    if (call.action === 'sqs:ChangeMessageVisibility') return hide(input);
    if (call.action === 'secretsmanager:GetSecretValue') return [200, { SecretString: SECRET }];
    aws.mail.push(Buffer.from(input.Content.Raw.Data, 'base64'));
    return [200, { MessageId: randomUUID() }];
  }

  const { url, purge } = await standIn(async (request, body, response) => {
    const [status, reply] = await answer(request, body);
    response.writeHead(status, { 'content-type': 'application/x-amz-json-1.0' }).end(JSON.stringify(reply));
  }, sockets?.upgrade);
  return Object.assign(aws, { endpoint: url, purge });
}

/** What IAM is asked about a call. */
function permissionFor(service, { method, headers, url }, input, sockets) {
  if (service === 'execute-api') {
    const [, stage, ...path] = url.split('/');
    const resource = arn(service, [sockets.apiId(), stage, method, ...path].join('/'));
    return { action: 'execute-api:ManageConnections', resource };
  }
  const action = `${service}:${headers['x-amz-target']?.split('.')[1] ?? url}`;
  if (service === 'dynamodb') {
    const index = input.IndexName ? `/index/${input.IndexName}` : '';
    const context = { 'dynamodb:LeadingKeys': [(input.Key ?? input.Item)?.pk.S ?? []].flat() };
    return { action, resource: arn(service, `table/${input.TableName}${index}`), context };
  }
  if (service === 'sqs') {
    return { action: action.replace(/Batch$/, ''), resource: arn(service, input.QueueUrl.split('/').at(-1)) };
  }
  if (action !== 'ses:/v2/email/outbound-emails') return { action, resource: input.SecretId };
  // The condition sees the address alone, in the letter case in which it was sent.
  const from = input.FromEmailAddress.replace(/.*<|>/g, '');
  return {
    action: 'ses:SendRawEmail',
    resource: arn(service, `identity/${from}`),
    context: { 'ses:FromAddress': from },
  };
}
