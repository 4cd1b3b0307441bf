import { z } from 'zod';
import { BOT_LEVELS } from '../../../core/engine/game.ts';
import {
  hexDigestSchema,
  holdersSchema,
  resolvedTurnSchema,
  resultSchema,
  seatSchema,
} from '../../../core/engine/record.ts';
import { timeSchema } from '../../http/schemas.ts';
import { CANCEL_REASONS } from '../ballot/ballot.ts';
import { STATUSES } from '../ballot/snapshot.ts';
import { scheduleSchema } from '../record/schedule.ts';
import { onMissedLimitSchema, VOTE_KINDS } from '../record/settings.ts';

const seatViewSchema = z
  .object({
    seat: seatSchema,
    playerId: z.string().nullable().describe('Null for a bot, a deleted account, or a seat that nobody has taken yet'),
    name: z.string().nullable(),
    bot: z.boolean(),
    toMove: z.boolean(),
    ready: z.boolean(),
    status: z.enum(['playing', 'eliminated', 'resigned', 'forfeited']),
    missedTurns: z.int().describe('In a row'),
    away: z.boolean().describe('A bot plays for them until they move again'),
    vacant: z.boolean().describe('The seat is on offer: anyone who may join the match can take it'),
    holders: holdersSchema,
    bankSeconds: z.int().nullable().describe('As the turn opened. Null for a bot, or with no time bank'),
    clock: z
      .object({
        runsOutAt: timeSchema.nullable().describe('When their own time ends, unless they are ready. Null in a pause'),
        bankSeconds: z
          .int()
          .describe('The bank that they have left. Unless they are ready, it falls in the seconds before `runsOutAt`'),
      })
      .meta({ id: 'SeatClock' })
      .optional()
      .describe('Present for a seat with a move to make, while banks or vacations give seats clocks of their own'),
    vacationUntil: timeSchema.nullable().describe('Null unless they are on a vacation that this match heeds'),
    ratingChange: z.int().nullable().describe('Null until a rated match has been counted, just after its end'),
  })
  .meta({ id: 'Seat' });
export type SeatView = z.infer<typeof seatViewSchema>;

const voteViewSchema = z
  .object({
    kind: z.enum(VOTE_KINDS),
    seats: z.array(seatSchema),
    needed: z.int(),
    seconds: z.int().optional().describe('For an extension: the least that any of its voters asked for'),
  })
  .meta({ id: 'Vote' });
export type VoteView = z.infer<typeof voteViewSchema>;

export const cancelReasonSchema = z
  .enum(CANCEL_REASONS)
  .optional()
  .describe(
    '`unattended`: it ran for too long with no move by a person. `unfilled`: it started with empty seats, which were not all taken. `ruling`: its game master aborted it',
  );

export const matchViewSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    title: z.string().nullable().describe('Plain text: never show it as HTML'),
    rulesVersion: z.int().describe('It rises between two turns if the game has a later version with an upgrade'),
    options: z.unknown().describe('With their defaults filled in'),
    seats: z.int(),
    bots: z.int(),
    heldSeats: z.int().describe('How many of the free seats are held for people who are invited'),
    minReliability: z.int().nullable().describe('The least reliability, in percent, of those who may join'),
    moveBytes: z.int().describe('The most that a move may take as JSON. It depends on `seats`'),
    botLevel: z.enum(BOT_LEVELS),
    hostId: z
      .string()
      .nullable()
      .describe(
        "Null in a quick match or the operator's own, for a deleted account, and from the start of an anonymous match until it has finished",
      ),
    gameMasterId: z
      .string()
      .nullable()
      .describe("Null with no master, with a backend as the master, or once the master's account is deleted"),
    gameMasterName: z.string().nullable(),
    rulingCount: z.int().describe('When it rises, `GET …/rulings` has more'),
    createdAt: timeSchema,
    visibility: z.enum(['public', 'private']),
    resolve: z.enum(['when-ready', 'at-deadline']),
    turnSeconds: z.int().nullable().describe('Null with a schedule'),
    schedule: z.union([scheduleSchema, z.null()]),
    revealSeconds: z.int(),
    timeBank: z.union([
      z.object({ seconds: z.int(), incrementSeconds: z.int(), maxSeconds: z.int() }).meta({ id: 'TimeBank' }),
      z.null(),
    ]),
    vacations: z.boolean(),
    slow: z.boolean().describe('A turn may last ten minutes or more, so players need not wait at their screens'),
    missedTurnLimit: z.int().nullable(),
    onMissedLimit: onMissedLimitSchema,
    allowedVotes: z.array(z.enum(VOTE_KINDS)),
    rated: z.boolean().describe('It turns false at the end if there is an `unratedReason`'),
    unratedReason: z
      .enum(['too-few-moves'])
      .optional()
      .describe('Fewer than two people had a move played, and nobody resigned'),
    anonymous: z.boolean().describe("Until it has finished, other players' ids and names are aliases"),
    practice: z.boolean().describe('Its seed was chosen by its player'),
    inviteCode: z.string().optional().describe('Only for its players and its master'),
    joinUrl: z.string().optional().describe('Only for its players and its master'),
    joinCode: z
      .string()
      .optional()
      .describe('To read aloud. Only for its players and its master, while `expiresAt` is set'),
    invited: z
      .boolean()
      .optional()
      .describe('True if you have an invitation, or sent the code of a mailed one. Join the match, or decline'),
    status: z.enum(STATUSES),
    movedTo: z
      .string()
      .optional()
      .describe('Quick match cancelled this lobby, and gave you a seat in the match with this id'),
    cancelReason: cancelReasonSchema,
    expiresAt: timeSchema
      .nullable()
      .describe('When a lobby, or a match that started with empty seats, is cancelled if it has not filled'),
    botsAt: timeSchema.nullable().describe('When bots take the free seats of a quick match'),
    turn: z.int().describe('From 1; 0 in the lobby; the last one played once finished'),
    deadline: timeSchema
      .nullable()
      .describe('When every seat that the turn awaits has run out. Null unless active, and while `expiresAt` is set'),
    secretTurn: z.boolean().describe('Who moves is a secret, so every other seat shows as yet to move'),
    runsToDeadline: z
      .boolean()
      .describe(
        'Being ready does not end this turn early: `resolve` is `at-deadline`, or the turn is secret and the match has two people or more',
      ),
    pausedUntil: timeSchema.nullable().describe('When a pause ends by itself'),
    heldUntil: timeSchema
      .optional()
      .describe('The turn has closed, and waits until then for replies to mail that came in time'),
    pausedByMaster: z.boolean().describe('The players cannot end this pause by a vote'),
    players: z.array(seatViewSchema),
    state: z
      .unknown()
      .describe(
        "The game's view for this caller; null in the lobby, in a summary, and after the end if its rules are gone",
      ),
    lastTurn: z.union([resolvedTurnSchema.omit({ state: true, amendments: true }).meta({ id: 'LastTurn' }), z.null()]),
    votes: z.array(voteViewSchema),
    you: z
      .object({
        seat: seatSchema,
        alias: z
          .object({ playerId: z.string(), name: z.string() })
          .optional()
          .describe('How the others see you, while the match is anonymous. It changes at the start'),
        move: z.unknown(),
        ready: z.boolean(),
        revision: z.int().nullable(),
        deadline: timeSchema.nullable().describe('When your own time runs out. Null unless active and yours to move'),
        entry: z.unknown().optional().describe('What you brought'),
        grant: z.unknown().optional(),
        rooms: z
          .array(z.object({ name: z.string(), write: z.boolean() }))
          .optional()
          .describe('Absent in a game that leaves the chat open to all'),
        mayWhisper: z.boolean().optional().describe('Absent when `rooms` is'),
      })
      .nullable()
      .describe('Null for a spectator. `move` and `revision` are null until you send one'),
    result: z.union([resultSchema, z.null()]),
    rematchId: z.string().nullable().describe('For its players, once one of them has asked for a rematch'),
    seedCommitment: hexDigestSchema.describe("The SHA-256 of the seed's bytes"),
    seed: hexDigestSchema.nullable().describe('Null until the match has finished'),
  })
  .meta({ id: 'Match' });
export type MatchView = z.infer<typeof matchViewSchema>;
