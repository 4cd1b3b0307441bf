import crc32c from 'crc-32/crc32c.js';
import { Cursor, type LevelWrite, masked, requireChecksum } from './bytes.ts';

const BLOCK = 32_768;
const HEADER = 7;

/** The types of fragment that end a record. */
const [FULL, LAST] = [1, 4];

/** The records of a log or a manifest. `isCut` means that the file ends with a truncated record. */
export function recordsIn(file: Buffer): { records: Buffer[]; isCut: boolean } {
  const records: Buffer[] = [];
  const fragments: Buffer[] = [];
  for (let at = 0; at < file.length; ) {
    const room = BLOCK - (at % BLOCK);
    if (room < HEADER) {
      at += room;
      continue;
    }
    const end = at + HEADER + (at + HEADER > file.length ? 0 : file.readUInt16LE(at + 4));
    if (end > at + room) throw new Error('A record has an impossible length.');
    if (end > file.length) {
      if (holdsFragment(file.subarray(at))) throw new Error('A record has a wrong length.');
      return { records, isCut: true };
    }
    requireChecksum(file.subarray(at + HEADER - 1, end), file.readUInt32LE(at));
    fragments.push(file.subarray(at + HEADER, end));
    const type = file[at + HEADER - 1];
    if (type === FULL || type === LAST) {
      records.push(Buffer.concat(fragments.splice(0)));
    }
    at = end;
  }
  return { records, isCut: fragments.length > 0 };
}

/**
 * A fragment's length has no checksum. If it runs past the end of the file but a shorter length matches the data's
 * checksum, then the length is corrupt and the file is not truncated.
 */
function holdsFragment(rest: Buffer): boolean {
  let crc = 0;
  for (let at = HEADER - 1; at < rest.length; at++) {
    crc = crc32c.buf(rest.subarray(at, at + 1), crc);
    if (masked(crc) === rest.readUInt32LE(0)) return true;
  }
  return false;
}

/** A record of a log is a batch of writes, after a sequence number and a count. */
export function* writesInBatch(record: Buffer): Generator<LevelWrite> {
  const cursor = new Cursor(record.subarray(12));
  while (!cursor.isDone) {
    const isPut = cursor.varint() === 1;
    yield { key: cursor.take(), value: isPut ? cursor.take() : undefined };
  }
}
