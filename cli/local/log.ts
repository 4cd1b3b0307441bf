import type { Fields, Log } from '../../functions/platform/log.ts';

/** Warnings and errors go to the terminal. A local server is otherwise quiet. */
export const terminalLog: Log = { info() {}, metric() {}, warn: print, error: print };

function print(message: string, { frames, ...fields }: Fields = {}): void {
  console.error(`${new Date().toISOString()} ${message} ${JSON.stringify(fields)}${frames ? `\n${frames}` : ''}`);
}
