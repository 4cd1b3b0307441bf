import crc32c from 'crc-32/crc32c.js';

/** Reads LevelDB's encodings, one after another. Throws at the end of the bytes. */
export class Cursor {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get isDone(): boolean {
    return this.#at >= this.#bytes.length;
  }

  varint(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.#bytes.readUInt8(this.#at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads `length` bytes. By default, the length is read first, as a varint. */
  take(length = this.varint()): Buffer {
    this.#at += length;
    if (this.#at > this.#bytes.length) throw new Error('It ends too soon.');
    return this.#bytes.subarray(this.#at - length, this.#at);
  }
}

/** LevelDB stores a CRC-32C rotated, and with a constant added. */
export function masked(crc: number): number {
  return (((crc >>> 15) | (crc << 17)) + 0xa282ead8) >>> 0;
}

export function requireChecksum(bytes: Buffer, stored: number): void {
  if (masked(crc32c.buf(bytes)) !== stored) throw new Error('A checksum does not match.');
}

/** A write with no value is a deletion. */
export interface LevelWrite {
  key: Buffer;
  value?: Buffer;
}
