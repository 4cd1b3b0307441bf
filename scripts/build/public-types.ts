import { readFileSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { ownFile, ownManifest } from '../../functions/packaging/own-package.ts';
import { compiledFiles, isDevDependency } from './dist.ts';

/** Deletes the declaration files that no export of the package leads to. */
export function dropPrivateTypes(): void {
  const entries = Object.values(ownManifest().exports).flatMap((entry) =>
    typeof entry === 'string' ? [] : entry.types,
  );
  const reached = new Set(entries.map(ownFile));
  for (const file of reached) {
    for (const { fileName: specifier } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      if (isDevDependency(specifier)) throw new Error(`${file} is public, so ${specifier} must be a dependency.`);
      if (specifier.startsWith('.')) reached.add(resolve(dirname(file), specifier.replace(/\.[jt]s$/, '.d.ts')));
    }
  }
  for (const file of compiledFiles('.d.ts')) if (!reached.has(file)) rmSync(file);
}
