import snappy from 'snappyjs';
import { Cursor, type LevelWrite, requireChecksum } from './bytes.ts';

const FOOTER = 48;

/** The writes in an `.ldb` file. Writes to the same key come oldest first. */
export function writesInTable(file: Buffer): LevelWrite[] {
  const footer = new Cursor(file.subarray(-FOOTER));
  // Skip the footer's first block, which only describes the filters.
  blockAt(file, footer);
  const index = [...entriesOf(blockAt(file, footer))];
  const entries = index.flatMap(({ value }) => [...entriesOf(blockAt(file, new Cursor(value)))]);
  // A key ends with the type of its write and a sequence number.
  return entries
    .map(({ key, value }) => ({ key: key.subarray(0, -8), value: key.at(-8) ? value : undefined }))
    .reverse();
}

function blockAt(file: Buffer, handle: Cursor): Buffer {
  const start = handle.varint();
  const end = start + handle.varint();
  requireChecksum(file.subarray(start, end + 1), file.readUInt32LE(end + 1));
  const block = file.subarray(start, end);
  return file[end] === 1 ? snappy.uncompress(block) : block;
}

function* entriesOf(block: Buffer): Generator<Required<LevelWrite>> {
  const restarts = block.readUInt32LE(block.length - 4);
  const cursor = new Cursor(block.subarray(0, -4 * (restarts + 1)));
  for (let key = Buffer.alloc(0); !cursor.isDone; ) {
    const [shared, own, length] = [cursor.varint(), cursor.varint(), cursor.varint()];
    key = Buffer.concat([key.subarray(0, shared), cursor.take(own)]);
    yield { key, value: cursor.take(length) };
  }
}
