import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Layout {
  folder: string;
  /** All the data, with its `-wal` file while it is open or after a kill. */
  database: string;
  /** The file that counts the database's commits, so that lost commits are detected. */
  commits: string;
  /** Locked by the server that uses the folder. */
  lock: string;
  /** The LevelDB folder of version 0.1. */
  old: string;
  /** Exists while a server of version 0.1 runs, or after it was killed. */
  oldRunning: string;
}

export function layoutOf(folder: string): Layout {
  return {
    folder,
    database: join(folder, 'turnseal.db'),
    commits: join(folder, 'turnseal.commits'),
    lock: join(folder, 'turnseal.lock'),
    old: join(folder, 'db'),
    oldRunning: join(folder, 'running.json'),
  };
}

/** Identifies the state of the LevelDB folder, which gets a new manifest each time that it is opened. */
export function oldManifestOf({ old }: Layout): string | undefined {
  const current = join(old, 'CURRENT');
  return existsSync(current) ? readFileSync(current, 'utf8').trim() : undefined;
}

/** Prints a line for the operator: progress, or a warning. */
export type PrintLine = (line: string) => void;
