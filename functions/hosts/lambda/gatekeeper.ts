import { openTable } from '../../app/features.ts';
import { findDeployment } from '../../features/operations/deployment.ts';
import {
  changeGate,
  type Gate,
  isHousekeeping,
  NOT_ADOPTED,
  openGate,
  whyClosed,
  withTableId,
} from '../../features/operations/gate.ts';
import { Problem } from '../../platform/problem.ts';
import type { Store } from '../../store/store.ts';

export class TableClosed extends Error {
  override readonly name = 'TableClosed';
}

export interface Gatekeeper {
  /** Every call to it fails while the table may not be served. */
  store: Store;
  /** Throws `TableClosed` if the table may not be served. */
  check(): Promise<Gate>;
  /** Like `check`, but it always reads the gate, and closes that if it came from a table with another id. */
  identify(tableId: string): Promise<Gate>;
  /** Call it before each invocation. Returns true if an import may have replaced what this instance has read. */
  reset(): boolean;
}

/**
 * Keeps a function off a table that is half imported, or restored and not yet adopted. It reads the gate once in each
 * invocation, until it has seen it open. `isGiven` says that the stack did not make the table.
 */
export function createGatekeeper(store: Store, tableName: string, isGiven: boolean): Gatekeeper {
  const table = openTable(store);
  let checked: Promise<Gate> | undefined;
  let isOpen = false;

  async function read(): Promise<Gate> {
    const gate = await changeGate(table, async (stored) => {
      if (stored) return stored;
      // Earlier releases wrote no gate, so only the record of a sweep shows that another stack has used the table.
      if (isGiven && (await findDeployment(table))) {
        throw new TableClosed(`The table ${tableName} has been used before. ${NOT_ADOPTED}`);
      }
      return { state: 'unused', table: tableName };
    });
    return admit(gate);
  }

  function admit(gate: Gate): Gate {
    const why = whyClosed(gate, tableName);
    isOpen = !why && gate.state === 'open';
    if (why) throw new TableClosed(why);
    return gate;
  }

  function check(): Promise<Gate> {
    checked ??= read().catch(rethrowCause);
    return checked;
  }

  /** A whole import may have come since the check, and then the write would rest on what the table held before it. */
  async function open(): Promise<void> {
    if ((await openGate(table, tableName)).importId) throw new TableClosed('An import has just finished.');
    isOpen = true;
  }

  return {
    check,
    async identify(tableId) {
      const known = await check();
      return admit(await changeGate(table, async (stored) => withTableId(stored ?? known, tableName, tableId)));
    },
    reset() {
      if (!isOpen) checked = undefined;
      return !isOpen;
    },
    store: {
      get: (key) => check().then(() => store.get(key)),
      query: (query) => check().then(() => store.query(query)),
      update: (key, changes, conditions) => check().then(() => store.update(key, changes, conditions)),
      delete: (key, conditions) => check().then(() => store.delete(key, conditions)),
      async put(item, conditions) {
        await check();
        if (!isOpen && !isHousekeeping(item)) await open().catch(rethrowCause);
        return store.put(item, conditions);
      },
    },
  };
}

/** The function's own table makes a 503 of a store's error, and logs that error as the cause. */
function rethrowCause(error: unknown): never {
  throw (error instanceof Problem && error.cause) || error;
}
