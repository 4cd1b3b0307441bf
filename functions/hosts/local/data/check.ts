import { existsSync, statSync } from 'node:fs';
import { messageOf } from '../../../platform/log.ts';
import { Connection } from '../../../store/sqlite/connection.ts';
import { ENCODED, type Encoded, isIntact } from '../../../store/sqlite/encoding.ts';
import { type History, hasItsTables, historyOf, LAYOUT } from '../../../store/sqlite/rows.ts';
import type { Layout } from './layout.ts';

const BATCH_SIZE = 200;
const SMALLEST_PAGE = 512;

/** Reads the entire database, changing nothing. Throws unless it is intact and has at least `counted` commits. */
export function checkDatabase({ database, commits: countFile }: Layout, counted = 0): History {
  // SQLite would delete the write-ahead log of an empty database, and that log may be the only data left.
  if (statSync(database).size < SMALLEST_PAGE) throw damaged(database, 'It is empty.');
  const { layout, history } = withReadOnly(database, (file) => {
    const [layout] = file.row<[number]>('PRAGMA file.user_version') ?? [];
    return { layout, history: layout === LAYOUT ? verifiedHistoryOf(file) : undefined };
  });
  if (Number(layout) > LAYOUT) throw new Error(`${database} was written by a later version of Turnseal. Use that one.`);
  if (!history) throw damaged(database, 'It is not a database of Turnseal.');
  if (history.commits >= counted) return history;
  throw new Error(
    `${database} has ${history.commits} of its ${counted} commits: ${database}-wal is damaged or missing, or one ` +
      `of the two is an older copy. Restore a backup, or delete ${countFile} to go on without the later writes.`,
  );
}

function verifiedHistoryOf(file: Connection): History {
  if (!hasItsTables(file)) throw new Error('The definition of its tables has changed.');
  const [verdict] = file.row<[string]>('PRAGMA file.integrity_check(1)') ?? [];
  if (verdict !== 'ok') throw new Error('Its pages do not fit together.');
  const sql = `SELECT rowid, ${ENCODED} FROM items WHERE rowid > ? ORDER BY rowid LIMIT ${BATCH_SIZE}`;
  for (let after: number | undefined = -1; after !== undefined; ) {
    const rows: [number, ...Encoded][] = file.rows(sql, [after]);
    if (!rows.every(([, body, checksum]) => isIntact(body, checksum))) throw new Error("An item's checksum is wrong.");
    after = rows.at(-1)?.[0];
  }
  return historyOf(file);
}

/** Opens the database without writing. A normal reader would create -wal and -shm files, or rebuild the log's index. */
function withReadOnly<Outcome>(database: string, read: (file: Connection) => Outcome): Outcome {
  const withLog = `mode=ro&readonly_shm=${existsSync(`${database}-shm`)}`;
  let file: Connection | undefined;
  try {
    file = new Connection(database, { settings: existsSync(`${database}-wal`) ? withLog : 'immutable=1' });
    return read(file);
  } catch (error) {
    throw damaged(database, messageOf(error));
  } finally {
    file?.close();
  }
}

function damaged(database: string, why: string): Error {
  return new Error(`${database} is damaged or cannot be read (${why.replace(/\.$/, '')}). Restore a backup.`);
}
