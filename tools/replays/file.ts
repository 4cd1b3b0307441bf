import { createReadStream } from 'node:fs';
import { JSONParser } from '@streamparser/json';
import { messageOf } from '../../functions/platform/log.ts';
import { inOneLine } from '../../functions/platform/terminal.ts';

/** A streamed replay, of any length. `heading` has the top-level fields, with an empty `turns`. */
export interface ReplaySource {
  heading: unknown;
  turns: AsyncIterable<unknown>;
}

/** Reads the file twice, because `turns` may come before the other fields. */
export async function replayInFile(file: string): Promise<ReplaySource> {
  const heading: Record<string, unknown> = {};
  for await (const { key, value, isTurn } of valuesIn(file))
    if (!isTurn) heading[String(key)] = key === 'turns' && Array.isArray(value) ? [] : value;
  async function* turns(): AsyncGenerator<unknown> {
    for await (const { value, isTurn } of valuesIn(file)) if (isTurn) yield value;
  }
  return { heading, turns: turns() };
}

interface Found {
  key: unknown;
  value: unknown;
  isTurn: boolean;
}

/** Streams each top-level field and each turn, without keeping them in memory. */
async function* valuesIn(file: string): AsyncGenerator<Found> {
  const found: Found[] = [];
  const parser = new JSONParser({ paths: ['$.*', '$.turns.*'], keepStack: false });
  parser.onValue = ({ key, value, stack }) => found.push({ key, value, isTurn: stack.length > 1 });
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of createReadStream(file)) {
      decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
      parser.write(decoder.decode(bytes, { stream: true }));
      yield* found.splice(0);
    }
    decoder?.decode();
    if (!parser.isEnded) throw new SyntaxError('it ends too soon');
  } catch (error) {
    const { code, syscall } = Object(error);
    if (syscall)
      throw new Error(`Cannot read ${file}: ${code === 'ENOENT' ? 'there is no such file' : messageOf(error)}.`);
    const why = error instanceof TypeError ? 'it is not UTF-8 or UTF-16 text' : `it is not JSON (${messageOf(error)})`;
    throw new Error(`${file}: This is not a replay: ${inOneLine(why)}.`);
  }
}

/** Windows PowerShell's `>` writes UTF-16. With no byte-order mark, a zero byte in the first character reveals it. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}
