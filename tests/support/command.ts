import { setFlagsFromString } from 'node:v8';
import { vi } from 'vitest';
import { runProgram } from '../../cli/program.ts';

/** Runs the command line in this process, and gives its exit code and output. It cannot run a server that starts. */
export async function runCommand(...args) {
  const printed = { stdout: '', stderr: '' };
  const spies = Object.keys(printed).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      printed[stream] += text;
      return true;
    }),
  );
  // Vitest's console does not write to the streams, so a command's warning would otherwise go unseen.
  spies.push(vi.spyOn(console, 'warn').mockImplementation((text) => process.stderr.write(`${text}\n`)));
  try {
    await runProgram(args);
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
    // `serve` makes V8 collect garbage more often, which would slow every later test in this worker.
    setFlagsFromString('--heap-growing-percent=0');
  }
}
