import { z } from 'zod';
import type { Entrant, Seat } from '../../../core/engine/game.ts';
import { resultSchema, seatSchema } from '../../../core/engine/record.ts';
import { timeSchema } from '../../http/schemas.ts';
import { iso, isoOrNull } from '../../platform/clock.ts';
import { exportList } from '../../platform/export-parts.ts';
import { isVacant } from '../ballot/ballot.ts';
import { bankOf } from '../ballot/deadline.ts';
import { type Snapshot, STATUSES, statusOf } from '../ballot/snapshot.ts';
import { aliasesOf } from '../record/aliases.ts';
import { hasTakenPart, holdersOf, seatHeldBy } from '../record/current.ts';
import { hasHost, isMaster, type Search, seatOf } from '../record/match.ts';
import { VOTE_KINDS } from '../record/settings.ts';
import { knownMatchesOf } from './known-matches.ts';

// A match in an export names nobody else, so it cannot give away who is behind an alias.

const searchSchema = z.object({
  since: timeSchema,
  botsAt: timeSchema.nullable(),
  minReliability: z.number().optional(),
  reliability: z.number().optional().describe('The highest `minReliability` that you met'),
  rating: z.number().optional(),
});

const ownSeatSchema = z.object({
  seat: seatSchema,
  fromTurn: z.int(),
  toTurn: z.int().nullable().describe('Null unless you have handed the seat over'),
  departure: z.enum(['resigned', 'forfeited']).optional(),
  vacant: z.boolean().optional(),
  bankSeconds: z.number().optional(),
  votes: z.array(z.object({ kind: z.enum(VOTE_KINDS), seconds: z.int().optional() })).describe('Those that stand now'),
});

const detailsSchema = z.object({
  title: z.string().nullable(),
  status: z.enum(STATUSES).describe('As it is stored: a turn that is overdue is not resolved for an export'),
  turn: z.int(),
  endedAt: timeSchema.nullable(),
  seats: z.int(),
  visibility: z.enum(['public', 'private']),
  host: z.boolean().describe('Whether you are its host'),
  aliases: z.array(z.string()).describe('Your own, in an anonymous match'),
  seat: ownSeatSchema.optional(),
  entry: z.unknown().optional(),
  grant: z.unknown().optional(),
  search: searchSchema.optional().describe('What you asked of quick match, while it waits'),
  movedTo: z.string().optional().describe('The match to which quick match moved you'),
  result: resultSchema.optional(),
});

const matchSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    createdAt: timeSchema,
    role: z
      .enum(['player', 'master', 'left', 'removed'])
      .describe('With `left` and `removed`, you were only in its lobby, and there are no further fields'),
    ...detailsSchema.partial().shape,
  })
  .meta({ id: 'ExportedMatch' });

export const matches = exportList({
  name: 'matches',
  kinds: ['seat', 'past', 'match', 'ballot'],
  schema: matchSchema,
  async *steps(services, playerId, after) {
    for await (const { position, snapshot } of knownMatchesOf(services, playerId, { after })) {
      yield { position, entries: [presentPart(snapshot, playerId)] };
    }
  },
});

function presentPart(snapshot: Snapshot, playerId: string): z.infer<typeof matchSchema> {
  const { match } = snapshot;
  const heading = { id: match.id, game: match.game, createdAt: iso(match.createdAt) };
  if (!hasTakenPart(match, playerId)) return { ...heading, role: match.kicked.includes(playerId) ? 'removed' : 'left' };
  return { ...heading, role: isMaster(match, playerId) ? 'master' : 'player', ...detailsOf(snapshot, playerId) };
}

function detailsOf(snapshot: Snapshot, playerId: string): z.infer<typeof detailsSchema> {
  const { match, ballot, last } = snapshot;
  const seat = seatHeldBy(match, playerId);
  const { entry, grant }: Entrant = JSON.parse(match.entrants?.[playerId] ?? '{}');
  const search = match.searches?.[playerId];
  const isStarting = match.phase === 'started' && !ballot;
  return {
    title: match.title ?? null,
    status: isStarting ? 'active' : statusOf(snapshot),
    turn: ballot?.turn ?? 0,
    endedAt: isoOrNull(ballot?.endedAt ?? match.cancelledAt),
    seats: match.seats,
    visibility: match.visibility,
    host: hasHost(match) && match.hostId === playerId,
    aliases: seat === null ? [] : [...new Set(aliasesOf(match, playerId).map(({ name }) => name))],
    seat: seat === null ? undefined : presentOwnSeat(snapshot, seat, playerId),
    entry,
    grant,
    search: search && presentSearch(search),
    movedTo: match.movedTo?.[playerId],
    result: last?.result ?? undefined,
  };
}

function presentSearch({ since, botsAt, minReliability, reliability, rating }: Search): z.infer<typeof searchSchema> {
  return { since: iso(since), botsAt: isoOrNull(botsAt), minReliability, reliability, rating };
}

function presentOwnSeat(
  { match, ballot, last }: Snapshot,
  seat: Seat,
  playerId: string,
): z.infer<typeof ownSeatSchema> {
  const { fromTurn = 0, toTurn = null } = holdersOf(match, seat).find((holder) => holder.playerId === playerId) ?? {};
  if (seatOf(match, playerId) === null) return { seat, fromTurn, toTurn, votes: [] };
  return {
    seat,
    fromTurn,
    toTurn,
    departure: ballot?.resigned?.includes(seat)
      ? 'resigned'
      : last?.departed.find((gone) => gone.seat === seat)?.reason,
    vacant: isVacant(ballot, seat),
    bankSeconds: bankOf(match, last, seat),
    votes: (ballot?.votes ?? []).filter((vote) => vote.seat === seat).map(({ kind, seconds }) => ({ kind, seconds })),
  };
}
