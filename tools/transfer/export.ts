import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findDeployment } from '../../functions/features/operations/deployment.ts';
import { GATE_KEY, requireServable } from '../../functions/features/operations/gate.ts';
import { backUp } from '../../functions/hosts/local/data/backup.ts';
import { flushFile, flushFolder } from '../../functions/hosts/local/data/files.ts';
import { attachToDataFolder, openDataFolder, readyLayoutOf } from '../../functions/hosts/local/data/folder.ts';
import { isLocked } from '../../functions/hosts/local/data/lock.ts';
import { iso } from '../../functions/platform/clock.ts';
import { errorText } from '../../functions/platform/log.ts';
import { lastHeartbeat, runningUntil } from '../../functions/platform/uptime.ts';
import { pagesOf, type StoredItem } from '../../functions/store/store.ts';
import { openDatabase, type Target, tableNameOf } from '../admin/connect.ts';
import { type Header, type Trailer, writeExport } from './export-file.ts';
import { PATIENT, type Place, withPlace } from './place.ts';
import { beginStep, type Terminal } from './progress.ts';
import { copyTable } from './table-copy.ts';

// Either kind of store is first copied to a private data folder. There it stands still, and deleted accounts can be
// scrubbed from it with no write to the source.

export type Exported = Header & Trailer;

/** The file appears under its name only when it is whole. */
export async function exportStore(source: Target, file: string, terminal: Terminal): Promise<Exported> {
  const scratch = `${file}.partial`;
  const requireFreeName = (): void => {
    if (existsSync(file)) throw new Error(`${file} exists already. Name a new file.`);
  };
  try {
    requireFreeName();
    makeScratch(scratch);
    const removeScratch = (): void => rmSync(scratch, { recursive: true, force: true });
    // The scratch folder holds secrets, so Ctrl-C must not leave it behind.
    const interrupt = (signal: NodeJS.Signals): void => {
      removeScratch();
      process.kill(process.pid, signal);
    };
    process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
    try {
      const [folder, draft] = [join(scratch, 'data'), join(scratch, 'export')];
      const exported = await (tableNameOf(source) ? exportTable : exportFolder)(source, { folder, draft }, terminal);
      flushFile(draft);
      requireFreeName();
      renameSync(draft, file);
      flushFolder(dirname(file));
      return exported;
    } finally {
      process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
      removeScratch();
    }
  } catch (error) {
    throw new Error(`Nothing was exported. ${errorText(error)}`);
  }
}

function makeScratch(scratch: string): void {
  if (existsSync(scratch)) {
    throw new Error(`${scratch} is from an export that is under way, or was cut short. If that has ended, delete it.`);
  }
  if (!existsSync(dirname(scratch))) throw new Error(`There is no folder ${dirname(scratch)}.`);
  mkdirSync(scratch, { mode: 0o700 });
}

interface Scratch {
  folder: string;
  draft: string;
}

async function exportFolder({ data }: Target, { folder, draft }: Scratch, terminal: Terminal): Promise<Exported> {
  const { clock, printLine } = terminal;
  const startedAt = clock.now();
  const wasRunning = isLocked((await readyLayoutOf(data, () => {})).lock);
  printLine(`Taking a snapshot of ${data}`);
  await backUp(data, folder, printLine);
  return withPlace(await attachToDataFolder(folder, printLine), { clock }, async (copy) => {
    await requireServable(copy.table, undefined);
    return write(copy, draft, headerOf(startedAt, await lastHeartbeat(copy), wasRunning), terminal);
  });
}

async function exportTable(target: Target, { folder, draft }: Scratch, terminal: Terminal): Promise<Exported> {
  const { clock, printLine } = terminal;
  const tableName = tableNameOf(target);
  return withPlace(await openDatabase(target, PATIENT), { tableName, clock }, async (source) => {
    await requireServable(source.table, tableName);
    if (!(await findDeployment(source.table))) throw new Error(`No Turnseal server has used the table ${tableName}.`);
    const header = headerOf(clock.now(), await lastHeartbeat(source), (await runningUntil(source)) !== undefined);
    return withPlace(await openDataFolder(folder, printLine), { clock }, async (copy) => {
      await copyTable(source, copy, beginStep(terminal, `Reading the table ${tableName}`));
      return write(copy, draft, header, terminal);
    });
  });
}

/** A server may have been killed just after its last heartbeat, so the outage counts from that even if it seems to run. */
function headerOf(startedAt: number, heartbeatAt: number | undefined, wasRunning: boolean): Header {
  return { exportedAt: iso(startedAt), servedUntil: iso(heartbeatAt ?? startedAt), wasRunning };
}

async function write({ store }: Place, draft: string, header: Header, terminal: Terminal): Promise<Exported> {
  const count = beginStep(terminal, 'Writing the file');
  async function* pages(): AsyncGenerator<StoredItem[]> {
    for await (const page of pagesOf(store, { from: 'everything' })) {
      yield page.filter(({ pk, sk }) => pk !== GATE_KEY.pk || sk !== GATE_KEY.sk);
      count(page.length);
    }
  }
  return { ...header, ...(await writeExport(draft, header, pages())) };
}
