import type { Schemas } from 'turnseal/client';
import { canonicalJson } from '../../app/same-json.ts';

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
