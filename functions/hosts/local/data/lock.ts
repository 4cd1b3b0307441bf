import { existsSync, rmSync } from 'node:fs';
import { Connection, isBusy } from '../../../store/sqlite/connection.ts';
import type { Layout } from './layout.ts';

// Node has no file locks, so this uses SQLite's. They are OS locks, which are released even if the process is killed.

export interface Lock {
  release(): void;
  /** Releases the lock, and removes the lock file if `tryLock` created it. */
  undo(): void;
}

/** Returns undefined if another process holds the lock. */
export function tryLock(path: string): Lock | undefined {
  const isNew = !existsSync(path);
  let file: Connection | undefined;
  try {
    file = new Connection(path, { busyTimeout: 0 });
    file.run('PRAGMA file.journal_mode = off; BEGIN EXCLUSIVE');
  } catch (error) {
    file?.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
  const release = file.close.bind(file);
  return {
    release,
    undo() {
      release();
      if (isNew) rmSync(path);
    },
  };
}

/** Whether another process has locked this empty file, as LevelDB does. */
export function isLocked(path: string): boolean {
  try {
    new Connection(path, { settings: 'mode=ro', busyTimeout: 0 }).close();
    return false;
  } catch (error) {
    return isBusy(error);
  }
}

export function inUse({ folder }: Layout): Error {
  return new Error(`${folder} is in use by another server. Stop that one, or choose another --data.`);
}
