import type { Game, Reading, Seat } from './game.ts';
import { RulesFault } from './soundness.ts';

// How a seat writes its move as text: in the game's own notation, or else as a number from a list.

/** The longest list that a game with no notation may have. */
const MAX_NUMBERED_MOVES = 100;

/** The line that closes an order in a reply. It is the same in every language. */
export const CLOSING_WORD = 'end';

export function closesOrder(line: string): boolean {
  return [CLOSING_WORD, `${CLOSING_WORD}.`].includes(line.toLowerCase());
}

/** Whether a line of a reply starts a quote, a signature or a rule. */
export function isBoundary(line: string): boolean {
  return /^(>|--|[-_=*~–—]{3,}$)/.test(line);
}

interface Choice {
  move: unknown;
  /** What to write for it. */
  order: string;
  label: string;
}

/** A notation for one seat in one turn. */
export interface OrderForm {
  parse(text: string): Reading;
  /** The move for a receipt. A label beside an order shows whom its numbers stood for. */
  show(move: unknown): string;
  whyIllegal?(move: unknown): string | undefined;
  /** Undefined if the orders are the numbers of `choices`. */
  help: string | undefined;
  /** Every legal move, or none if there are too many. */
  choices: Choice[];
}

/** Undefined if the game has no notation, and too many moves to number. Throws if the game gives anything but text. */
export function orderFormOf(
  game: Game,
  state: unknown,
  seat: Seat,
  nameOf: (seat: Seat) => string,
): OrderForm | undefined {
  const view = game.view(state, seat);
  const moves = fewMovesOf(game, state, seat);
  const labelOf = (move: unknown, otherwise = JSON.stringify(move), names = nameOf): string =>
    textFrom('describeMove', game.describeMove?.(move, { view, seat, nameOf: names }) || otherwise);
  const { notation } = game;
  if (!notation) {
    // Names may change between a mail and its reply, and the numbers must not.
    const first = firstNumber(moves.map((move) => labelOf(move, undefined, () => 'Name')));
    return moves.length > 0 ? numbered(moves, first, labelOf) : undefined;
  }

  const print = (move: unknown): string => textFrom('notation.print', notation.print(move));
  return {
    parse: (text) => readingFrom(notation.parse(text, view, seat)),
    show(move) {
      const [order, label] = [print(move), labelOf(move, '')];
      return label && label.toLowerCase() !== order.toLowerCase() ? `${order}\n\n(${label})` : order;
    },
    whyIllegal(move) {
      const reason = notation.whyIllegal?.(move, view, seat);
      return reason === undefined ? undefined : textFrom('notation.whyIllegal', reason);
    },
    help: notation.help,
    choices: moves.map((move) => ({ move, order: print(move), label: labelOf(move, print(move)) })),
  };
}

function fewMovesOf(game: Game, state: unknown, seat: Seat): unknown[] {
  const moves: unknown[] = [];
  for (const move of game.legalMoves?.(state, seat) ?? []) {
    if (moves.push(move) > MAX_NUMBERED_MOVES) return [];
  }
  return moves;
}

/** From 1, a list could have "6. Bid 5", and a player who wrote 5 would bid 4. Such a list starts at 101, or higher. */
function firstNumber(labels: string[]): number {
  const numbersIn = labels.map((label) => label.match(/\d+/g)?.map(Number) ?? []);
  const misleads = (first: number): boolean =>
    numbersIn.some((numbers, index) =>
      numbers.some((n) => n >= first && n < first + labels.length && n !== first + index),
    );
  let first = 1;
  while (misleads(first)) first += MAX_NUMBERED_MOVES;
  return first;
}

function numbered(moves: unknown[], first: number, labelOf: (move: unknown) => string): OrderForm {
  const choices = moves.map((move, index) => ({ move, order: String(first + index), label: labelOf(move) }));
  return {
    parse(text) {
      const chosen = choices.find(({ order }) => order === text);
      return chosen ? { move: chosen.move } : { error: '' };
    },
    show: labelOf,
    help: undefined,
    choices,
  };
}

function textFrom(member: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new RulesFault(`${member} must give text`);
}

/** A reading with an error is refused, even if it has a move too. */
export function readingFrom(answer: unknown): Reading {
  const { move, error } = Object(answer);
  if (error !== undefined) return { error: textFrom('notation.parse', error) };
  if (move !== undefined) return { move };
  throw new RulesFault('notation.parse must return {move} or {error}');
}
