import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** A folder of code for each handler. */
export type Bundles = Record<'api' | 'resolver' | 'site', string>;

const made = new Map<string | undefined, Bundles>();

/** An app with several stacks bundles once for each games file. */
export function bundlesFor(gamesFile: string | undefined): Bundles {
  const file = gamesFile && resolve(gamesFile);
  const bundles = made.get(file) ?? bundleHandlers(file);
  made.set(file, bundles);
  return bundles;
}

/** Bundles the handlers with esbuild, with no Docker. The folders last until the process ends. */
function bundleHandlers(gamesFile: string | undefined): Bundles {
  const folder = mkdtempSync(join(tmpdir(), 'turnseal-bundles-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

  // With no extension, tsx finds the source in a checkout, and the compiled file in an installed package.
  const script = fileURLToPath(new URL('./bundler', import.meta.url));
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const args = ['--import', loader, script, folder, ...(gamesFile === undefined ? [] : [gamesFile])];
  const { status, stderr, error } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`Turnseal's functions were not bundled. ${error?.message ?? stderr.trim()}`);
  return { api: join(folder, 'api'), resolver: join(folder, 'resolver'), site: join(folder, 'site') };
}
