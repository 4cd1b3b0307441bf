import { createHash, randomUUID } from 'node:crypto';
import { ACCOUNT, API_HOST, arn, REGION } from './cloudformation.ts';

export const md5 = (text) => createHash('md5').update(text).digest('hex');

/** Payload format 2.0. API Gateway passes a body as text only when its content type is that of text. */
export function gatewayEvent({ routeKey, stage, method, url, headers, body, sourceIp, now }) {
  const { pathname, search, searchParams } = new URL(url, `https://${API_HOST}`);
  const isBase64Encoded = body !== undefined && headers['content-type'] !== 'application/json';
  return {
    version: '2.0',
    routeKey,
    rawPath: pathname,
    rawQueryString: search.slice(1),
    headers: { host: API_HOST, 'x-forwarded-for': sourceIp, 'x-forwarded-proto': 'https', ...headers },
    queryStringParameters: search ? Object.fromEntries(searchParams) : undefined,
    requestContext: {
      accountId: ACCOUNT,
      apiId: 'api',
      domainName: API_HOST,
      domainPrefix: 'api',
      http: { method, path: pathname, protocol: 'HTTP/1.1', sourceIp, userAgent: 'test' },
      requestId: `${randomUUID().slice(0, 15)}=`,
      routeKey,
      stage,
      time: new Date(now).toUTCString(),
      timeEpoch: now,
    },
    body: isBase64Encoded ? Buffer.from(body).toString('base64') : body,
    isBase64Encoded,
  };
}

export function sqsEvent(messages, queueArn) {
  const record = ({ id, body, receives, sentAt }) => ({
    messageId: id,
    receiptHandle: `${id}#${receives}`,
    body,
    attributes: { ApproximateReceiveCount: `${receives}`, SentTimestamp: `${sentAt}`, SenderId: ACCOUNT },
    messageAttributes: {},
    md5OfBody: md5(body),
    eventSource: 'aws:sqs',
    eventSourceARN: queueArn,
    awsRegion: REGION,
  });
  return { Records: messages.map(record) };
}

/** What EventBridge Scheduler sends for a schedule that has no input of its own. */
export function schedulerEvent(name, now) {
  return {
    version: '0',
    id: randomUUID(),
    'detail-type': 'Scheduled Event',
    source: 'aws.scheduler',
    account: ACCOUNT,
    time: new Date(now).toISOString(),
    region: REGION,
    resources: [arn('scheduler', `schedule/default/${name}`)],
    detail: '{}',
  };
}
