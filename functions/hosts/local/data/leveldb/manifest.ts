import { Cursor } from './bytes.ts';

export interface Manifest {
  /** Oldest first, so that a later one overrides an earlier one. */
  tables: { number: number; size: number }[];
  /** The logs from this number onwards hold the writes that are not in a table yet. */
  firstLog: number;
}

/** The kinds of edit, by tag. `number` stands for any numeric field that this reader skips. */
const TAGS: Record<number, string> = {
  1: 'comparator',
  2: 'log',
  3: 'number',
  4: 'number',
  5: 'compacted',
  6: 'deleted',
  7: 'added',
  9: 'number',
};

/** Each record of a manifest edits the list of the files in use. */
export function manifestOf(records: Buffer[]): Manifest {
  const tables = new Map<string, { level: number; number: number; size: number }>();
  let firstLog: number | undefined;
  for (const record of records) {
    for (const edit = new Cursor(record); !edit.isDone; ) {
      const tag = TAGS[edit.varint()];
      if (tag === 'log') firstLog = edit.varint();
      else if (tag === 'number') edit.varint();
      else if (tag === 'comparator') edit.take();
      else if (tag === 'compacted') {
        edit.varint();
        edit.take();
      } else if (tag === 'deleted') tables.delete(`${edit.varint()}/${edit.varint()}`);
      else if (tag === 'added') {
        const [level, number, size] = [edit.varint(), edit.varint(), edit.varint(), edit.take(), edit.take()];
        tables.set(`${level}/${number}`, { level, number, size });
      } else throw new Error('It has an edit of an unknown kind.');
    }
  }
  if (firstLog === undefined) throw new Error('It names no log.');
  // Deeper levels are older. Below level 0, a key's older writes can spill into the next file of the same level.
  const byAge = [...tables.values()].sort((a, b) => b.level - a.level || (a.number - b.number) * (a.level ? -1 : 1));
  return { tables: byAge, firstLog };
}
