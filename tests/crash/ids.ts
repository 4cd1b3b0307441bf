import { createHash } from 'node:crypto';
import { fixRandomBytes } from '../support/random.ts';

/** Ids decide the order of an index, and a match's seed its anonymous seats, so they too must follow from the seed. */
export function fixIds(seed) {
  let ids = 0;
  fixRandomBytes([16, 32], (size) =>
    size === 16
      ? createHash('md5').update(`${seed} ${ids++}`).digest()
      : createHash('sha256').update(`${seed} ${ids}`).digest(),
  );
}
