import { compile } from 'html-to-text';
import PostalMime, { type Email } from 'postal-mime';
import { DAY } from '../../platform/clock.ts';
import { addressSchema } from '../notifications/channels/mailboxes.ts';
import { QUOTE_MARK } from '../notifications/mail/content.ts';
import type { IncomingMail } from './incoming-mail.ts';

/** A mail that a person wrote. */
export interface Message {
  from: string;
  messageId: string | undefined;
  /** Its date, or its arrival if it has no date that could be right. */
  writtenAt: number;
  /** Decoding HTML is slow, so it waits until the sender is known. */
  text(): string;
  /** The text shows such words like any other. */
  hasStruckWords: boolean;
}

/** Far more than a mail program makes. */
const MIME_LIMITS = { maxNestingDepth: 20, maxPartCount: 200, maxHeadersSize: 256 * 1024 };

const textOfHtml = compile({
  wordwrap: false,
  // By default only a `body` is read, which may be that of the quoted mail.
  baseElements: { selectors: [] },
  limits: { maxDepth: 60 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    { selector: 'title', format: 'skip' },
    // Otherwise the digits of neighbouring cells, or a raised digit, would run together into another number.
    ...['td', 'th', 'sup', 'sub'].map((selector) => ({ selector, format: 'block' })),
  ],
});

const STRUCK_OUT = /<(s|strike|del)[\s>]|<[^<>]*line-through/i;

/** Undefined for mail that must get no answer: a program's, or one that does not say who sent it. */
export async function messageIn({ raw, sender, arrivedAt }: IncomingMail): Promise<Message | undefined> {
  const email = await PostalMime.parse(raw, { ...MIME_LIMITS, forceRfc822Attachments: true }).catch(() => undefined);
  if (!email || isAutomatic(email, sender) || valuesOf(email, 'from').length !== 1) return undefined;
  const from = addressSchema.safeParse(email.from?.address).data;
  if (from === undefined) return undefined;
  const { text = '', html = '', messageId } = email;
  const date = Date.parse(email.date ?? '');
  return {
    from,
    messageId,
    // A date far ahead would make every later reply seem older.
    writtenAt: date < arrivedAt + DAY ? date : arrivedAt,
    text: () => (text.trim() ? text : textOfHtml(html)),
    hasStruckWords: STRUCK_OUT.test(html.split(QUOTE_MARK, 1)[0] ?? ''),
  };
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
