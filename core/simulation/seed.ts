import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The seed of one match in a series. Any word or number can name a series. */
export function matchSeed(series: string | number, match: number): string {
  return bytesToHex(sha256(utf8ToBytes(`${series}:${match}`)));
}
