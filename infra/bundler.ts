import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { packagedFiles } from '../functions/entry/site/files.ts';
import { listGames, OWN_EXPORTS, ownModule } from '../functions/platform/game-file.ts';

// A script, run by bundles.ts: a construct must be synchronous, and esbuild's plugins are not.

/** The package's root in a checkout, and the folder of compiled files in an installed package. */
const ROOT = ownModule('');

function importOf(name: string, path: string): string {
  return `import { ${name} } from ${JSON.stringify(ownModule(path))};`;
}

function entryWithGames(name: 'api' | 'resolver', gamesFile: string | undefined): string {
  return [
    importOf(`${name}Handler`, `functions/lambda/${name}`),
    importOf('builtInGames', 'core/games/index'),
    importOf('gamesIn', 'core/engine/catalogue'),
    gamesFile ? `import * as own from ${JSON.stringify(gamesFile)};` : '',
    `export const handler = ${name}Handler([...builtInGames${gamesFile ? ', ...gamesIn(own)' : ''}]);`,
  ].join('\n');
}

const SITE_ENTRY = `
  import { fileURLToPath } from 'node:url';
  ${importOf('siteHandler', 'functions/lambda/site')}
  export const handler = siteHandler(fileURLToPath(new URL('files', import.meta.url)));`;

/** `z.locales` keeps every translation of zod's messages in a bundle, where they outweigh zod itself. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

/** esbuild keeps all of zod for `import { z }`, and only what is used for `import * as z`. */
const usedZodOnly: Plugin = {
  name: 'used-zod-only',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.[jt]s$/ }, async ({ path }) => {
      if (!/^(core|functions)[\\/]/.test(relative(ROOT, path))) return undefined;
      const source = await readFile(path, 'utf8');
      return { contents: source.replace("import { z } from 'zod'", "import * as z from 'zod'"), loader: 'default' };
    }),
};

async function bundle(folder: string, contents: string): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT, sourcefile: 'handler' },
    // Source maps name their files from here, so the real folder, which is temporary, would change each asset's hash.
    outdir: process.cwd(),
    write: false,
    entryNames: 'index',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node24',
    mainFields: ['module', 'main'],
    alias: OWN_EXPORTS,
    plugins: [englishOnly, usedZodOnly],
    // Names stay, since a log line has only an error's class and frames to go on.
    minifyWhitespace: true,
    minifySyntax: true,
    sourcemap: true,
    sourcesContent: false,
    banner: { js: "import{createRequire as __requireOf}from'node:module';const require=__requireOf(import.meta.url);" },
    logLevel: 'silent',
  });
  await mkdir(folder, { recursive: true });
  for (const { path, contents } of outputFiles) await writeFile(join(folder, relative(process.cwd(), path)), contents);
}

async function bundleAll(folder: string, gamesFile: string | undefined): Promise<void> {
  // A faulty game would otherwise deploy, and fail each function as it starts.
  await listGames(gamesFile);
  await Promise.all([
    bundle(join(folder, 'api'), entryWithGames('api', gamesFile)),
    bundle(join(folder, 'resolver'), entryWithGames('resolver', gamesFile)),
    bundle(join(folder, 'site'), SITE_ENTRY),
  ]);
  for (const [path, file] of packagedFiles()) await cp(file, join(folder, 'site/files', path), { dereference: true });
}

try {
  const [folder = '', gamesFile] = process.argv.slice(2);
  await bundleAll(folder, gamesFile);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
// A games file may have left a timer running.
process.exit();
