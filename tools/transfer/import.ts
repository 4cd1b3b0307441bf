import { statSync } from 'node:fs';
import { FORMATS } from '../../functions/app/features.ts';
import { type Deployment, inheritDeployment } from '../../functions/features/operations/deployment.ts';
import type { Database } from '../../functions/hosts/local/data/database.ts';
import { databaseOf, ensureTable } from '../../functions/hosts/local/data/emulator.ts';
import { openDataFolder } from '../../functions/hosts/local/data/folder.ts';
import { DAY } from '../../functions/platform/clock.ts';
import { kindOf, newestFormat, upgraded } from '../../functions/platform/formats.ts';
import { errorText } from '../../functions/platform/log.ts';
import { beginOutage, type Uptime } from '../../functions/platform/uptime.ts';
import { requireStorable } from '../../functions/store/size.ts';
import type { StoredItem } from '../../functions/store/store.ts';
import { clientOf, type Target, tableNameOf } from '../admin/connect.ts';
import type { Exported } from './export.ts';
import { readExport } from './export-file.ts';
import { claimForImport, type ImportClaim } from './import-claim.ts';
import { itemWriter } from './item-writer.ts';
import { type OldStoreFlags, requireOldStore, withOldStore } from './old-store.ts';
import { PATIENT, type Place, withPlace } from './place.ts';
import { beginStep, type Terminal } from './progress.ts';
import { type Removals, repeatRemovals } from './removals.ts';

export interface Imported extends Exported {
  /** Null if no old store was named. */
  removals: Removals | null;
}

/** A server keeps nothing of a deleted account for longer than this, so an older export would bring some back. */
const FRESH_FOR = DAY;

/** Reads the whole file before it writes anything. The target is served only once all of it is there. */
export async function importStore(
  target: Target,
  file: string,
  flags: OldStoreFlags,
  terminal: Terminal,
): Promise<Imported> {
  const { clock } = terminal;
  let claim: ImportClaim | undefined;
  try {
    const tableName = tableNameOf(target);
    const exported = await checkFile(file, terminal);
    if (clock.now() - Date.parse(exported.exportedAt) > FRESH_FOR) {
      requireOldStore(flags, `${file} is from ${exported.exportedAt}`);
    }
    return await withOldStore(target, flags, terminal, async (old) =>
      withPlace(await openTarget(target, terminal), { tableName, clock }, async (place) => {
        const own = await claimForImport(place, exported.sha256);
        claim = own;
        try {
          const { deployment, uptime } = await writeItems(place, own, { file, ...exported }, terminal);
          const removals = old ? await repeatRemovals(place, old, flags, terminal, own.renew) : null;
          await own.renew();
          await inheritDeployment(place.table, deployment);
          // This comes last, so that a sweep which began before the import cannot end the outage.
          await beginOutage(place, Date.parse(exported.servedUntil), uptime);
          await own.finish();
          return { ...exported, removals };
        } catch (error) {
          await own.release().catch(() => {});
          throw error;
        }
      }),
    );
  } catch (error) {
    const state = claim
      ? 'The import did not finish, and no server will use the store until you run it again.'
      : 'Nothing was imported.';
    throw new Error(`${state} ${errorText(error)}`);
  }
}

async function checkFile(file: string, terminal: Terminal): Promise<Exported> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no file ${file}.`);
  if (!found.isFile()) throw new Error(`${file} is not a file. Give one that \`turnseal admin export\` wrote.`);
  const count = beginStep(terminal, `Checking ${file}`);
  let fault: string | undefined;
  const exported = await readExport(file, (item) => {
    fault ??= faultOf(item);
    count(1);
  });
  // Damage could look like any of these faults, so they wait for the checksum.
  if (fault) throw new Error(`${file} has ${fault}`);
  return exported;
}

function faultOf(item: StoredItem): string | undefined {
  const [kind, { format }] = [kindOf(item), item];
  const advice = 'which this release does not know. Import it with the release that wrote its data.';
  if (!Object.hasOwn(FORMATS, kind)) return `items of the kind ${kind}, ${advice}`;
  if (typeof format !== 'number' || format > newestFormat(FORMATS, item)) {
    return `items of the kind ${kind} in format ${format}, ${advice}`;
  }
  try {
    requireStorable(item);
    return undefined;
  } catch (error) {
    return `an item of the kind ${kind} that cannot be stored. ${errorText(error)}`;
  }
}

/** A folder, or a table in an emulator, is created as `serve` would create it. */
async function openTarget(target: Target, { printLine }: Terminal): Promise<Database> {
  const name = tableNameOf(target);
  if (!name) return openDataFolder(target.data, printLine);
  const client = clientOf(target, PATIENT);
  if (target.dynamodbEndpoint) await ensureTable(client, name);
  return databaseOf(client, name);
}

/** The two items that must be merged with the target's own. */
interface HeldBack {
  deployment?: Deployment;
  uptime?: Uptime;
}

async function writeItems(
  { store, table }: Place,
  claim: ImportClaim,
  { file, items, sha256 }: Exported & { file: string },
  terminal: Terminal,
): Promise<HeldBack> {
  const count = beginStep(terminal, 'Writing the items', items);
  const writer = itemWriter(store, table.dueShards, (batch) => claim.renew().then(() => count(batch)));
  const heldBack: Record<string, unknown> = {};
  const read = await readExport(file, (item, length) => {
    if (!['deployment', 'uptime', 'gate'].includes(item.sk)) return writer.add(item, length);
    heldBack[item.sk] = upgraded(FORMATS, item);
    return undefined;
  });
  if (read.sha256 !== sha256) throw new Error(`${file} changed while it was being read.`);
  await writer.flush();
  return heldBack;
}
