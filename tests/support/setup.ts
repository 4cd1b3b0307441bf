import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { parse } from 'yaml';

/** Runs once, before any test file. What it returns runs after the last. */
export default async function setup({ provide }) {
  provide('openapi', JSON.stringify(parse(readFileSync(new URL('../../openapi.yaml', import.meta.url), 'utf8'))));
  const scratch = mkdtempSync(join(tmpdir(), 'turnseal-tests-'));
  provide('scratch', scratch);
  provide('cli', await compileCommandLine(scratch));
  return () => rmSync(scratch, { recursive: true, force: true });
}

/** The source finds the package's other files from its own location, so each module keeps its original URL. */
const originalUrls = {
  name: 'original-urls',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/(?<!')import\.meta\.url/g, JSON.stringify(pathToFileURL(path))),
      loader: 'ts',
    })),
};

/** Compiles the current source once, since a process that loads it through tsx takes three times as long to start. */
async function compileCommandLine(scratch) {
  const outdir = join(scratch, 'cli');
  await build({
    entryPoints: ['cli/main.ts'],
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    plugins: [originalUrls],
  });
  symlinkSync(resolve('node_modules'), join(outdir, 'node_modules'), 'junction');
  return join(outdir, 'main.mjs');
}
