import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { LevelWrite } from './bytes.ts';
import { recordsIn, writesInBatch } from './log.ts';
import { manifestOf } from './manifest.ts';
import { writesInTable } from './sorted-table.ts';

// The LevelDB library is unsafe for an import. It rewrites a folder on opening it, wipes a folder that lacks CURRENT,
// silently drops the damaged part of a log, and does not verify the checksums of tables.

export interface LevelFile {
  bytes: number;
  read(): LevelWrite[];
}

/**
 * The files that hold a LevelDB folder's writes, oldest first. It changes nothing, and verifies all that it reads.
 * `onTruncated` is called for a file that ends in the middle of a write, and may throw.
 */
export function levelFilesIn(folder: string, onTruncated: (file: string) => void): LevelFile[] {
  function parsed<Content>(name: string, parse: (bytes: Buffer) => Content): Content {
    const file = join(folder, name);
    if (!existsSync(file)) throw new Error(`${file} is missing. Restore a backup.`);
    const bytes = readFileSync(file);
    try {
      return parse(bytes);
    } catch (error) {
      const why = error instanceof RangeError || !(error instanceof Error) ? '' : ` ${error.message}`;
      throw new Error(`${file} is damaged.${why} Restore a backup.`);
    }
  }

  function recordsOf(name: string, bytes: Buffer): Buffer[] {
    const { records, isCut } = recordsIn(bytes);
    if (isCut) onTruncated(join(folder, name));
    return records;
  }

  const current = parsed('CURRENT', manifestNameIn);
  const { tables, firstLog } = parsed(current, (bytes) => manifestOf(recordsOf(current, bytes)));
  const laterLogs = readdirSync(folder)
    .map((name) => Number(/^(\d+)\.log$/.exec(name)?.[1]))
    .filter((number) => number > firstLog);

  return [
    ...tables.map(({ number, size }) => ({
      bytes: size,
      read: () => parsed(nameOf(number, 'ldb'), writesInTable),
    })),
    ...[firstLog, ...laterLogs.sort((a, b) => a - b)].map((number) => {
      const name = nameOf(number, 'log');
      const writes = parsed(name, (bytes) => recordsOf(name, bytes).flatMap((record) => [...writesInBatch(record)]));
      return { bytes: statSync(join(folder, name)).size, read: () => writes };
    }),
  ];
}

function manifestNameIn(current: Buffer): string {
  const name = /^MANIFEST-\d+(?=\r?\n$)/.exec(current.toString())?.[0];
  if (!name) throw new Error('It names no manifest.');
  return name;
}

function nameOf(number: number, extension: string): string {
  return `${String(number).padStart(6, '0')}.${extension}`;
}
