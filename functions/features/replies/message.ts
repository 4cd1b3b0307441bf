import PostalMime, { type Email } from 'postal-mime';
import { DAY } from '../../platform/clock.ts';
import { addressSchema } from '../notifications/channels/mailboxes.ts';
import type { IncomingMail } from './incoming-mail.ts';

/** A mail that a person wrote. */
export interface Message {
  from: string;
  messageId: string | undefined;
  /** Its date, or its arrival if it has no date that could be right. */
  writtenAt: number;
  /** Either may be empty. */
  text: string;
  html: string;
}

/** Far more than a mail program makes. */
const MIME_LIMITS = { maxNestingDepth: 20, maxPartCount: 200, maxHeadersSize: 256 * 1024 };

/** Undefined for mail that must get no answer: a program's, or one that does not say who sent it. */
export async function messageIn({ raw, sender, arrivedAt }: IncomingMail): Promise<Message | undefined> {
  const email = await PostalMime.parse(raw, { ...MIME_LIMITS, forceRfc822Attachments: true }).catch(() => undefined);
  if (!email || isAutomatic(email, sender) || valuesOf(email, 'from').length !== 1) return undefined;
  const from = addressSchema.safeParse(email.from?.address).data;
  if (from === undefined) return undefined;
  const { text = '', html = '', messageId } = email;
  const date = Date.parse(email.date ?? '');
  // A date far ahead would make every later reply seem older.
  return { from, messageId, writtenAt: date < arrivedAt + DAY ? date : arrivedAt, text, html };
}

function isAutomatic(email: Email, sender: string): boolean {
  const has = (name: string, pattern = /^/): boolean => valuesOf(email, name).some((value) => pattern.test(value));
  return (
    /^(<>|mailer-daemon@.*)?$/i.test(sender) ||
    has('auto-submitted', /^(?!no\b)/i) ||
    has('precedence', /^(bulk|junk|list|auto.reply)/i) ||
    has('content-type', /^multipart\/report/i) ||
    ['x-autoreply', 'x-autorespond', 'list-id'].some((name) => has(name))
  );
}

function valuesOf({ headers }: Email, name: string): string[] {
  return headers.filter(({ key }) => key === name).map(({ value }) => value.trim());
}
