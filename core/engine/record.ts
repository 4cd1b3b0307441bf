import { z } from 'zod';
import { MAX_SEATS } from './limits.ts';

export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

export const hexDigestSchema = z.string().regex(/^[0-9a-fA-F]{64}$/, 'Expected 64 hex digits');

export const resultSchema = z
  .object({
    ranks: z.array(z.int().min(1)).describe('For each seat, 1 plus the number of players who did better'),
    winners: z.array(seatSchema).describe('Empty for a draw'),
    draw: z.boolean(),
    reason: z.string(),
    teams: z.array(z.array(seatSchema)).optional().describe('The seats of each team, in a game of teams'),
  })
  .meta({ id: 'Result' });

const triggerSchema = z.enum(['start', 'ready', 'deadline', 'resignation', 'draw']);
export type Trigger = z.infer<typeof triggerSchema>;

export const resolvedTurnSchema = z
  .object({
    turn: z.int().min(0).describe('Turn 0 is the set-up'),
    trigger: triggerSchema,
    deadline: z.iso.datetime().nullable(),
    resolvedAt: z.iso.datetime(),
    moves: z.array(
      z.object({
        seat: seatSchema,
        move: z.unknown().describe('Null if the game keeps it private'),
        source: z.enum(['player', 'default', 'bot']),
      }),
    ),
    removed: z.array(z.object({ seat: seatSchema, reason: z.enum(['resigned', 'forfeited']) })),
    events: z.array(z.unknown()),
    state: z.unknown().describe('The view that the next turn opens with, or the final one'),
    rulesVersion: z.int().min(1).optional().describe('The rules that resolved it. Only an old replay lacks this'),
    upgradedTo: z
      .int()
      .min(1)
      .optional()
      .describe("Present if the match moved to these rules after the turn. `state` is then this version's view"),
    vacant: z.array(seatSchema).optional().describe('The seats that were vacant, which a turn need not wait for'),
    amendments: z.array(z.unknown()).optional().describe("In a replay: the game master's, applied after the moves"),
  })
  .meta({ id: 'Turn' });
export type ResolvedTurn = z.infer<typeof resolvedTurnSchema>;

export const holdersSchema = z
  .array(
    z
      .object({
        playerId: z.string().nullable().describe('Null for a deleted account'),
        name: z.string().nullable(),
        fromTurn: z.int().min(0),
        toTurn: z
          .int()
          .min(0)
          .nullable()
          .describe('Null for the last holder. Below `fromTurn` for one who came and went within a turn'),
      })
      .meta({ id: 'SeatHolder' }),
  )
  .optional()
  .describe('Present if the seat has changed hands: who held it in which turns, oldest first');

export const entrantsSchema = z.array(z.object({ entry: z.unknown().optional(), grant: z.unknown().optional() }));

/** A finished match with no move or event hidden. Each turn's `state` is the spectator's view. */
export const replaySchema = z.object({
  format: z.literal('turnseal-replay'),
  formatVersion: z
    .literal([1, 2, 3])
    .meta({ type: 'integer', enum: [1, 2, 3] })
    .describe('2, or 3 with a vacant seat, an amendment or an upgrade. 1 is old, and ranks an agreed draw otherwise'),
  matchId: z.string(),
  game: z.string(),
  rulesVersion: z.int().min(1).describe('The version that the match started on'),
  options: z.unknown(),
  seats: z.int().min(1).max(MAX_SEATS),
  players: z.array(
    z.object({
      seat: seatSchema,
      playerId: z.string().nullable(),
      name: z.string().nullable(),
      bot: z.boolean(),
      holders: holdersSchema,
    }),
  ),
  entrants: entrantsSchema.optional().describe('By seat, in a game that takes entries or grants'),
  seedCommitment: hexDigestSchema,
  seed: hexDigestSchema,
  result: resultSchema,
  turns: z.array(resolvedTurnSchema),
});
export type Replay = z.infer<typeof replaySchema>;
