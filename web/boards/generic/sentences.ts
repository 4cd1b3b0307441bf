import type { Schemas } from 'turnseal/client';
import { shorten } from '../../app/format.ts';
import { canonicalJson } from '../../app/same-json.ts';
import type { JsonSchema } from '../../ui/json-schema.ts';
import { describeValue } from './data.tsx';
import { withNames } from './seats.ts';

export type Sentence = Schemas['SentencePart'][];

export function fillIn(sentence: Sentence, name: (seat: number) => string): string {
  return sentence.map(({ text = '', seat }) => (seat === undefined ? text : name(seat))).join('');
}

/** Returns a function that finds a move's label in a prompt. */
export function labelsIn(
  prompt: Pick<Schemas['Prompt'], 'moves'> | undefined,
): (move: unknown) => Sentence | undefined {
  const labels = new Map(prompt?.moves.map(({ move, label }) => [canonicalJson(move), label]));
  return (move) => labels.get(canonicalJson(move));
}

/** In characters. A browser stalls when it must wrap a word as long as a move may be. */
const MAX_MOVE_TEXT = 2500;

/** A move in the game's own words if it has a label, or else in words made from its JSON. */
export function moveText(
  move: unknown,
  label: Sentence | undefined,
  schema: JsonSchema | undefined,
  name: (seat: number) => string,
): string {
  return shorten(label ? fillIn(label, name) : describeValue(withNames(move, schema, name)), MAX_MOVE_TEXT);
}
