import type { Game, Seat } from '../../../../core/engine/game.ts';
import { eventsSeenBy } from '../../../../core/engine/secrecy.ts';
import { seenTurnOf } from '../../../../core/engine/words.ts';
import type { Turn } from '../../../match/record/turns.ts';
import type { Reader } from '../wording/reader.ts';

/** About one screen of text. A turn with a hundred players produces several times as many sentences. */
const MAX_SENTENCES = 30;

interface Line {
  text: string;
  namesReader: boolean;
}

/** What the reader saw of a turn, in order. If there is too much, the sentences that name the reader are preferred. */
export function recapOf(game: Game, turn: Turn, { seat: reader, nameOf, say }: Reader, previous?: Turn): string[] {
  const sentences =
    game
      .describeTurn?.({ ...seenTurnOf(game, turn, previous, reader), nameOf })
      .map((text): Line => ({ text, namesReader: reader !== null && text.includes(nameOf(reader)) })) ??
    eventLines(game, turn, reader, nameOf);
  const byConcern = sentences.toSorted((a, b) => Number(b.namesReader) - Number(a.namesReader));
  const kept = new Set(byConcern.slice(0, MAX_SENTENCES));
  const lines = sentences.filter((sentence) => kept.has(sentence)).map(({ text }) => text);
  return sentences.length > kept.size
    ? [...lines, say('mail.recapMore', { count: sentences.length - kept.size })]
    : lines;
}

function eventLines(game: Game, turn: Turn, reader: Seat | null, nameOf: (seat: Seat) => string): Line[] {
  return eventsSeenBy(game, turn, reader).flatMap((event) => {
    const named = new Set<Seat>();
    const text = game.describe?.(event, (seat) => {
      named.add(seat);
      return nameOf(seat);
    });
    return text ? [{ text: String(text), namesReader: reader !== null && named.has(reader) }] : [];
  });
}
