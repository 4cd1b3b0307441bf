import type { Config } from '../../../platform/config.ts';
import { mailIsOn } from '../../../platform/config.ts';
import type { Needs } from '../../../platform/services.ts';
import { mailboxOf, unsubscribeToken } from '../channels/mailboxes.ts';
import { codeOf, Undelivered } from '../outbox/undelivered.ts';
import { asHtml, asText, type Letter, oneLine } from './letter.ts';

/** A link into the web app. Its codes are in the fragment, which a browser sends to no server. */
export function appLink(config: Config, path: string, query: Record<string, string>): string {
  return `${baseOf(config)}/#${path}?${new URLSearchParams(query)}`;
}

export async function post(
  services: Needs<'table' | 'clock' | 'config' | 'mailer'>,
  deliveryId: string,
  to: string,
  letter: Letter,
): Promise<void> {
  const { config, mailer, clock } = services;
  if (!mailIsOn(config)) throw new Undelivered('Mail is off');
  const from = config.mailFrom ?? '';
  const unsubscribeUrl = `${baseOf(config)}/v1/unsubscribe/${unsubscribeToken(await mailboxOf(services, to))}`;
  const mail = {
    from,
    to,
    subject: plainSubject(letter.subject),
    text: asText(letter, unsubscribeUrl),
    html: await asHtml(letter, unsubscribeUrl),
    date: new Date(clock.now()),
    messageId: `<${deliveryId}@${/@([^\s@>]+)>?\s*$/.exec(from)?.[1] ?? 'localhost'}>`,
    headers: {
      'List-Unsubscribe': `<${unsubscribeUrl}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      // Keeps out-of-office replies away.
      'Auto-Submitted': 'auto-generated',
    },
  };
  await mailer(mail).catch((error: unknown) => {
    throw new Undelivered(codeOf(error), isUnknownRecipient(error));
  });
}

/** A mail program would decode a name that looks like an encoded word (RFC 2047), perhaps to a line break. */
function plainSubject(subject: string): string {
  return oneLine(subject).replaceAll('=?', '= ?');
}

/** An SMTP server's permanent refusal of the recipient. Anything else may be mended by its operator. */
function isUnknownRecipient(error: unknown): boolean {
  const { command, responseCode } = Object(error);
  return command === 'RCPT TO' && responseCode >= 500;
}

function baseOf({ publicUrl = '' }: Config): string {
  return publicUrl.replace(/\/+$/, '');
}
