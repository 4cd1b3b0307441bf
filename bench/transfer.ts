import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import dynalite from 'dynalite';
import { openDataFolder } from '../functions/hosts/local/data/folder.ts';
import { layoutOf } from '../functions/hosts/local/data/layout.ts';
import { createDatabase, withTables } from '../functions/hosts/local/data/new-database.ts';
import { listen } from '../functions/hosts/local/listen.ts';
import { collect } from '../functions/platform/collect.ts';
import { newId } from '../functions/platform/ids.ts';
import { bodyOf, itemIn } from '../functions/store/sqlite/encoding.ts';
import { writeItem } from '../functions/store/sqlite/rows.ts';
import { pagesOf, type StoredItem } from '../functions/store/store.ts';
import type { Figure } from './figures.ts';
import { overHttp, startMatch } from './load/players.ts';
import { range, SEATS } from './load/workload.ts';
import { withFolder, withTurnsealOn } from './processes.ts';

const TURNS = 10;

const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** The items of one running match and its players, as a server stores them. */
function playSample(): Promise<StoredItem[]> {
  return withFolder(async (data) => {
    await withTurnsealOn(data, async ({ url }) => {
      const party = await startMatch(overHttp(url));
      for (let turn = 1; turn <= TURNS; turn++) for (const seat of range(SEATS)) await party.move(seat, turn);
    });
    const { store, close } = await openDataFolder(data, console.error);
    return (await collect(pagesOf(store, { from: 'everything' })).finally(close)).flat();
  });
}

/** Repeats the sample under new ids, since playing so many matches would take far longer than moving them. */
function fillFolder(data: string, sample: StoredItem[], items: number): void {
  const ids = new Set(sample.flatMap(({ pk }) => /^(?:match|player)#(.+)/.exec(pk)?.[1] ?? []));
  const text = sample.map(bodyOf).join('\n');
  const perCopy = sample.filter(({ pk }) => /^(match|player)#/.test(pk)).length;
  mkdirSync(data);
  createDatabase(layoutOf(data), (draft) =>
    withTables(draft, (file) =>
      file.transaction(() => {
        for (let written = 0; written < items; written += perCopy) {
          const copy = [...ids].reduce((before, id) => before.replaceAll(id, newId()), text);
          for (const body of copy.split('\n')) writeItem(file, itemIn(body), body);
        }
      }),
    ),
  );
}

async function measure(name: string, ...args: string[]): Promise<Figure[]> {
  const startedAt = performance.now();
  const command = ['--import', PRINT_PEAK, 'dist/cli/main.js', 'admin', ...args];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return [
    { name, value: (performance.now() - startedAt) / 1000, unit: 's' },
    { name: `${name}: peak memory`, value: Number(stdout.trim().split('\n').at(-1)) / 1024, unit: 'MB' },
  ];
}

function betweenFolders(sample: StoredItem[], items: number): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const [source, file, size] = [join(folder, 'source'), join(folder, 'export'), items.toLocaleString('en')];
    fillFolder(source, sample, items);
    return [
      ...(await measure(`export of a folder, ${size} items`, 'export', file, '--data', source)),
      ...(await measure(`import to a folder, ${size} items`, 'import', file, '--data', join(folder, 'target'))),
    ];
  });
}

/** The emulator sets the pace here, so these figures say nothing of DynamoDB's speed. */
async function throughTable(sample: StoredItem[], items: number): Promise<Figure[]> {
  const emulator = dynalite({ createTableMs: 0 });
  const table = ['--dynamodb-endpoint', await listen(emulator, '127.0.0.1', 0)];
  return withFolder(async (folder) => {
    const [source, file, size] = [join(folder, 'source'), join(folder, 'export'), items.toLocaleString('en')];
    fillFolder(source, sample, items);
    await measure('export', 'export', file, '--data', source);
    return [
      ...(await measure(`import to dynalite, ${size} items`, 'import', file, ...table)),
      ...(await measure(`export of dynalite, ${size} items`, 'export', `${file}-back`, ...table)),
    ];
  }).finally(() => emulator.close());
}

export default async function transfer(): Promise<Figure[]> {
  const sample = await playSample();
  return [
    ...(await betweenFolders(sample, 100_000)),
    ...(await betweenFolders(sample, 1_000_000)),
    ...(await throughTable(sample, 20_000)),
  ];
}
