import type { Mailer } from '../platform/senders.ts';
import { MINUTE, SECOND } from '../platform/clock.ts';
import type { Senders } from '../platform/services.ts';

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
  let secret: { value: string; until: number } | undefined;
  return {
    async mailer(mail) {
      mailer ??= sesMailer();
      return (await mailer)(mail);
    },
    async webhookSecret() {
      if (!secret || secret.until <= Date.now())
        secret = { value: await readSecret(), until: Date.now() + SECRET_LIFE };
      return secret.value;
    },
  };
}

async function sesMailer(): Promise<Mailer> {
  const { SESv2Client, SendEmailCommand } = await import('@aws-sdk/client-sesv2');
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({ SES: { sesClient: new SESv2Client(ONCE), SendEmailCommand } });
  return (mail) => transport.sendMail(mail);
}

async function readSecret(): Promise<string> {
  const { GetSecretValueCommand, SecretsManagerClient } = await import('@aws-sdk/client-secrets-manager');
  const command = new GetSecretValueCommand({ SecretId: process.env.WEBHOOK_SECRET_ARN });
  const { SecretString = '' } = await new SecretsManagerClient(ONCE).send(command);
  return SecretString;
}
