import type { Game, Seat, SeenTurn } from './game.ts';
import { turnSeenBy } from './secrecy.ts';
import { RulesFault } from './soundness.ts';
import { storyLines } from './story.ts';
import type { PlayedTurn } from './turn.ts';

// A game's words, for clients that do not have its rules. They are made from views alone, so they hold no secret. They
// hold no name either, only seats, so they stay true when a player is renamed, unmasked or deleted.

/** Each part is either text or a seat, whose player's name the client fills in. */
export type Sentence = { text?: string; seat?: Seat }[];

export interface Prompt {
  /** What the turn asks of the seat. */
  task: Sentence | null;
  moves: { move: unknown; label: Sentence }[];
}

const MAX_SENTENCE_LENGTH = 4000;
const MAX_STORY_LENGTH = 500_000;

export function hasWords({ describe, describeTurn, describeTask, describeMove }: Game): boolean {
  return Boolean(describe ?? describeTurn ?? describeTask ?? describeMove);
}

/** All that `seat` saw of a turn, as `describeTurn` is given it. `previous` is undefined for the set-up. */
export function seenTurnOf(
  game: Game,
  turn: PlayedTurn,
  previous: PlayedTurn | undefined,
  seat: Seat | null,
): Omit<SeenTurn, 'nameOf'> {
  const { moves, events, state: view } = turnSeenBy(game, turn, seat);
  return { seat, view, before: previous && game.view(previous.state, seat), moves, events, removed: turn.removed };
}

/** The reader of a replay has the spectator's views, and every move and event. */
export function replayTurnOf(game: Game, turn: PlayedTurn, previous: PlayedTurn | undefined): Omit<SeenTurn, 'nameOf'> {
  return { ...seenTurnOf(game, turn, previous, null), moves: turn.moves, events: turn.events };
}

/** Null if the game has no words for its turns. Throws if it gives anything but sentences. */
export function storyOf(game: Game, seats: number, seen: Omit<SeenTurn, 'nameOf'>): Sentence[] | null {
  if (!game.describeTurn && !game.describe) return null;
  const member = game.describeTurn ? 'describeTurn' : 'describe';
  const { nameOf, parse } = seatMarks(seats, seen);
  const lines = storyLines(game, { ...seen, nameOf });
  if (!Array.isArray(lines)) throw new RulesFault(`${member} must return a list of sentences`);
  const story = lines.map((line) => parse(member, line));
  if (lines.join('').length <= MAX_STORY_LENGTH) return story;
  throw new RulesFault(`${member} must tell a turn in ${MAX_STORY_LENGTH} characters`);
}

/** What the open turn asks of a seat, and a label for each of `moves`. Throws if the game gives anything but text. */
export function promptOf(game: Game, seats: number, state: unknown, seat: Seat, moves: unknown[]): Prompt {
  const view = game.view(state, seat);
  const { nameOf, parse } = seatMarks(seats, [view, moves]);
  const task = game.describeTask?.({ view, seat, nameOf });
  return {
    task: task ? parse('describeTask', task) : null,
    moves: moves.flatMap((move) => {
      const label = game.describeMove?.(move, { view, seat, nameOf });
      return label ? { move, label: parse('describeMove', label) } : [];
    }),
  };
}

interface SeatMarks {
  nameOf(seat: Seat): string;
  parse(member: string, line: unknown): Sentence;
}

/**
 * `nameOf` gives a seat's number between two marks, and `parse` finds those in a sentence. The mark is a character that
 * `input` lacks, so that text which a player typed into a move cannot pass for a name.
 */
function seatMarks(seats: number, input: unknown): SeatMarks {
  const taken = new Set(JSON.stringify(input).match(/[\uE000-\uF8FF]/g));
  let code = 0xe000;
  while (taken.has(String.fromCharCode(code))) code++;
  const mark = String.fromCharCode(code);
  const isSeat = (seat: number): boolean => Number.isInteger(seat) && seat >= 0 && seat < seats;

  function parse(member: string, line: unknown): Sentence {
    if (typeof line !== 'string' || line.length > MAX_SENTENCE_LENGTH) {
      throw new RulesFault(`${member} must give text, of at most ${MAX_SENTENCE_LENGTH} characters a sentence`);
    }
    const pieces = line.split(mark);
    return pieces.flatMap((text, index): Sentence => {
      if (index % 2 === 0) return text ? [{ text }] : [];
      if (index < pieces.length - 1 && /^\d+$/.test(text) && isSeat(Number(text))) return [{ seat: Number(text) }];
      throw new RulesFault(`${member} must call nameOf with a seat, and use the whole name`);
    });
  }
  return { nameOf: (seat) => `${mark}${seat}${mark}`, parse };
}
