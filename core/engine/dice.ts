import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { appendBlock, WORDS_IN_BLOCK } from './keyed-hash.ts';

export interface Dice {
  /** A whole number from 1 to `sides`, which is 6 by default. */
  roll(sides?: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

const WORD_RANGE = 2 ** 32;

/** What is published when a match is created: the SHA-256 of the seed's bytes. Both are hex. */
export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/**
 * The dice of one stream in one turn. Block i of the stream is HMAC-SHA256(seed, "stream:turn:i"), read as
 * big-endian 32-bit words. Replays depend on every detail of this.
 */
export function seededDice(seed: string, turn: number, stream = 'rules'): Dice {
  const words: number[] = [];
  let taken = 0;

  function nextWord(): number {
    if (taken === words.length) appendBlock(words, seed, `${stream}:${turn}:${taken / WORDS_IN_BLOCK}`);
    return words[taken++] as number;
  }

  return diceFrom((sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const fair = Math.floor(WORD_RANGE / sides) * sides;
    let word = nextWord();
    while (word >= fair) word = nextWord();
    // This is `word % sides`. The operator is slow for numbers above 2^31.
    return word - Math.floor(word / sides) * sides + 1;
  });
}

/** Builds `pick` and `shuffle` on one die. A choice among one item uses no roll. */
export function diceFrom(die: (sides: number) => number): Dice {
  function roll(sides = 6): number {
    if (!Number.isInteger(sides) || sides < 1 || sides > WORD_RANGE) {
      throw new RangeError('A die needs a whole number of sides, from 1 to 2^32, and a pick needs an item.');
    }
    return sides === 1 ? 1 : die(sides);
  }

  function pick<Item>(items: readonly Item[]): Item {
    return items[roll(items.length) - 1] as Item;
  }

  function shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = roll(last + 1) - 1;
      const item = shuffled[last] as Item;
      shuffled[last] = shuffled[other] as Item;
      shuffled[other] = item;
    }
    return shuffled;
  }

  return { roll, pick, shuffle };
}
