import { z } from 'zod';
import { seatSchema } from '../../../core/engine/record.ts';
import { type Page, type PageRequest, pageOf } from '../../http/paging.ts';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import type { Needs } from '../../platform/services.ts';
import { isOver } from '../ballot/ballot.ts';
import { rulingsIn, type Snapshot } from '../ballot/snapshot.ts';
import { matchNotFound } from '../record/problems.ts';
import { RULING_TYPES, readRuling } from '../record/rulings.ts';

export const rulingViewSchema = z
  .object({
    id: z.string(),
    type: z.enum(RULING_TYPES),
    turn: z.int().describe('The turn that was open'),
    madeAt: timeSchema,
    note: z.string().nullable().describe("Plain text: never show it as HTML. It is erased with the master's account"),
    seconds: z.int().optional().describe('With `extend`'),
    seat: seatSchema.optional().describe('With `vacate`'),
    outcome: z
      .enum(['pending', 'applied', 'left-out'])
      .optional()
      .describe(
        'With `amend`. Its events are among those of `turn`. It is left out if the match ends first, or the rules fail on it',
      ),
    amendment: z
      .unknown()
      .optional()
      .describe('With `amend`: for the master, and for everyone once the match has finished'),
  })
  .meta({ id: 'Ruling' });
type RulingView = z.infer<typeof rulingViewSchema>;

interface Reader {
  isMaster: boolean;
}

/** Oldest first. */
export function presentRulings(
  services: Needs<'table' | 'tab'>,
  snapshot: Snapshot,
  reader: Reader,
  page: PageRequest,
): Promise<Page<RulingView>> {
  const rows = rulingsIn(snapshot).map(({ id }, index) => ({ id, index }));
  return pageOf(services, page, {
    name: 'rulings',
    rows: (after = '-1') => rows.slice(Number(after) + 1),
    positionOf: ({ index }) => String(index),
    positions: /^\d{1,4}$/,
    present: ({ id }) => presentRuling(services, snapshot, reader, id),
  });
}

export async function presentRuling(
  services: Needs<'table'>,
  snapshot: Snapshot,
  { isMaster }: Reader,
  id: string,
): Promise<RulingView> {
  const { match, ballot } = snapshot;
  const entry = rulingsIn(snapshot).find((other) => other.id === id);
  const ruling = await readRuling(services, match.id, id);
  // A ruling that counts is gone only if the whole match is being deleted.
  if (!entry || !ruling || !ballot) throw matchNotFound();
  const { type, at, note = null, seconds, seat, amendment } = ruling;
  const view: RulingView = { id, type, turn: entry.turn, madeAt: iso(at), note, seconds, seat };
  if (amendment === undefined) return view;
  const isPending = entry.turn === ballot.turn && !isOver(ballot);
  return {
    ...view,
    outcome: entry.applied ? 'applied' : isPending ? 'pending' : 'left-out',
    amendment: isMaster || ballot.phase === 'finished' ? JSON.parse(amendment) : undefined,
  };
}
