import { join } from 'node:path';
import { Option } from 'commander';
import { listensEverywhere } from '../../functions/hosts/local/listen.ts';
import type { Config } from '../../functions/platform/config.ts';
import type { Senders } from '../../functions/platform/senders.ts';
import { wholeNumber } from '../arguments.ts';

export interface NotificationFlags {
  data: string;
  host: string;
  publicUrl?: string;
  smtp?: string;
  mailFrom?: string;
  mailPerSecond?: number;
  webhookUrl?: string;
  webhookSecret?: string;
  allowLocalWebhooks?: boolean;
}

// Those that hold a secret can come from the environment, where `ps` does not show them.
export const notificationOptions = [
  new Option('--smtp <url>', 'send mail through this server, not to the outbox folder').env('TURNSEAL_SMTP'),
  new Option('--mail-from <address>', 'the sender of mail (default: "Turnseal <turnseal@localhost>")'),
  new Option('--mail-per-second <n>', 'send no more mails than this in a second').argParser(wholeNumber(1, 10_000)),
  new Option('--webhook-url <url>', "call this with every player's notifications"),
  new Option('--webhook-secret <secret>', 'what signs those calls, in base64; give two with a comma, to rotate').env(
    'TURNSEAL_WEBHOOK_SECRET',
  ),
  new Option('--allow-local-webhooks', 'let webhooks call plain HTTP and private addresses, for development'),
];

export interface NotificationSettings {
  config: Partial<Config>;
  senders: Senders;
  /** A line for the terminal, on where mail goes. */
  summary: string;
}

const BASE64_SECRET = /^(whsec_)?([A-Za-z0-9+/]{4}){8,}([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;

export async function notificationSettings(flags: NotificationFlags): Promise<NotificationSettings> {
  const { smtp, mailFrom = 'Turnseal <turnseal@localhost>', webhookUrl, allowLocalWebhooks = false } = flags;
  const { webhookSecret = '' } = flags;
  const { whyUncallable } = await import('../../functions/features/notifications/webhooks/public-ip.ts');
  const { outboxMailer, smtpMailer } = await import('../../functions/hosts/local/mail.ts');

  const hasLinks = flags.publicUrl !== undefined || !listensEverywhere(flags.host);
  if (smtp && !hasLinks) throw new Error(`Give --public-url with --smtp: a link cannot lead to ${flags.host}.`);
  if (smtp && !(/^smtps?:\/\/./.test(smtp) && URL.canParse(smtp))) {
    throw new Error('--smtp: Expected a URL such as smtps://user:password@mail.example.com:465.');
  }
  if (!/[^\s<@]+@[^\s>@]+/.test(mailFrom))
    throw new Error('--mail-from: Expected an address such as play@example.com.');
  const fault = webhookUrl === undefined ? undefined : whyUncallable(webhookUrl, allowLocalWebhooks);
  if (fault) throw new Error(`--webhook-url: ${fault}.`);
  if (
    webhookUrl &&
    !webhookSecret
      .trim()
      .split(/[\s,]+/)
      .every((secret) => BASE64_SECRET.test(secret))
  ) {
    throw new Error('--webhook-secret: Expected 24 bytes or more in base64. `openssl rand -base64 32` makes one.');
  }

  const outbox = join(flags.data, 'outbox');
  const destination = smtp ? `sent through ${new URL(smtp).host}` : `written to ${outbox}`;
  return {
    config: { mailFrom, mailPerSecond: flags.mailPerSecond, webhookUrl, allowLocalWebhooks },
    senders: { mailer: smtp ? smtpMailer(smtp) : outboxMailer(outbox), webhookSecret: async () => webhookSecret },
    summary: `Mail is ${hasLinks ? destination : 'off until you give --public-url'}`,
  };
}
