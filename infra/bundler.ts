import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import type { Catalogue } from '../core/engine/catalogue.ts';
import { loadMessages } from '../functions/hosts/messages-file.ts';
import { bundleBoards } from '../functions/packaging/board-file.ts';
import { englishOnly, loadGames, OWN_EXPORTS, ownModule } from '../functions/packaging/game-file.ts';
import type { Host } from '../functions/platform/services.ts';
import { packagedFiles } from '../functions/site/files.ts';
import { checkBundle } from './bundle-check.ts';
import type { Content } from './bundles.ts';

// bundles.ts runs this script in a child process, because a construct must be synchronous and esbuild plugins are not.

/** The package's root in a checkout, and the folder of compiled files in an installed package. */
const ROOT = ownModule('');

function importOf(name: string, path: string): string {
  return `import { ${name} } from ${JSON.stringify(ownModule(path))};`;
}

function entryOf(name: 'api' | 'resolver', { games, builtIns }: Content, messages: Host['messages']): string {
  return [
    importOf(`${name}Handler`, `functions/hosts/lambda/${name}`),
    importOf('catalogueWith', 'core/games/catalogue'),
    importOf('gamesIn', 'core/engine/catalogue'),
    games ? `import * as own from ${JSON.stringify(games)};` : '',
    `export const ownGames = ${games ? 'gamesIn(own)' : '[]'};`,
    `const messages = ${JSON.stringify(messages)};`,
    `export const handler = ${name}Handler({ games: catalogueWith(ownGames, ${builtIns}), messages });`,
  ].join('\n');
}

const SITE_ENTRY = `
  import { fileURLToPath } from 'node:url';
  ${importOf('siteHandler', 'functions/hosts/lambda/site')}
  export const handler = siteHandler(fileURLToPath(new URL('files', import.meta.url)));`;

const SANDBOX_ENTRY = `import ${JSON.stringify(ownModule('infra/sandbox'))};`;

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

async function bundle(folder: string, contents: string): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: ROOT, sourcefile: 'handler' },
    // Source map paths are relative to `outdir`. The real folder is temporary, and would change each asset's hash.
    outdir: process.cwd(),
    write: false,
    metafile: true,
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
    // Identifiers are not minified, because a logged error has only its class name and stack frames.
    minifyWhitespace: true,
    minifySyntax: true,
    sourcemap: true,
    sourcesContent: false,
    banner: { js: "import{createRequire as __requireOf}from'node:module';const require=__requireOf(import.meta.url);" },
    logLevel: 'silent',
  });
  await mkdir(folder, { recursive: true });
  for (const { path, contents } of outputFiles) await writeFile(join(folder, relative(process.cwd(), path)), contents);
  return metafile;
}

/** The API's bundle has the same games, so only this one is checked. */
async function bundleResolver(folder: string, entry: string, { games }: Content, catalogue: Catalogue): Promise<void> {
  const [metafile] = await Promise.all([
    bundle(join(folder, 'resolver'), entry),
    games && bundle(join(folder, 'sandbox'), SANDBOX_ENTRY),
  ]);
  if (games) await checkBundle({ folder, games, catalogue, metafile });
}

async function bundleAll(folder: string, content: Content): Promise<void> {
  // Validate the games now. Otherwise a faulty game would deploy, and crash each function at start-up.
  const catalogue = await loadGames(content.games, content.builtIns);
  const messages = await loadMessages(content.messages);
  await Promise.all([
    bundleResolver(folder, entryOf('resolver', content, messages), content, catalogue),
    bundle(join(folder, 'api'), entryOf('api', content, messages)),
    bundle(join(folder, 'site'), SITE_ENTRY),
  ]);
  for (const [path, file] of [...packagedFiles(), ...(content.boards ? await bundleBoards(content.boards) : [])]) {
    const target = join(folder, 'site/files', path);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, typeof file === 'string' ? await readFile(file) : file);
  }
}

try {
  const [folder = '', content = ''] = process.argv.slice(2);
  await bundleAll(folder, JSON.parse(content));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
// A games file may have left a timer running.
process.exit();
