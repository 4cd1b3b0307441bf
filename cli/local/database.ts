import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { Level } from 'level';
import { z } from 'zod';
import { IMPATIENT } from '../../functions/platform/timeouts.ts';
import { clientFor, ensureTable, rebuildIndexes } from './table.ts';
import { throughThread } from './thread-transport.ts';

export const TABLE_NAME = 'turnseal';

/** Holds the address and key of the database while it runs. Found at start-up, it shows that the last run was killed. */
const RUNNING_FILE = 'running.json';

const runningSchema = z.object({ endpoint: z.string(), accessKey: z.string() });

export class FolderInUse extends Error {}

export interface Database {
  client: DynamoDBClient;
  close(): Promise<void>;
}

/** Connects to an emulator that someone else runs, creating the table if need be. */
export async function openEndpoint(endpoint: string): Promise<Database> {
  const client = clientFor(endpoint, 'local', IMPATIENT);
  await ensureTable(client, TABLE_NAME).catch((error: unknown) => {
    throw new Error(`Cannot use DynamoDB at ${endpoint}: ${error instanceof Error ? error.message : error}`);
  });
  return { client, close: async () => client.destroy() };
}

/** Opens a data folder with an embedded dynalite, creating it if need be. */
export async function openDataFolder(folder: string): Promise<Database> {
  const path = join(folder, 'db');
  const runningFile = join(folder, RUNNING_FILE);
  const wasKilled = existsSync(runningFile);
  await checkAndPrepare(folder, path, wasKilled);

  const accessKey = randomBytes(16).toString('hex');
  const thread = startThread({ path, accessKey });
  const [{ port }] = (await once(thread, 'message')) as [AddressInfo];
  const endpoint = `http://127.0.0.1:${port}`;
  await writeFile(runningFile, JSON.stringify({ endpoint, accessKey }), { mode: 0o600 });

  const client = clientFor(endpoint, accessKey, throughThread(thread));
  await ensureTable(client, TABLE_NAME);
  if (wasKilled) await rebuildIndexes(client, TABLE_NAME);
  return {
    client,
    async close() {
      client.destroy();
      thread.postMessage('close');
      await once(thread, 'exit');
      await rm(runningFile, { force: true });
    },
  };
}

/** How to reach the database of the server that has this folder open, or that was killed with it open. */
export async function readRunningFile(folder: string): Promise<z.infer<typeof runningSchema>> {
  return runningSchema.parse(JSON.parse(await readFile(join(folder, RUNNING_FILE), 'utf8')));
}

/** dynalite writes an item and its index rows one by one, so after a kill the indexes are dropped, to be rebuilt. */
async function checkAndPrepare(folder: string, path: string, wasKilled: boolean): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const level = new Level(path);
    await level.open();
    if (wasKilled) await level.clear({ gte: 'index-', lt: 'index.' });
    await level.close();
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    if (Reflect.get(Object(cause), 'code') === 'LEVEL_LOCKED') {
      throw new FolderInUse(
        `The data folder ${folder} is in use by another server. Stop that one, or choose another --data.`,
      );
    }
    throw new Error(`Cannot open the data folder ${folder}: ${cause instanceof Error ? cause.message : cause}`);
  }
}

function startThread(workerData: { path: string; accessKey: string }): Worker {
  const file = new URL(`./database-thread${extname(import.meta.url)}`, import.meta.url);
  if (file.pathname.endsWith('.js')) return new Worker(file, { workerData });
  // In a checkout the file is TypeScript, and a thread does not inherit the loader.
  const [loader, source] = [import.meta.resolve('tsx/esm/api'), file.href].map((url) => JSON.stringify(url));
  return new Worker(`import(${loader}).then((tsx) => tsx.register()).then(() => import(${source}))`, {
    eval: true,
    workerData,
  });
}
