import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ownFile, ownManifest } from '../../functions/packaging/own-package.ts';

/** The folders that tsc writes and the package ships. */
const COMPILED = ['cli', 'client', 'core', 'functions', 'infra', 'tools'].map((name) => ownFile(`dist/${name}`));

export function compiledFiles(extension: string): string[] {
  const inFolder = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
  return COMPILED.flatMap(inFolder).filter((file) => file.endsWith(extension));
}

/** Whether an import names a package that our users do not install. */
export function isDevDependency(specifier: string): boolean {
  const { devDependencies = {}, peerDependencies } = ownManifest();
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  return name in devDependencies && !(name in peerDependencies);
}
