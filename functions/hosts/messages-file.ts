import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { parseMessages } from '../features/notifications/wording/catalogue.ts';
import { messageOf } from '../platform/log.ts';
import type { Host } from '../platform/services.ts';

/** Reads and checks the operator's wording, for `--messages` and the prop `messages`. */
export async function loadMessages(file: string | undefined): Promise<Host['messages']> {
  if (file === undefined) return undefined;
  try {
    const bytes = await readFile(file);
    if (!isUtf8(bytes)) throw new Error('It is not UTF-8. Save it in that encoding.');
    // TextDecoder drops a byte order mark.
    return parseMessages(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    const what = error instanceof SyntaxError ? 'It is not JSON: ' : '';
    throw new Error(`Cannot load messages from ${file}. ${what}${messageOf(error)}`);
  }
}
