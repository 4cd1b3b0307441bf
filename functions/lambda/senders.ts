import type { SecretsProvider } from '@aws-lambda-powertools/parameters/secrets';
import { MINUTE, SECOND } from '../platform/clock.ts';
import type { Mailer, Senders } from '../platform/senders.ts';

/** A delivery has retries of its own, and one by the SDK could send a mail twice. */
const ONCE = {
  maxAttempts: 1,
  requestHandler: { connectionTimeout: 2 * SECOND, requestTimeout: 5 * SECOND, throwOnRequestTimeout: true },
};

/** How long a rotated secret may go on being used. */
const SECRET_LIFE = 5 * MINUTE;

/** Only the resolver sends anything, so only its bundle holds these libraries. Each is loaded when first needed. */
export function lambdaSenders(): Senders {
  let mailer: Promise<Mailer> | undefined;
  let secrets: Promise<SecretsProvider> | undefined;
  return {
    async mailer(mail) {
      mailer ??= sesMailer();
      return (await mailer)(mail);
    },
    async webhookSecret() {
      secrets ??= secretsProvider();
      const secret = await (await secrets).get(process.env.WEBHOOK_SECRET_ARN ?? '', { maxAge: SECRET_LIFE / SECOND });
      return String(secret ?? '');
    },
  };
}

async function sesMailer(): Promise<Mailer> {
  const { SESv2Client, SendEmailCommand } = await import('@aws-sdk/client-sesv2');
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({ SES: { sesClient: new SESv2Client(ONCE), SendEmailCommand } });
  return (mail) => transport.sendMail(mail);
}

async function secretsProvider(): Promise<SecretsProvider> {
  const { SecretsProvider } = await import('@aws-lambda-powertools/parameters/secrets');
  return new SecretsProvider({ clientConfig: ONCE });
}
