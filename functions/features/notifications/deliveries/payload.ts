import { z } from 'zod';
import { resultSchema, seatSchema } from '../../../../core/engine/record.ts';
import { waitsForPlayers } from '../../../match/ballot/ballot.ts';
import { runningDeadline } from '../../../match/ballot/deadline.ts';
import { awaits, type Snapshot } from '../../../match/ballot/snapshot.ts';
import { seatHeldBy } from '../../../match/record/current.ts';
import { partiesTo } from '../../../match/record/invitations.ts';
import { isRated } from '../../../match/record/rated.ts';
import { RULING_TYPES } from '../../../match/record/rulings.ts';
import { VOTE_KINDS } from '../../../match/record/settings.ts';
import { contestantsOf, contestantsSchema } from '../../../match/views/contestants.ts';
import { cancelReasonSchema } from '../../../match/views/match-schema.ts';
import { iso, isoOrNull } from '../../../platform/clock.ts';
import { NOTICE_TYPES, type Notice } from './deliveries.ts';
import { replacedIn } from './notices.ts';

export const payloadSchema = z
  .object({
    type: z.enum(NOTICE_TYPES),
    timestamp: z.iso.datetime().describe('When it happened'),
    data: z.object({
      matchId: z.string(),
      game: z.string(),
      playerId: z.string().describe('Whom this is for'),
      seat: seatSchema.nullable().describe("This player's own. Null for the game master, and with `match.invited`"),
      turn: z.int(),
      deadline: z.iso
        .datetime()
        .nullable()
        .describe(
          "This player's own. Null while the clock is stopped, after the end, and for a player who is out or replaced",
        ),
      awaiting: z.boolean().describe('Whether this player has a move to make'),
      pausedUntil: z.iso.datetime().optional(),
      vote: z.object({ kind: z.enum(VOTE_KINDS), seat: seatSchema, seconds: z.int().optional() }).optional(),
      result: resultSchema.optional(),
      cancelReason: cancelReasonSchema,
      rated: z.boolean().optional().describe('With `match.finished`, as are `practice` and `players`'),
      practice: z.boolean().optional().describe('Its seed was chosen'),
      players: contestantsSchema.optional(),
      metadata: z
        .record(z.string(), z.unknown())
        .optional()
        .describe("For the deployment's webhook alone, of a match that the service made"),
      messageId: z.string().optional().describe('With `chat.posted`'),
      rematchId: z.string().optional().describe('With `rematch.offered`'),
      invitation: z
        .object({ id: z.string(), from: z.string().nullable(), to: z.string().nullable() })
        .meta({
          id: 'NoticeInvitation',
          description: 'With `match.invited` and `invitation.declined`. An id is null if this player may not know it',
        })
        .optional(),
      changedSeat: seatSchema.optional().describe('With `seat.vacant`, `seat.taken` and a ruling to vacate'),
      replaced: z.boolean().optional().describe('With `seat.taken`: true for the player who has lost the seat'),
      ruling: z
        .object({ id: z.string(), type: z.enum(RULING_TYPES) })
        .optional()
        .describe('With `ruling.made`'),
      byRuling: z.boolean().optional().describe('True if a ruling caused this, so that `ruling.made` is sent too'),
    }),
  })
  .meta({ id: 'Notification' });

/** The payload holds no game state and no move. A receiver that needs them reads the match with a token. */
export function payloadOf(notice: Notice, snapshot: Snapshot, playerId: string): z.infer<typeof payloadSchema> {
  const { match, ballot, last } = snapshot;
  const seat = seatHeldBy(match, playerId);
  const replaced = playerId === replacedIn(notice, match);
  return {
    type: notice.type,
    timestamp: iso(notice.at),
    data: {
      matchId: match.id,
      game: match.game,
      playerId,
      seat,
      turn: notice.turn,
      deadline: notice.type === 'player.out' || replaced ? null : isoOrNull(runningDeadline(ballot, seat ?? undefined)),
      awaiting: awaits(snapshot, playerId),
      pausedUntil: ballot?.pause && !waitsForPlayers(ballot) ? iso(ballot.pause.until) : undefined,
      vote: notice.vote,
      result: last?.result ?? undefined,
      cancelReason: ballot?.cancelReason,
      ...(notice.type === 'match.finished' && {
        rated: isRated(match, last),
        practice: match.practice,
        players: contestantsOf(snapshot),
      }),
      messageId: notice.message?.id,
      rematchId: notice.rematchId,
      invitation: notice.invitation && { id: notice.invitation.id, ...partiesTo(match, notice.invitation, playerId) },
      changedSeat: notice.seat,
      replaced: replaced || undefined,
      ruling: notice.ruling && { id: notice.ruling.id, type: notice.ruling.type },
      byRuling: notice.byRuling,
    },
  };
}
