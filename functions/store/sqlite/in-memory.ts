import { Connection } from './connection.ts';
import { createTables } from './rows.ts';
import { SqliteStore } from './sqlite-store.ts';

/** For tests and benchmarks. */
export function storeInMemory(): SqliteStore {
  const file = new Connection(undefined);
  createTables(file);
  return new SqliteStore(file);
}
