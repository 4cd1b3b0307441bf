import { findDeployment } from '../../functions/features/operations/deployment.ts';
import { changeGate, findGate, HALF_IMPORTED, whyClosed } from '../../functions/features/operations/gate.ts';
import { iso } from '../../functions/platform/clock.ts';
import { errorText } from '../../functions/platform/log.ts';
import { beginOutage, lastHeartbeat, runningUntil } from '../../functions/platform/uptime.ts';
import { openDatabase, type Target, tableNameOf } from '../admin/connect.ts';
import { type OldStoreFlags, requireOldStore, withOldStore } from './old-store.ts';
import { PATIENT, type Place, withPlace } from './place.ts';
import type { Terminal } from './progress.ts';
import { type Removals, repeatRemovals } from './removals.ts';

export interface Adopted {
  /** The last heartbeat before the restore point. The outage counts from then. */
  servedUntil: string;
  /** Null if no old store was named. */
  removals: Removals | null;
}

/** Lets servers use a restored table, after repeating the removals that it lacks. It can be run again if cut short. */
export async function adoptTable(target: Target, flags: OldStoreFlags, terminal: Terminal): Promise<Adopted> {
  const { clock } = terminal;
  const tableName = tableNameOf(target);
  if (!tableName) throw new Error('Give the restored --table. For a data folder, use `turnseal admin restore`.');
  try {
    return await withPlace(await openDatabase(target, PATIENT), { tableName, clock }, async (restored) => {
      await requireAdoptable(restored);
      requireOldStore(flags, 'It is a copy');
      const removals = await withOldStore(target, flags, terminal, async (old) =>
        old ? takeOver(restored, old, flags, terminal) : null,
      );
      const servedUntil = (await lastHeartbeat(restored)) ?? clock.now();
      await beginOutage(restored, servedUntil);
      await changeGate(restored.table, async () => ({ state: 'open', table: tableName }));
      return { servedUntil: iso(servedUntil), removals };
    });
  } catch (error) {
    throw new Error(`${tableName} was not adopted. ${errorText(error)}`);
  }
}

async function requireAdoptable({ table, tableName }: Place): Promise<void> {
  const gate = await findGate(table);
  if (gate?.state === 'importing') throw new Error(HALF_IMPORTED);
  if (gate && !whyClosed(gate, tableName)) throw new Error('It is in service already.');
  if (!(await findDeployment(table))) throw new Error('It is no copy of a table that Turnseal has used.');
}

async function takeOver(restored: Place, old: Place, flags: OldStoreFlags, terminal: Terminal): Promise<Removals> {
  const until = await runningUntil(old);
  if (until) {
    throw new Error(
      `A server may still be using the old store, and what players delete there from now on would come back. Deploy the stack with its \`table\` prop first. If you have, try again after ${iso(until)}.`,
    );
  }
  const removals = await repeatRemovals(restored, old, flags, terminal);
  // A stack that went back to the old table would bring back what is deleted from now on.
  if (old.tableName) {
    await changeGate(old.table, async () => ({
      state: 'replaced',
      table: old.tableName,
      replacedBy: restored.tableName,
    }));
  }
  return removals;
}
