import type { Game, Seat } from '../../../../core/engine/game.ts';
import { eventsSeenBy } from '../../../../core/engine/secrecy.ts';
import type { Turn } from '../../../match/record/turns.ts';

/** About one screen of text. A turn with a hundred players produces several times as many sentences. */
const MAX_SENTENCES = 30;

/**
 * The events that the reader saw in a turn, in order. If there are too many, those that name the reader are preferred.
 */
export function recapOf(game: Game, turn: Turn, reader: Seat, nameOf: (seat: Seat) => string): string[] {
  const sentences = eventsSeenBy(game, turn, reader).flatMap((event) => {
    const named = new Set<Seat>();
    const text = game.describe?.(event, (seat) => {
      named.add(seat);
      return nameOf(seat);
    });
    return text ? [{ text: String(text), namesReader: named.has(reader) }] : [];
  });
  const byConcern = sentences.toSorted((a, b) => Number(b.namesReader) - Number(a.namesReader));
  const kept = new Set(byConcern.slice(0, MAX_SENTENCES));
  const lines = sentences.filter((sentence) => kept.has(sentence)).map(({ text }) => text);
  return sentences.length > kept.size ? [...lines, `And ${sentences.length - kept.size} more.`] : lines;
}
