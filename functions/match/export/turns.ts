import { z } from 'zod';
import type { Seat } from '../../../core/engine/game.ts';
import { timeSchema } from '../../http/schemas.ts';
import { iso } from '../../platform/clock.ts';
import { exportList } from '../../platform/export-parts.ts';
import type { Needs } from '../../platform/services.ts';
import { type EditLogs, isOver, receiptsOf } from '../ballot/ballot.ts';
import { EDIT_TYPES, editArchivesFrom, editsIn } from '../ballot/edit-log.ts';
import { sealedMoveOf } from '../ballot/large-moves.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { holdersOf, seatHeldBy } from '../record/current.ts';
import type { Match } from '../record/match.ts';
import { type Receipt, turnsOf } from '../record/turns.ts';
import { matchesWithRowsAfter } from './known-matches.ts';

const turnSchema = z
  .object({
    matchId: z.string(),
    turn: z.int(),
    resolvedAt: timeSchema.nullable().describe('Null for the open turn, whose `move` is still sealed'),
    move: z.unknown().optional(),
    source: z.enum(['player', 'default', 'bot']).optional().describe('Who chose the move'),
    receipt: z
      .object({ revision: z.int(), acceptedAt: timeSchema, ready: z.boolean(), withdrawn: z.boolean() })
      .optional()
      .describe('Of your last edit'),
    edits: z
      .array(
        z.object({
          at: timeSchema,
          type: z.enum(EDIT_TYPES),
          session: z.string().optional().describe("The start of the session's id"),
        }),
      )
      .optional()
      .describe('If you made several, or moved by mail. Absent in a turn in which the seat changed hands'),
  })
  .meta({ id: 'ExportedTurn' });
type OwnTurn = z.infer<typeof turnSchema>;

export const turns = exportList({
  name: 'turns',
  kinds: ['turn', 'part', 'move', 'edits'],
  schema: turnSchema,
  async *steps(services, playerId, after) {
    for await (const { position, snapshot, first } of matchesWithRowsAfter(services, playerId, after)) {
      for await (const own of ownTurnsIn(services, snapshot, playerId, first)) {
        const isEmpty = [own.source, own.receipt, own.edits].every((part) => part === undefined);
        yield { position: `${position}#${own.turn}`, entries: isEmpty ? [] : [own] };
      }
      yield { position, entries: [] };
    }
  },
});

/** The turns from `from` on that the player closed in their seat, and the open one if the seat is still theirs. */
async function* ownTurnsIn(
  services: Needs<'table' | 'cache'>,
  { match, ballot, last }: Snapshot,
  playerId: string,
  from: number,
): AsyncGenerator<OwnTurn> {
  const seat = seatHeldBy(match, playerId);
  if (seat === null || !ballot || !last) return;
  const held = holdersOf(match, seat).find((holder) => holder.playerId === playerId);
  if (!held) return;
  const range = { first: Math.max(from, held.fromTurn, 1), last: Math.min(last.turn, held.toTurn ?? Infinity) };
  const archiveOf = editArchivesFrom(services, match.id, range.first);
  const resolved = range.first > range.last ? [] : turnsOf(services, match.id, range);
  for await (const { turn, resolvedAt, moves, receipts } of resolved) {
    const { move, source } = moves.find((played) => played.seat === seat) ?? {};
    const sent = { receipt: presentReceipt(receipts[seat]), edits: ownEdits(match, seat, turn, await archiveOf(turn)) };
    yield { matchId: match.id, turn, resolvedAt: iso(resolvedAt), move, source, ...sent };
  }

  if (isOver(ballot) || held.toTurn !== null || ballot.turn < from) return;
  const move = await sealedMoveOf(services, ballot, seat);
  yield {
    matchId: match.id,
    turn: ballot.turn,
    resolvedAt: null,
    move,
    source: move === undefined ? undefined : 'player',
    receipt: presentReceipt(receiptsOf(ballot)[seat]),
    edits: ownEdits(match, seat, ballot.turn, ballot),
  };
}

function presentReceipt(receipt: Receipt | undefined): OwnTurn['receipt'] {
  if (!receipt) return undefined;
  const { revision, acceptedAt, ready, withdrawn } = receipt;
  return { revision, acceptedAt: iso(acceptedAt), ready, withdrawn };
}

function ownEdits(match: Match, seat: Seat, turn: number, logs: EditLogs = {}): OwnTurn['edits'] {
  // A log belongs to a seat, and does not say which of two holders made an entry.
  if (holdersOf(match, seat).some(({ toTurn }) => toTurn === turn - 1)) return undefined;
  const edits = editsIn(logs, seat);
  // A lone edit is archived only if some other seat made several, which is that seat's secret.
  if (edits.length < 2 && edits[0]?.type !== 'mail') return undefined;
  return edits.map(({ at, type, session }) => ({ at: iso(at), type, session }));
}
