import type { PrintLine } from '../../functions/hosts/local/data/layout.ts';
import { type Clock, SECOND } from '../../functions/platform/clock.ts';

/** Where a long command gets the time, and says how far it is. */
export interface Terminal {
  clock: Clock;
  printLine: PrintLine;
}

const INTERVAL = 2 * SECOND;

/** Names a step, and returns a function that counts its items. That prints a line every few seconds. */
export function beginStep({ clock, printLine }: Terminal, name: string, total?: number): (items: number) => void {
  printLine(name);
  let printedAt = clock.now();
  let done = 0;
  return (items) => {
    done += items;
    if (clock.now() - printedAt < INTERVAL) return;
    printedAt = clock.now();
    printLine(`  ${done.toLocaleString('en')} items${total ? `, ${Math.floor((100 * done) / total)}%` : ''}`);
  };
}
