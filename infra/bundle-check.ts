import { fork } from 'node:child_process';
import { once } from 'node:events';
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Metafile } from 'esbuild';
import type { Catalogue } from '../core/engine/catalogue.ts';
import type { Environment } from '../functions/hosts/lambda/environment.ts';
import { FILE_ADVICE } from '../functions/packaging/file-reads.ts';
import { bounded } from '../functions/platform/bounded.ts';
import { SECOND } from '../functions/platform/clock.ts';
import { rehearse } from './rehearsal.ts';
import type { Failure, Rehearsal, SandboxReport } from './sandbox.ts';

/** It ends rules that loop. */
const TIME_LIMIT = 30 * SECOND;

/** Enough for a handler to be made. It is never called. */
const ENVIRONMENT = {
  TABLE_NAME: 'none',
  DUE_SHARDS: '1',
  WAKE_UP_QUEUE_URL: 'none',
  SHORT_TURN_QUEUE_URL: 'none',
  DELIVERY_QUEUE_URL: 'none',
  TURNSEAL_CONFIG: '{}',
  POWERTOOLS_SERVICE_NAME: 'none',
} satisfies Environment;

export interface Bundled {
  /** Holds `resolver/` and `sandbox/`. */
  folder: string;
  /** The path of the games file. */
  games: string;
  /** The games as they load here, among the author's files. */
  catalogue: Catalogue;
  /** The resolver's. */
  metafile: Metafile;
}

/** Throws if the bundled games do not load or play without the author's files, as they must on Lambda. */
export async function checkBundle({ folder, games, catalogue, metafile }: Bundled): Promise<void> {
  const root = await realpath(folder);
  const readers = fileReadersIn(metafile, games);
  const importers = readers.length > 0 ? `node:fs is imported by ${readers.join(', ')}. ` : '';
  function refusal(what: string, failure?: Failure): Error {
    const why = failure ? `: ${failure.message.replaceAll(join(root, 'resolver'), '.').replace(/\.$/, '')}` : '';
    const advice = failure?.isFileRead || importers ? `\n${importers}${FILE_ADVICE}` : '';
    return new Error(`On Lambda, ${what}${why}.${advice}`);
  }

  const report = await runSandbox(root);
  if (!report) return console.warn(`Warning: The bundle of ${games} was not checked, since its rules did not return.`);
  if ('failure' in report) throw refusal(`${games} would not load`, report.failure);
  for (const rehearsal of report.rehearsals) {
    const { id, rulesVersion, record, failure } = rehearsal;
    // The rules may have caught the error. A fault that they have here too is not the bundle's, and stops no deploy.
    if (failure?.isFileRead || (importers && record !== recordHere(catalogue, rehearsal))) {
      throw refusal(`version ${rulesVersion} of ${id} would ${failure ? 'fail' : 'play differently'}`, failure);
    }
  }
  if (importers) console.warn(`Warning: ${importers}Reading a file later in a match would fail. ${FILE_ADVICE}`);
}

/** Undefined if the process gave no report. */
async function runSandbox(root: string): Promise<SandboxReport | undefined> {
  const cwd = join(root, 'resolver');
  const permission = process.allowedNodeEnvironmentFlags.has('--permission') ? 'permission' : 'experimental-permission';
  // Other variables stay, since the app may give them to its functions too.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(AWS|NODE|LIVE)_/.test(name));
  const child = fork(join(root, 'sandbox/index.mjs'), [pathToFileURL(join(cwd, 'index.mjs')).href], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...ENVIRONMENT },
    execArgv: [`--${permission}`, `--allow-fs-read=${join(root, '*')}`, '--no-warnings'],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    timeout: TIME_LIMIT,
    killSignal: 'SIGKILL',
  });
  let report: SandboxReport | undefined;
  let stderr = '';
  child.on('message', (message: SandboxReport) => {
    report = message;
  });
  child.stderr?.on('data', (chunk) => {
    stderr = (stderr + chunk).slice(-1000);
  });
  await once(child, 'close');
  if (report || child.killed) return report;
  return { failure: { message: `Its process ended.\n${stderr.trim()}`, isFileRead: false } };
}

function recordHere(catalogue: Catalogue, { id, rulesVersion }: Rehearsal): string | undefined {
  const game = catalogue.find(id, rulesVersion);
  try {
    return game && bounded(game, rehearse);
  } catch {
    return undefined;
  }
}

/** The modules that import `node:fs`, among the games file and all that it imports. */
function fileReadersIn({ inputs }: Metafile, games: string): string[] {
  const imports = Object.values(inputs).flatMap((input) => input.imports);
  const reached = new Set(imports.filter(({ original }) => original === games).map(({ path }) => path));
  for (const module of reached) for (const { path } of inputs[module]?.imports ?? []) reached.add(path);
  return [...reached].filter((module) => inputs[module]?.imports.some(({ path }) => /^(node:)?fs(\/|$)/.test(path)));
}
