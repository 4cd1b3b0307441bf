import { z } from 'zod';
import type { Seat } from '../../../core/engine/game.ts';
import { TURN_SECONDS } from '../../../core/engine/limits.ts';
import { seatSchema } from '../../../core/engine/record.ts';
import { optionalText } from '../../http/schemas.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { matchPartition } from './match.ts';

export const MAX_NOTE_LENGTH = 1000;

export const RULING_TYPES = ['pause', 'resume', 'extend', 'vacate', 'abort', 'amend'] as const;

const note = optionalText(MAX_NOTE_LENGTH).describe('Shown to everyone who can see the match');

export const newRulingSchema = z
  .discriminatedUnion('type', [
    z.strictObject({ type: z.literal('pause'), note }),
    z.strictObject({ type: z.literal('resume'), note }),
    z.strictObject({ type: z.literal('extend'), seconds: z.int().min(1).max(TURN_SECONDS.max), note }),
    z.strictObject({ type: z.literal('vacate'), seat: seatSchema, note }),
    z.strictObject({ type: z.literal('abort'), note }),
    z.strictObject({
      type: z.literal('amend'),
      amendment: z.unknown().nonoptional('Required: expected an amendment').describe("See the game's schemas"),
      note,
    }),
  ])
  .meta({ id: 'NewRuling' });
export type NewRuling = z.infer<typeof newRulingSchema>;

/**
 * What a ruling said. It is stored first, and counts only once the ballot or a turn names its id. It is apart from
 * those so that moves do not pay for it, and so that its note can be erased with its author.
 */
export interface Ruling extends Item {
  id: string;
  type: NewRuling['type'];
  at: number;
  note?: string;
  seconds?: number;
  seat?: Seat;
  /** As JSON. */
  amendment?: string;
}

const PREFIX = 'ruling#';

export function rulingKey(matchId: string, id: string): Key {
  return { pk: matchPartition(matchId), sk: PREFIX + id };
}

export function readRuling({ table }: Needs<'table'>, matchId: string, id: string): Promise<Ruling | undefined> {
  return table.get<Ruling>(rulingKey(matchId, id));
}

export async function eraseNotes({ table }: Needs<'table'>, matchId: string): Promise<void> {
  for await (const ruling of table.items<Ruling>(matchPartition(matchId), PREFIX)) {
    if (ruling.note !== undefined) await table.update<Ruling>(ruling, [['remove', 'note']]);
  }
}
