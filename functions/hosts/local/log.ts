import type { Fields, Log } from '../../platform/log.ts';
import { printError } from '../../platform/terminal.ts';

/** Warnings and errors go to the terminal. A local server is otherwise quiet. */
export const terminalLog: Log = { info() {}, metric() {}, warn: show, error: show };

function show(message: string, { frames, ...fields }: Fields = {}): void {
  printError(`${new Date().toISOString()} ${message} ${JSON.stringify(fields)}${frames ? `\n${frames}` : ''}`);
}
