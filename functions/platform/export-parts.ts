import type { z } from 'zod';
import type { Services } from './services.ts';

// A player's export is one JSON object, and each part is a field of it. Copy each value field by field, never a whole
// item, and show nothing of others that the routes hide from that player.

/** What a feature adds to a player's export. Each kind in its `formats` must be in a part's `kinds`, or in `leftOut`. */
export interface FeatureExport {
  parts: readonly ExportPart[];
  /** For each kind of item that no part reads, the reason. */
  leftOut: Record<string, string>;
}

export type ExportPart = ExportValue | ExportList;

interface Part<Shown> {
  /** Its field in the export. */
  name: string;
  /** The kinds of item whose contents it shows. */
  kinds: string[];
  /** Of the value, or of one entry of the list. */
  schema: z.ZodType<Shown>;
}

/** A small value, which every page repeats. */
export interface ExportValue<Value = unknown> extends Part<Value> {
  read(services: Services, playerId: string): Promise<Value>;
}

/** A list, which a page may leave after any step. */
export interface ExportList<Entry = unknown> extends Part<Entry> {
  /** The steps that follow a position, or all of them. A caller can forge `after`. */
  steps(services: Services, playerId: string, after: string | undefined): AsyncIterable<ExportStep<NoInfer<Entry>>>;
}

/** A step with no entries lets a page end during a long search. */
export interface ExportStep<Entry = unknown> {
  /** Letters, digits and `_#.-`. The player can read it in a cursor, so it must not come from anything hidden. */
  position: string;
  entries: Entry[];
}

export function exportValue<Value>(part: ExportValue<Value>): ExportValue {
  return part;
}

export function exportList<Entry>(part: ExportList<Entry>): ExportList {
  return part;
}

/** A list that has a small limit, and so takes one step. */
export function exportShortList<Entry>({
  read,
  ...part
}: Part<Entry> & { read(services: Services, playerId: string): Promise<NoInfer<Entry>[]> }): ExportList {
  return {
    ...part,
    async *steps(services, playerId, after) {
      if (after === undefined) yield { position: 'all', entries: await read(services, playerId) };
    },
  };
}
