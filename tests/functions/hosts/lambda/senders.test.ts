import { simpleParser } from 'mailparser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lambdaSenders } from '../../../../functions/hosts/lambda/senders.ts';
import { MINUTE } from '../../../../functions/platform/clock.ts';
import { channelsOf, follow, notifyingWorld, receiver } from '../../../support/notifications.ts';
import { ok } from '../../../support/world.ts';

test('on Lambda, mail goes to SES as a raw message, and is tried again when SES throttles it', async () => {
  const ses = await receiver((response) => {
    if (ses.calls.length === 1) response.writeHead(429, { 'x-amzn-errortype': 'TooManyRequestsException' }).end('{}');
    else response.end('{"MessageId":"accepted"}');
  });
  const environment = {
    AWS_ENDPOINT_URL: `http://127.0.0.1:${ses.port}`,
    AWS_ENDPOINT_URL_SESV2: `http://127.0.0.1:${ses.port}`,
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'dummy',
    AWS_SECRET_ACCESS_KEY: 'dummy',
    AWS_PROFILE: undefined,
  };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());

  const world = await notifyingWorld({ mailer: lambdaSenders().mailer });
  const player = await world.player();
  ok(await player.post('/v1/me/channels', { type: 'email', address: 'ada@example.com' }));
  await world.pass(10 * MINUTE);

  expect(world.logs).toContainEqual(expect.objectContaining({ reason: 'TooManyRequestsException' }));
  expect(ses.calls.map(({ path }) => path)).toEqual(Array(2).fill('/v2/email/outbound-emails'));
  const { Destination, Content } = JSON.parse(ses.calls[1].body);
  expect(Destination.ToAddresses).toEqual(['ada@example.com']);
  await follow(world, await simpleParser(Buffer.from(Content.Raw.Data, 'base64')));
  expect(await channelsOf(player)).toMatchObject([{ status: 'active' }]);
});
