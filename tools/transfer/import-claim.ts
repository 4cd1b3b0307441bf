import { DEPLOYMENT_KEY } from '../../functions/features/operations/deployment.ts';
import { changeGate, findGate, GATE_KEY, type Gate, isHousekeeping } from '../../functions/features/operations/gate.ts';
import { iso, MINUTE } from '../../functions/platform/clock.ts';
import { newId } from '../../functions/platform/ids.ts';
import { lastHeartbeat, runningUntil } from '../../functions/platform/uptime.ts';
import { pagesOf } from '../../functions/store/store.ts';
import type { Place } from './place.ts';

/** Longer than a batch of writes takes. */
const LEASE = MINUTE;

/** An import's hold on its target. Until `finish`, no server serves the store. */
export interface ImportClaim {
  /** Call it before each batch of writes. Throws if another import has taken over. */
  renew(): Promise<void>;
  /** After a failure, lets the next import start at once. */
  release(): Promise<void>;
  finish(): Promise<void>;
}

/** Throws, and writes nothing, unless the store is empty or holds only an import that was cut short. */
export async function claimForImport(target: Place, importId: string): Promise<ImportClaim> {
  const { table, tableName, clock } = target;
  const importer = newId();
  await changeGate(table, async (stored) => {
    if (stored?.importer === importer) return stored;
    if (stored?.state === 'importing') requireNoRival(target, stored, importId);
    else await requireUnused(target, stored);
    // The gate names the new file only when nothing of the other is left.
    const idSoFar = stored?.state === 'importing' ? stored.importId : importId;
    return { state: 'importing', table: tableName, importId: idSoFar, importer, busyUntil: clock.now() + LEASE };
  });

  async function set(fields: Partial<Gate>): Promise<void> {
    await changeGate(table, async (stored) => {
      if (stored?.importer !== importer) throw new Error('Another import has taken this one over.');
      return { ...stored, ...fields };
    });
  }
  const claim: ImportClaim = {
    renew: () => set({ busyUntil: clock.now() + LEASE }),
    release: () => set({ busyUntil: undefined }),
    finish: () => set({ state: 'open', busyUntil: undefined }),
  };
  if ((await findGate(table))?.importId !== importId) {
    await set({ importId: undefined });
    await clear(target, claim);
    await set({ importId });
  }
  return claim;
}

/** Two imports of one file write the same items, and a data folder has its lock. */
function requireNoRival({ tableName, clock }: Place, { importId, busyUntil = 0 }: Gate, ownId: string): void {
  if (!tableName || importId === ownId || busyUntil <= clock.now()) return;
  throw new Error(`Another file is being imported. If that has been stopped, try again after ${iso(busyUntil)}.`);
}

async function requireUnused(target: Place, gate: Gate | undefined): Promise<void> {
  const name = target.tableName ? `The table ${target.tableName}` : 'The data folder';
  for await (const page of pagesOf(target.store, { from: 'everything', pageSize: 100 })) {
    if (!page.every(isHousekeeping)) throw new Error(`${name} has data. Import into an empty one.`);
  }
  // A server that has seen the gate open does not look again.
  if (!target.tableName || gate?.state !== 'open') return;
  const hasStopped = (await lastHeartbeat(target)) !== undefined && !(await runningUntil(target));
  if (!hasStopped) throw new Error(`${name} is in use by a server. Stop that first.`);
}

/** Deletes what the import of another file wrote. No server has served any of it. */
async function clear({ store }: Place, claim: ImportClaim): Promise<void> {
  const kept = [GATE_KEY, DEPLOYMENT_KEY];
  for await (const page of pagesOf(store, { from: 'everything', pageSize: 500 })) {
    await claim.renew();
    const others = page.filter(({ pk, sk }) => !kept.some((key) => key.pk === pk && key.sk === sk));
    await Promise.all(others.map((item) => store.delete(item, [])));
  }
}
