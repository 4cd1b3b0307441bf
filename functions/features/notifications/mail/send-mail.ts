import type { Mail } from '../../../platform/senders.ts';
import type { Needs } from '../../../platform/services.ts';
import { type Config, mailIsOn } from '../../../platform/settings.ts';
import { mailboxId, mailboxOf, unsubscribeToken } from '../channels/mailboxes.ts';
import { markBounced } from '../channels/opt-out.ts';
import { codeOf, DeliveryError } from '../deliveries/delivery-error.ts';
import { oneLine } from '../wording/words.ts';
import { asHtml, asText, type MailContent } from './content.ts';
import { SlotNotReached } from './send-rate.ts';
import { fromHeaderOf, senderOf } from './sender.ts';

/** A link into the web app. Its codes are in the fragment, which a browser sends to no server. */
export function appLink(config: Config, path: string, query?: Record<string, string>): string {
  return `${baseOf(config)}/#${path}${query ? `?${new URLSearchParams(query)}` : ''}`;
}

export async function sendMail(
  services: Needs<'table' | 'ttlCache' | 'clock' | 'config' | 'mailer'>,
  deliveryId: string,
  to: string,
  content: MailContent,
): Promise<void> {
  const { config, mailer, clock } = services;
  if (!mailIsOn(config)) throw new DeliveryError('Mail is off');
  const sender = senderOf(config.mailFrom ?? '');
  const unsubscribeUrl = `${baseOf(config)}/v1/unsubscribe/${unsubscribeToken(await mailboxOf(services, to))}`;
  const idOf = (name: string): string => `<${name}@${sender.domain}>`;
  const thread = content.thread && idOf(`match.${content.thread}`);
  const mail: Mail = {
    from: fromHeaderOf({ ...sender, name: sender.name || (config.brand?.name ?? '') }),
    to,
    replyTo: content.reply?.address,
    subject: plainSubject(content.subject),
    text: asText(content, unsubscribeUrl),
    html: await asHtml(content, unsubscribeUrl, config.brand),
    date: new Date(clock.now()),
    messageId: idOf(deliveryId),
    references: thread,
    inReplyTo: thread,
    headers: {
      // `prepared` prevents line folding: some mail services ignore this header if it is folded.
      'List-Unsubscribe': { prepared: true, value: `<${new URL(unsubscribeUrl)}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      // These keep out-of-office replies away. The second is for Exchange.
      'Auto-Submitted': content.isAnswer ? 'auto-replied' : 'auto-generated',
      'X-Auto-Response-Suppress': 'OOF, AutoReply',
    },
  };
  await mailer(mail).catch(async (error: unknown) => {
    if (error instanceof SlotNotReached) throw error;
    if (!isUnknownRecipient(error)) throw new DeliveryError(codeOf(error), { isThrottled: isThrottling(error) });
    await markBounced(services, mailboxId(to), codeOf(error));
    throw new DeliveryError(codeOf(error), { isFinal: true, isPlayersFault: true });
  });
}

/** A mail program would decode a name that looks like an encoded word (RFC 2047), perhaps to a line break. */
function plainSubject(subject: string): string {
  return oneLine(subject).replaceAll('=?', '= ?');
}

/** Whether an SMTP server permanently refused the recipient. The operator may be able to fix any other error. */
function isUnknownRecipient(error: unknown): boolean {
  const { command, responseCode, response } = Object(error);
  // A server that wants a password, or will not relay, also refuses at RCPT TO, whoever the recipient is.
  const isPolicy = responseCode === 530 || /\b5\.7\.\d|relay|authenticat/i.test(response);
  return command === 'RCPT TO' && responseCode >= 500 && !isPolicy;
}

/** Recognises throttling errors from both the SES API and SMTP servers. */
function isThrottling(error: unknown): boolean {
  const { name, responseCode, response } = Object(error);
  if (responseCode) return responseCode < 500 && /throttl|\brate\b|too many|quota/i.test(response);
  return /^(TooManyRequests|LimitExceeded|Throttling)/.test(name);
}

function baseOf({ publicUrl = '' }: Config): string {
  return publicUrl.replace(/\/+$/, '');
}
