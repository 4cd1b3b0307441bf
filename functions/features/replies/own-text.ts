import { closesOrder, isBoundary } from '../../../core/engine/notation.ts';
import { QUOTE_MARK } from '../notifications/mail/content.ts';

// Tells what the player wrote from what their mail program added. An order only ever comes from the top of the mail, so
// nothing that is quoted can become one. The rest is only searched for second thoughts.

export interface OwnText {
  /** The first paragraph, or all that comes before a line `end`. */
  order: string;
  isClosed: boolean;
  /** The player's other lines, with the blank ones. */
  rest: string[];
}

const SIGNATURE = '--';

export function ownTextOf(text: string): OwnText {
  const lines = folded(text)
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((line) => line.trim());
  const isMarked = (line: string): boolean => line.includes(QUOTE_MARK);
  const above = until(lines, isMarked);
  const top = above.slice(until(above, (line) => line !== '').length);
  const opening = until(top, isBoundary);
  const closerAt = opening.findIndex((line, index) => index > 0 && closesOrder(line));
  const isClosed = closerAt > 0;
  const order = isClosed ? opening.slice(0, closerAt) : until(opening, (line) => line === '');

  const quote = lines.slice(above.length);
  const quoteEnd = quote.findLastIndex(isMarked) || quote.length;
  const parts = [
    top.slice(order.length + Number(isClosed)),
    insertedIn(quote.slice(0, quoteEnd)),
    quote.slice(quoteEnd + 1),
  ];
  const rest = parts.flatMap((part) => [...until(part, (line) => line === SIGNATURE), '']);
  return { order: order.join('\n').trim(), isClosed, rest: rest.map((line) => (isQuoted(line) ? '' : line)) };
}

/** NFKC would turn `1²` into `12`, so such digits stay. It gets a word at a time, since a long one takes quadratic time. */
function folded(text: string): string {
  return text.replace(/[^\p{No}\t\n\r ]{1,200}/gu, (run) => run.normalize('NFKC')).replace(/[\p{Cf}\p{DI}]/gu, '');
}

/** The paragraphs that the player put inside the quote. A line straight after a quoted one is that line's wrapped end. */
function insertedIn(quote: string[]): string[] {
  if (!isQuoted(quote[0] ?? '')) return [];
  let isOwn = false;
  return quote.map((line) => {
    isOwn = line === '' || (isOwn && !isQuoted(line));
    return isOwn ? line : '';
  });
}

function isQuoted(line: string): boolean {
  return line.startsWith('>');
}

function until(lines: string[], isEnd: (line: string) => boolean): string[] {
  const end = lines.findIndex(isEnd);
  return end < 0 ? lines : lines.slice(0, end);
}
