import type { Game, Notation, Reading, Seat } from '../engine/game.ts';
import { brief, firstDifference } from '../engine/json.ts';
import { closesOrder, isBoundary, readingFrom } from '../engine/notation.ts';
import { parseStrictly } from '../engine/parse.ts';
import { parseOrFail } from './contract.ts';
import { assertSame, Fault } from './fault.ts';
import { callPure } from './purity.ts';

const NO_ORDERS = ['', 'Thanks, I will think about it tonight.'];

/** A seat that is about to write a move. */
interface Writer {
  game: Game;
  notation: Notation;
  state: unknown;
  view: unknown;
  seat: Seat;
}

/** Each of the seat's legal `moves` must come back from its text, also by mail, and prose must be no move. */
export function checkNotation(game: Game, state: unknown, seat: Seat, moves: readonly unknown[]): void {
  const { notation } = game;
  if (!notation) return;
  const view = game.view(state, seat);
  const writer = { game, notation, state, view, seat };
  const texts = moves.map((move) => print(writer, move));
  const readings = parseAll(writer, [...texts, ...NO_ORDERS]);
  for (const [index, move] of moves.entries()) {
    checkReading(game, move, texts[index], readings[index]);
    const fault = whyLostInMail(writer, move, texts[index]);
    if (fault && whyLostInMail(writer, withPlainWords(writer, move))) throw new Fault(fault);
  }
  for (const [index, { error, move }] of readings.slice(moves.length).entries()) {
    if (error === undefined)
      throw new Fault(`notation.parse must refuse ${brief(NO_ORDERS[index])}, but read ${brief(move)}`);
  }
  checkNotRefused(writer, moves);
}

function print({ notation }: Writer, move: unknown): string {
  const text: unknown = callPure('notation.print', move, (it) => notation.print(it) ?? null);
  if (typeof text === 'string') return text;
  throw new Fault(`notation.print must give text, not ${brief(text)}`);
}

function parseAll({ notation, view, seat }: Writer, texts: string[]): Reading[] {
  const answers = callPure('notation.parse', view, (it) => texts.map((text) => notation.parse(text, it, seat) ?? null));
  return answers.map(readingFrom);
}

function checkReading({ schemas }: Game, move: unknown, text: string | undefined, reading: Reading | undefined): void {
  const printed = `${brief(text)}, which notation.print gave for ${brief(move)}`;
  if (reading?.error !== undefined) throw new Fault(`notation.parse refuses ${printed}: ${brief(reading.error)}`);
  const read = parseOrFail(schemas.move, reading?.move, `The move ${brief(reading?.move)} from notation.parse`);
  assertSame(move, read, `notation.parse reads another move from ${printed}`);
}

function whyLostInMail(writer: Writer, move: unknown, text = print(writer, move)): string | undefined {
  const gave = `notation.print gave ${brief(text)} for ${brief(move)}`;
  const folded = text.normalize('NFKC');
  if (folded.trim() === '') return `${gave}, but an empty reply is no order`;
  const last = folded.split(/[\r\n]/).find((line) => closesOrder(line.trim()) || isBoundary(line.trim()));
  if (last !== undefined) return `${gave}, but the line ${brief(last)} would end the order in a reply`;
  if (folded === text) return undefined;
  const [reading] = parseAll(writer, [folded]);
  if (!firstDifference(move, writer.game.schemas.move.safeParse(reading?.move).data)) return undefined;
  return `${gave}, but a reply is folded to ${brief(folded)} (NFKC), which notation.parse does not read as that move`;
}

/** The move with plain letters for each text that a player may choose freely, since that text is not the game's fault. */
function withPlainWords({ game, state, seat }: Writer, move: unknown): unknown {
  return textsIn(move).reduce((plain: unknown, text) => {
    const letters = 'a'.repeat(text.length || 1);
    const changed: unknown = JSON.parse(JSON.stringify(plain), (_, value) => (value === text ? letters : value));
    const { value, errors } = parseStrictly(game.schemas.move, changed);
    return errors || game.whyIllegal(state, seat, value) !== undefined ? plain : value;
  }, move);
}

function textsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);
}

function checkNotRefused({ notation, view, seat }: Writer, moves: readonly unknown[]): void {
  if (!notation.whyIllegal) return;
  const reasons = callPure('notation.whyIllegal', { view, moves }, (it) =>
    it.moves.map((move) => notation.whyIllegal?.(move, it.view, seat) ?? null),
  );
  const index = reasons.findIndex((why) => why !== null);
  if (index < 0) return;
  throw new Fault(`notation.whyIllegal refuses the legal move ${brief(moves[index])}: ${brief(reasons[index])}`);
}
