import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from 'node:fs';

// SQLite takes a damaged or missing write-ahead log for one that a crash cut short, and drops the rest of it with no
// error. So each commit is also counted outside the database. The count is written after the commit's flush and is
// not flushed itself, so it may fall behind the database but is never ahead of it.

const DIGITS = 16;

export interface CommitCounter {
  record(commits: number): void;
  close(): void;
}

export function openCounter(file: string): CommitCounter {
  const descriptor = openSync(file, constants.O_CREAT | constants.O_WRONLY, 0o600);
  return {
    // In place and of one length, so that it needs no room on a full disk.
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
