import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { bodyOf, itemIn } from '../../functions/store/sqlite/encoding.ts';
import type { StoredItem } from '../../functions/store/store.ts';

// An export is gzipped lines of JSON: a header, a line for each item, and a trailer. The trailer's checksum covers the
// lines before it, each with a line feed. An item is encoded as in a data folder.

const VERSION = 1;

/** Every version starts with these fields. */
const versionSchema = z.object({ turnseal: z.literal('export'), version: z.int() });

const headerSchema = z.object({
  /** When the export began. */
  exportedAt: z.iso.datetime(),
  /** When the source was last known to serve, before the export. The outage counts from then. */
  servedUntil: z.iso.datetime(),
  /** A server was using the source, which may have taken writes that the export lacks. */
  wasRunning: z.boolean(),
});

export type Header = z.infer<typeof headerSchema>;

export interface Trailer {
  items: number;
  sha256: string;
}

/** Creates the file, for its owner alone. */
export async function writeExport(file: string, header: Header, pages: AsyncIterable<StoredItem[]>): Promise<Trailer> {
  const hash = createHash('sha256');
  const trailer: Trailer = { items: 0, sha256: '' };
  function hashed(lines: string[]): string {
    const text = lines.map((line) => `${line}\n`).join('');
    hash.update(text);
    return text;
  }
  async function* text(): AsyncGenerator<string> {
    yield hashed([JSON.stringify({ turnseal: 'export', version: VERSION, ...header })]);
    for await (const page of pages) {
      trailer.items += page.length;
      yield hashed(page.map(bodyOf));
    }
    trailer.sha256 = hash.digest('hex');
    yield `${JSON.stringify(trailer)}\n`;
  }
  await pipeline(text, createGzip(), createWriteStream(file, { flags: 'wx', mode: 0o600 }));
  return trailer;
}

/** Passes each item to `take`, in order. Only at the end does it know that the file is whole, and it throws if not. */
export async function readExport(
  file: string,
  take: (item: StoredItem, length: number) => void | Promise<void>,
): Promise<Header & Trailer> {
  const hash = createHash('sha256');
  let header: Header | undefined;
  let items = 0;
  // A line is known to be an item, and not the trailer, once another follows it.
  let last: string | undefined;
  for await (const line of linesOf(file)) {
    if (!header) {
      header = headerIn(file, line);
      hash.update(`${line}\n`);
      continue;
    }
    if (last !== undefined) {
      hash.update(`${last}\n`);
      items++;
      await take(itemOn(file, last, items + 1), last.length);
    }
    last = line;
  }
  if (!header) throw new Error(`${file} is empty.`);
  const trailer: Trailer = { items, sha256: hash.digest('hex') };
  if (!last?.startsWith('{"items":')) throw cutShort(file);
  if (last !== JSON.stringify(trailer)) throw damaged(file, 'its checksum does not match');
  return { ...header, ...trailer };
}

function headerIn(file: string, line: string): Header {
  const fields = orUndefined(() => JSON.parse(line));
  const { version } = versionSchema.safeParse(fields).data ?? {};
  if (version === undefined) throw new Error(`${file} is not an export of Turnseal, or its first line is damaged.`);
  if (version > VERSION)
    throw new Error(`${file} is an export of version ${version}. Import it with a later Turnseal.`);
  const header = headerSchema.safeParse(fields).data;
  if (!header) throw damaged(file, 'its first line is not a header');
  return header;
}

function itemOn(file: string, line: string, number: number): StoredItem {
  const item = orUndefined(() => itemIn(line));
  if (typeof item?.pk !== 'string' || typeof item.sk !== 'string') throw damaged(file, `line ${number} is not an item`);
  return item;
}

/** The parser's own message would quote the line, which may hold a secret. */
function orUndefined<Parsed>(parse: () => Parsed): Parsed | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** Not `readline`, which reads a thousand lines ahead, and a line may take half a megabyte. */
async function* linesOf(file: string): AsyncGenerator<string> {
  const bytes = new PassThrough();
  // An error reaches the loop below through `bytes`.
  pipeline(createReadStream(file), createGunzip(), bytes).catch(() => {});
  const decoder = new TextDecoder();
  let rest = '';
  try {
    for await (const chunk of bytes) {
      const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r?\n/);
      rest = lines.pop() ?? '';
      yield* lines.filter(Boolean);
    }
  } catch (error) {
    throw explained(file, error);
  }
  if (rest) yield rest;
}

function explained(file: string, error: unknown): unknown {
  const { code, message } = Object(error);
  if (code === 'Z_BUF_ERROR') return cutShort(file);
  if (message === 'incorrect header check') {
    return new Error(`${file} is not gzipped, as an export is. If it was unpacked, gzip it again.`);
  }
  return code === 'Z_DATA_ERROR' ? damaged(file, `gzip finds an error: ${message}`) : error;
}

function cutShort(file: string): Error {
  return new Error(`${file} is cut short. Copy it again, or export again.`);
}

function damaged(file: string, why: string): Error {
  return new Error(`${file} is damaged: ${why}. Copy it again as a binary file, or export again.`);
}
