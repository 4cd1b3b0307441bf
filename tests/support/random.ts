import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished } from 'vitest';

const { randomBytes } = crypto;

/** Until the test ends, `make()` gives the random bytes of this size: 16 for an id, and 32 for a match's seed. */
export function fixRandomBytes(size, make) {
  function use(source) {
    crypto.randomBytes = source;
    syncBuiltinESMExports();
  }
  use((asked, ...rest) => (asked === size ? make() : randomBytes(asked, ...rest)));
  onTestFinished(() => use(randomBytes));
}
