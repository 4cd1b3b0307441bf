import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type BuildFailure, build, type Plugin } from 'esbuild';
import { type Catalogue, gamesIn } from '../../core/engine/catalogue.ts';
import { catalogueWith } from '../../core/games/catalogue.ts';
import { FILE_ADVICE, isFileRead } from './file-reads.ts';

/** The modules of this package that a games file may import, wherever that file is. */
export const OWN_EXPORTS = {
  'turnseal/core': ownModule('core/index'),
  'turnseal/testing': ownModule('core/testing/index'),
};

/** The arguments of `loadGames`, as flags and props name them. */
export interface GameOptions {
  games?: string;
  builtIns: boolean;
}

/** The games that `file` exports, and the built-in ones. */
export async function loadGames(file?: string, builtIns = true): Promise<Catalogue> {
  if (file === undefined) {
    if (!builtIns) throw new Error('Without the built-in games there would be none. Name a file of your own games.');
    return catalogueWith([], true);
  }
  try {
    await requireFile(file);
    const catalogue = catalogueWith(gamesIn(await importBundled(resolve(file))), builtIns);
    for (const warning of catalogue.warnings) console.warn(`Warning: ${warning}`);
    return catalogue;
  } catch (error) {
    const advice = isFileRead(error) ? `\n${FILE_ADVICE}` : '';
    throw new Error(`Cannot load games from ${file}. ${explainBuild(error)}${advice}`, { cause: error });
  }
}

export async function requireFile(file: string): Promise<void> {
  if (!(await stat(file).catch(() => undefined))?.isFile()) throw new Error('There is no such file.');
}

/** Bundling supports TypeScript, ESM and CommonJS, and resolves `turnseal/core` even for a file outside a project. */
async function importBundled(file: string): Promise<unknown> {
  const folder = await mkdtemp(join(tmpdir(), 'turnseal-games-'));
  const outfile = join(folder, 'games.mjs');
  const url = JSON.stringify(pathToFileURL(file));
  try {
    const { outputFiles } = await build({
      entryPoints: [file],
      outfile,
      write: false,
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: 'node20',
      sourcemap: 'inline',
      sourcesContent: false,
      logLevel: 'silent',
      alias: OWN_EXPORTS,
      define: { 'import.meta.url': url },
      // A dynamic import here would make a checkout's loader rewrite the bundle, and lose its source map.
      banner: {
        js: `import { createRequire as __requireOf } from 'node:module'; const require = __requireOf(${url});`,
      },
    });
    await writeFile(outfile, outputFiles[0]?.contents ?? '');
    // So that a stack trace names the author's files, not the bundle.
    process.setSourceMapsEnabled(true);
    return await import(pathToFileURL(outfile).href);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** With no extension, esbuild finds the source in a checkout, and the compiled file in an installed package. */
export function ownModule(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function explainBuild(error: unknown): string {
  if (!isBuildFailure(error)) return error instanceof Error ? error.message : String(error);
  return error.errors
    .map(({ location: at, text }) => (at ? `${at.file}:${at.line}:${at.column + 1}: ${text}` : text))
    .join('\n');
}

function isBuildFailure(error: unknown): error is BuildFailure {
  return error instanceof Error && 'errors' in error && 'warnings' in error;
}

/** `z.locales` keeps every translation of zod's messages in a bundle, where they outweigh zod itself. */
export const englishOnly: Plugin = {
  name: 'english-only',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};
