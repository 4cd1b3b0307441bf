import type { Seat } from '../engine/game.ts';
import { wrapText } from '../engine/text.ts';

// What the reports of the built-in games share.

export type NameOf = (seat: Seat) => string;

/** Puts a blank line between the parts that are not empty. */
export function paragraphs(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Each sentence starts a line. */
export function sentences(...list: (string | false | undefined)[]): string {
  return list.flatMap((sentence) => (sentence ? wrapText(sentence) : [])).join('\n');
}

/** A player's name in a table, where readers look for their own row. */
export function rowName(seat: Seat, reader: Seat | null, nameOf: NameOf): string {
  return seat === reader ? `${nameOf(seat)} (you)` : nameOf(seat);
}
