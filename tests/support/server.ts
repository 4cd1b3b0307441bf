import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'turnseal-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Runs the command line in a process of its own, which ends with the test. `exited` gives its code and output.
 * Use it where the process is the subject. Otherwise `runCommand` is much quicker.
 */
export function turnseal(...args) {
  const child = spawn(process.execPath, [process.env.TURNSEAL_TEST_CLI ?? inject('cli'), ...args]);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (chunk) => {
      printed[stream] += chunk;
    });
  }
  const exited = once(child, 'close').then(([code]) => ({ code, ...printed }));
  function stop(signal) {
    child.kill(signal);
    return exited;
  }
  onTestFinished(() => stop('SIGKILL'));
  return { child, printed, exited, stop };
}

/** `turnseal serve` on a free port, once it listens. */
export async function serve(data, ...flags) {
  const server = turnseal('serve', '--port', '0', '--data', data, ...flags);
  while (!server.printed.stdout.includes('curl ')) {
    const ended = await Promise.race([once(server.child.stdout, 'data').then(() => undefined), server.exited]);
    if (ended) throw new Error(`The server did not start: ${ended.stderr}`);
  }
  const [url] = server.printed.stdout.match(/http:\/\/127\.0\.0\.1:\d+/);

  async function request(method, path, { token, body } = {}) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, text, body: /^[{[]/.test(text) ? JSON.parse(text) : undefined };
  }
  return { ...server, url, request };
}
