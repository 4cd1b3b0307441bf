import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Server {
  url: string;
  /** In MB. `own` leaves out mapped files, which the OS can reclaim, and is available only on Linux. */
  memory(): { resident: number; own: number };
  /** The CPU time that the server has used, in milliseconds, to the nearest ten. Available only on Linux. */
  cpu(): number;
}

export async function withFolder<Outcome>(work: (folder: string) => Promise<Outcome>): Promise<Outcome> {
  const folder = await mkdtemp(join(tmpdir(), 'turnseal-bench-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** Runs a Node program that prints its loopback URL, for as long as `work` takes. */
export async function withServer<Outcome>(
  args: string[],
  work: (server: Server) => Promise<Outcome>,
): Promise<Outcome> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  try {
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', (text) => {
        const [printed] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(text)) ?? [];
        if (printed) resolve(printed);
      });
      exited.then(() => reject(new Error(`${args.join(' ')} did not start.`)));
    });
    return await work({ url, memory: () => memoryOf(child.pid), cpu: () => cpuOf(child.pid) });
  } finally {
    child.kill();
    await exited;
  }
}

function memoryOf(pid: number | undefined): ReturnType<Server['memory']> {
  const resident = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));
  const status = process.platform === 'linux' ? readFileSync(`/proc/${pid}/status`, 'utf8') : '';
  return { resident: resident / 1024, own: Number(/RssAnon:\s*(\d+)/.exec(status)?.[1]) / 1024 };
}

function cpuOf(pid: number | undefined): number {
  const fields = process.platform === 'linux' ? readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ') : [];
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

/** `turnseal serve` as the package ships it, on an empty data folder. */
export function withTurnseal<Outcome>(work: (server: Server) => Promise<Outcome>): Promise<Outcome> {
  return withFolder((data) => withTurnsealOn(data, work));
}

export function withTurnsealOn<Outcome>(data: string, work: (server: Server) => Promise<Outcome>): Promise<Outcome> {
  return withServer(serveArguments(data), work);
}

export function serveArguments(data: string, flags = ['--no-rate-limit']): string[] {
  return ['dist/cli/main.js', 'serve', '--port', '0', '--data', data, ...flags];
}
