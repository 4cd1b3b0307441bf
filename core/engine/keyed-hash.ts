import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { hexToBytes } from '@noble/hashes/utils.js';

export const WORDS_IN_BLOCK = 8;

// The keyed hash and the buffers are reused, since making them for each block would take half of the engine's time.
let keyed = { seed: '', hash: hmac.create(sha256, new Uint8Array()) };
const hash = sha256.create();
const input = new Uint8Array(256);
let message = input;
const output = new Uint8Array(32);
const outputWords = new DataView(output.buffer);
const encoder = new TextEncoder();

/** Appends the HMAC-SHA256 of a short label, keyed with the bytes of a hex seed, as big-endian words. */
export function appendBlock(words: number[], seed: string, label: string): void {
  if (keyed.seed !== seed) keyed = { seed, hash: hmac.create(sha256, hexToBytes(seed)) };
  const { read, written } = encoder.encodeInto(label, input);
  if (read < label.length) throw new RangeError(`A label is at most ${input.length} bytes.`);
  if (message.length !== written) message = input.subarray(0, written);
  keyed.hash.iHash._cloneInto(hash).update(message).digestInto(output);
  keyed.hash.oHash._cloneInto(hash).update(output).digestInto(output);
  for (let word = 0; word < WORDS_IN_BLOCK; word++) words.push(outputWords.getUint32(4 * word));
}
