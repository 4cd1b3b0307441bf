import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** A folder of code for each handler. */
export type Bundles = Record<'api' | 'resolver' | 'site', string>;

/** What a deployment hosts. The paths are absolute. */
export interface Content {
  games?: string;
  boards?: string;
  messages?: string;
  builtIns: boolean;
}

const made = new Map<string, Bundles>();

/** An app with several stacks bundles the same content once. */
export function bundlesFor({ games, boards, messages, builtIns = true }: Partial<Content>): Bundles {
  const content = JSON.stringify({
    games: games && resolve(games),
    boards: boards && resolve(boards),
    messages: messages && resolve(messages),
    builtIns,
  });
  const bundles = made.get(content) ?? bundleHandlers(content);
  made.set(content, bundles);
  return bundles;
}

/** Bundles the handlers with esbuild, with no Docker. The folders last until the process ends. */
function bundleHandlers(content: string): Bundles {
  const folder = mkdtempSync(join(tmpdir(), 'turnseal-bundles-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

  const args = [...bundlerArgs(), folder, content];
  const { status, stderr, error } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`Turnseal's functions were not bundled. ${error?.message ?? stderr.trim()}`);
  process.stderr.write(stderr);
  return { api: join(folder, 'api'), resolver: join(folder, 'resolver'), site: join(folder, 'site') };
}

/** An installed package has the compiled script. A checkout runs the source, through its dev dependency tsx. */
function bundlerArgs(): string[] {
  const extension = extname(import.meta.url);
  const script = fileURLToPath(new URL(`./bundler${extension}`, import.meta.url));
  if (extension === '.js') return [script];
  return ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href, script];
}
