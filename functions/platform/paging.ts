import { invalidField, type Problem } from './problem.ts';

export interface Page<Entry> {
  items: Entry[];
  nextCursor: string | null;
}

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface Paging<Row, Entry> {
  /** Tells this list's cursors from any other's. */
  name: string;
  /** The rows that follow a position, or all of them. */
  rows(after: string | undefined): AsyncIterable<Row> | Iterable<Row>;
  /** Letters, digits and `_#.-`. */
  positionOf(row: Row): string;
  /** What every position matches, if `rows` needs more than that. */
  positions?: RegExp;
  /** Undefined skips the row. Rows are presented side by side, up to `limit` at a time. */
  present(row: Row): Promise<Entry | undefined> | Entry | undefined;
}

/** Past this many rows a page ends, even if it is short, so that no request runs for long. */
const MAX_ROWS = 1000;

export async function pageOf<Row, Entry>(
  { limit, cursor }: PageRequest,
  paging: Paging<Row, Entry>,
): Promise<Page<Entry>> {
  const items: Entry[] = [];
  let batch: Row[] = [];
  let taken = 0;
  let position = '';

  async function presentBatch(): Promise<void> {
    const entries = await Promise.all(batch.map((row) => paging.present(row)));
    items.push(...entries.filter((entry) => entry !== undefined));
    batch = [];
  }

  for await (const row of paging.rows(cursor === undefined ? undefined : positionIn(cursor, paging))) {
    if (items.length + batch.length === limit || taken === MAX_ROWS) await presentBatch();
    if (items.length === limit || taken === MAX_ROWS) {
      return { items, nextCursor: cursorOf(paging.name, position) };
    }
    batch.push(row);
    position = paging.positionOf(row);
    taken++;
  }
  await presentBatch();
  return { items, nextCursor: null };
}

/** A page of a list that is already in memory, or is cheap to produce again. */
export function pageOfAll<Entry>({ limit, cursor }: PageRequest, name: string, entries: Iterable<Entry>): Page<Entry> {
  const first = cursor === undefined ? 0 : Number(positionIn(cursor, { name, positions: /^\d+$/ })) + 1;
  const items: Entry[] = [];
  let index = 0;
  for (const entry of entries) {
    if (items.length === limit) return { items, nextCursor: cursorOf(name, String(index - 1)) };
    if (index++ >= first) items.push(entry);
  }
  return { items, nextCursor: null };
}

export function cursorOf(name: string, position: string): string {
  return Buffer.from(`${name}:${position}`).toString('base64url');
}

export function positionIn(
  cursor: string,
  { name, positions }: Pick<Paging<unknown, unknown>, 'name' | 'positions'>,
): string {
  const text = Buffer.from(cursor, 'base64url').toString();
  const position = text.slice(name.length + 1);
  if (!text.startsWith(`${name}:`) || !/^[\w#.-]{1,200}$/.test(position)) throw badCursor();
  if (positions && !positions.test(position)) throw badCursor();
  return position;
}

function badCursor(): Problem {
  return invalidField('cursor', 'Expected the nextCursor of an earlier page of this list');
}
