import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from 'node:fs';

// SQLite treats a damaged or missing write-ahead log as if a crash had truncated it, and silently drops the rest. To
// detect that loss, commits are also counted in a separate file. The count is written after the commit's fsync and is
// not synced itself, so it may fall behind the database but is never ahead of it.

const DIGITS = 16;

export interface CommitCounter {
  record(commits: number): void;
  close(): void;
}

export function openCounter(file: string): CommitCounter {
  const descriptor = openSync(file, constants.O_CREAT | constants.O_WRONLY, 0o600);
  return {
    // A fixed-length overwrite needs no new space, so it works on a full disk.
    record: (commits) => void writeSync(descriptor, `${String(commits).padStart(DIGITS, '0')}\n`, 0),
    close: () => closeSync(descriptor),
  };
}

/** Undefined if the file is missing, or holds no count. */
export function readCount(file: string): number | undefined {
  const text = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

export function writeCount(file: string, commits: number): void {
  const counter = openCounter(file);
  try {
    counter.record(commits);
  } finally {
    counter.close();
  }
}
