import { createRequire } from 'node:module';
import { resolve } from 'node:path';

/** Loads from the packages of bench/peer, which the rest of the project neither installs nor type-checks. */
export const fromPeer = createRequire(resolve('bench/peer/package.json'));
