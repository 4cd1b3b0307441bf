import { compile } from 'html-to-text';
import type { Refusal } from '../notifications/deliveries/receipts.ts';
import { QUOTE_MARK } from '../notifications/mail/content.ts';
import type { Message } from './message.ts';

/** The parser's time grows with the square of the tags that are open at once. */
const MAX_TAGS = 10_000;

const STRUCK_OUT = /<(s|strike|del)[\s>]|<[^<>]*line-through/i;

const textOfHtml = compile({
  wordwrap: false,
  // By default only a `body` is read, which may be that of the quoted mail.
  baseElements: { selectors: [] },
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'blockquote', format: 'blockString', options: { string: '>' } },
    ...['img', 'title'].map((selector) => ({ selector, format: 'skip' })),
    // Otherwise the digits of neighbouring cells, a raised digit or a list's own numbers would change an order's.
    ...['td', 'th', 'sup', 'sub', 'ol', 'ul', 'li'].map((selector) => ({ selector, format: 'block' })),
  ],
});

/** The text part, or else the HTML as text. */
export function bodyOf({ text, html }: Message): string | Refusal {
  // As text, words that were struck out look like any others.
  if (STRUCK_OUT.test(html.split(QUOTE_MARK, 1)[0] ?? '')) return { reason: 'struck-out' };
  if (text.trim()) return text;
  return html.split('<', MAX_TAGS + 2).length > MAX_TAGS + 1 ? { reason: 'too-large' } : textOfHtml(html);
}
