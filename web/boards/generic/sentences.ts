import type { Schemas } from 'turnseal/client';

export type Sentence = Schemas['SentencePart'][];

export function fillIn(sentence: Sentence, name: (seat: number) => string): string {
  return sentence.map(({ text = '', seat }) => (seat === undefined ? text : name(seat))).join('');
}

/** Returns a function that finds a move's label in a prompt. */
export function labelsIn(
  prompt: Pick<Schemas['Prompt'], 'moves'> | undefined,
): (move: unknown) => Sentence | undefined {
  const labels = new Map(prompt?.moves.map(({ move, label }) => [canonical(move), label]));
  return (move) => labels.get(canonical(move));
}

/** JSON with sorted keys, because the server may return a move's fields in another order. */
export function canonical(move: unknown): string {
  return JSON.stringify(move, (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value));
}
