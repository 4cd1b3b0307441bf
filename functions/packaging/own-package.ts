import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A path inside this package, whether it is a checkout or installed. */
export function ownFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('turnseal/package.json')), path);
}

export interface Manifest {
  version: string;
  files: string[];
  exports: Record<string, string | { types: string }>;
  scripts?: Record<string, string>;
  dependencies: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies: Record<string, string>;
}

export function ownManifest(): Manifest {
  return createRequire(import.meta.url)('turnseal/package.json');
}
