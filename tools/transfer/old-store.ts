import { findDeployment } from '../../functions/features/operations/deployment.ts';
import { findGate, whyClosed } from '../../functions/features/operations/gate.ts';
import { errorText } from '../../functions/platform/log.ts';
import { openDatabase, type Target, tableNameOf } from '../admin/connect.ts';
import { PATIENT, type Place, withPlace } from './place.ts';
import type { Terminal } from './progress.ts';

// The old store is the one that served players last. It knows what they removed after a copy of it was made.

/** The fields are named after the flags of `import` and `adopt`. */
export interface OldStoreFlags {
  oldTable?: string;
  oldData?: string;
  acceptLostDeletions?: boolean;
  /** What to do with an account that the old store lacks, and has no record of deleting. */
  missingAccounts?: 'keep' | 'delete';
}

export function requireOldStore({ oldTable, oldData, acceptLostDeletions }: OldStoreFlags, what: string): void {
  if (oldTable || oldData || acceptLostDeletions) return;
  throw new Error(
    `${what}, so it may hold what players have deleted since. Name the store that served them last with --old-table or --old-data, and those deletions are repeated. If it is gone, or nobody has used it since, give --accept-lost-deletions.`,
  );
}

/** Runs `work` with the old store, if the flags name one. An old table is in the target's region, or its emulator. */
export async function withOldStore<Outcome>(
  target: Target,
  { oldTable, oldData }: OldStoreFlags,
  { clock }: Terminal,
  work: (old: Place | undefined) => Promise<Outcome>,
): Promise<Outcome> {
  const where = oldTable ? { ...target, table: oldTable } : oldData && { data: oldData, builtIns: target.builtIns };
  if (!where) return work(undefined);
  const name = oldTable ?? oldData;
  if (name === (tableNameOf(target) ?? target.data)) throw new Error(`${name} cannot be its own old store.`);
  let isOpened = false;
  try {
    return await withPlace(await openDatabase(where, PATIENT), { tableName: oldTable, clock }, async (old) => {
      const gate = await findGate(old.table);
      // An adoption that was cut short may have marked it as replaced already.
      const why = gate?.replacedBy && gate.replacedBy === tableNameOf(target) ? undefined : whyClosed(gate, oldTable);
      if (why) throw new Error(why);
      if (!(await findDeployment(old.table))) throw new Error('No Turnseal server has used it.');
      isOpened = true;
      return work(old);
    });
  } catch (error) {
    throw isOpened ? error : new Error(`${name} cannot be the old store. ${errorText(error)}`);
  }
}
