import { mkdirSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../../../platform/log.ts';
import { Connection } from '../../../store/sqlite/connection.ts';
import { checkDatabase } from './check.ts';
import { writeCount } from './commits.ts';
import { readyLayoutOf } from './folder.ts';
import { type Layout, layoutOf, type PrintLine } from './layout.ts';
import { createDatabase } from './new-database.ts';

/** Writes a consistent snapshot of `folder` to `target`, as a new data folder. The server may keep writing. */
export async function backUp(folder: string, target: string, printLine: PrintLine): Promise<void> {
  const source = await readyLayoutOf(folder, printLine);
  const copy = layoutOf(target);
  try {
    mkdirSync(target, { recursive: true, mode: 0o700 });
    if (readdirSync(target).length > 0) throw new Error('It is not empty. Name a new folder.');
    copyDatabase(source, copy);
  } catch (error) {
    throw new Error(`No backup was made in ${target}. ${messageOf(error)}`);
  }
}

function copyDatabase(source: Layout, copy: Layout): void {
  const file = new Connection(source.database);
  try {
    // Write the count first, so that an interrupted backup is rejected and not mistaken for a new, empty folder.
    writeCount(copy.commits, 0);
    createDatabase(copy, (draft) => {
      file.run('VACUUM file INTO ?', [resolve(draft)]);
      checkDatabase({ ...copy, database: draft });
    });
  } finally {
    file.close();
  }
}
