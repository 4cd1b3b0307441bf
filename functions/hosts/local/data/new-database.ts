import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Connection } from '../../../store/sqlite/connection.ts';
import { createTables } from '../../../store/sqlite/rows.ts';
import { writeCount } from './commits.ts';
import type { Layout } from './layout.ts';

/** `fill` writes a temporary file, which is then renamed, so that a half-written database is never opened. */
export function createDatabase({ folder, database, commits }: Layout, fill: (draft: string) => void): void {
  const draft = `${database}.new`;
  try {
    writeFileSync(draft, '', { mode: 0o600 });
    fill(draft);
    flush(draft, 'r+');
    renameSync(draft, database);
  } finally {
    rmSync(draft, { force: true });
  }
  // Windows cannot fsync a folder.
  if (process.platform !== 'win32') flush(folder, 'r');
  writeCount(commits, 0);
}

/** Runs `write` on a new database with empty tables. A draft that fails is thrown away, so it needs no journal. */
export function withTables(draft: string, write?: (file: Connection) => void): void {
  const file = new Connection(draft);
  try {
    file.run('PRAGMA file.journal_mode = off; PRAGMA file.synchronous = off; PRAGMA file.cache_size = -64000');
    createTables(file);
    write?.(file);
  } finally {
    file.close();
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
