import { isDeepStrictEqual } from 'node:util';
import { distance } from 'fastest-levenshtein';
import type { Reading } from '../../../core/engine/game.ts';
import type { Refusal } from '../notifications/deliveries/receipts.ts';
import type { OwnText } from './own-text.ts';

// A misread order is the worst fault, and a refusal costs only another mail. So whatever is in doubt is refused.

type Parse = (text: string) => Reading;

/** Four times the largest move as JSON. */
const MAX_ORDER_LENGTH = 128 * 1024;

/** Each run of words below the order is tried on the game's parser. A long legal notice has about a quarter as many. */
const MAX_OTHER_WORDS = 2000;
const LONGEST_RUN = 8;

export function readOrder(
  { order, isClosed, rest }: OwnText,
  parse: Parse,
): { move: unknown; refusal?: undefined } | { refusal: Refusal } {
  if (order === '') return { refusal: { reason: 'no-order' } };
  if (order.length > MAX_ORDER_LENGTH) return { refusal: { reason: 'too-large' } };
  const { move, error } = readAsTyped(order, parse);
  if (error !== undefined) return { refusal: { reason: 'unreadable', quote: order, detail: error || undefined } };
  if (wordsOf(rest.join(' ')).length > MAX_OTHER_WORDS) return { refusal: { reason: 'too-much-text' } };

  const isOrder = (line: string): boolean => wordsOf(line).length > 0 && readAsTyped(line, parse).error === undefined;
  const isAnother = (text: string): boolean => {
    const other = readAsTyped(text, parse);
    return other.error === undefined && !isDeepStrictEqual(other.move, move);
  };
  const keywords = keywordsOf(order);
  const isDoubtful = (line: string, index: number): boolean =>
    (index === 0 && isAnother(`${order} ${line}`)) ||
    runsIn(wordsOf(line)).some(isAnother) ||
    keywords.some((keyword) => isMistyped(wordsOf(line), keyword, isOrder));
  const second = rest.find(isOrder) ?? (isClosed ? undefined : proseIn(rest).find(isDoubtful));
  return second === undefined ? { move } : { refusal: { reason: 'second-order', quote: second } };
}

/** Tries the text as it stands, and then without what people and phones add, changing as little as it can. */
function readAsTyped(typed: string, parse: Parse): Reading {
  const unquoted = typed.replace(/^["'`“‘„«](.*)["'`”’“»](\.?)$/su, '$1$2').trim();
  const spellings = [typed, unquoted, unquoted.replace(/[.。]$/, '')].flatMap((text) => [
    text,
    text.replace(/^\p{Lu}/gmu, (capital) => capital.toLowerCase()),
    text.toLowerCase(),
  ]);
  let reading: Reading = { error: '' };
  for (const text of new Set(spellings)) {
    reading = parse(text);
    if (reading.error === undefined) break;
  }
  return reading;
}

function wordsOf(text: string): string[] {
  return text.split(/[\s,.;:!?"“”„«»()*]+/).filter(Boolean);
}

function runsIn(words: string[]): string[] {
  return words.flatMap((_, start) =>
    words.slice(start, start + LONGEST_RUN).map((_word, more) => words.slice(start, start + more + 1).join(' ')),
  );
}

/** The words that the order's longer lines start with, such as `send`. */
function keywordsOf(order: string): string[] {
  const lines = order.toLowerCase().split('\n').map(wordsOf);
  return [...new Set(lines.flatMap(([first = '', second]) => (second ? first : [])))].slice(0, 20);
}

/** An order with a slip in it does not parse, and must not be taken for prose and dropped. */
function isMistyped([first = '', ...others]: string[], keyword: string, isOrder: (line: string) => boolean): boolean {
  const edits = distance(first.toLowerCase().slice(0, 40), keyword.slice(0, 40));
  return edits === 0 || (edits <= 2 && isOrder([keyword, ...others].join(' ')));
}

/** Leaves out what mail programs put above a quote, since its dates and names may look like parts of an order. */
function proseIn(lines: string[]): string[] {
  let isAdded = false;
  return lines.filter((line, index) => {
    if (line === '') return false;
    const goesOn = lines[index - 1] !== '' || /^[^:]{1,20}:/.test(line);
    isAdded = (isAdded && goesOn) || /\S@\S|\d:\d\d|\b20\d\d\b|:$/.test(line);
    return !isAdded;
  });
}
