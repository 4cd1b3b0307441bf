import { z } from 'zod';
import { problemKind } from '../platform/problem.ts';
import { retryOnConflict } from '../platform/retry.ts';
import type { Needs } from '../platform/services.ts';
import type { Item, Key } from '../store/store.ts';
import { findPlayer, playerPartition } from './players.ts';

export const unreliable = problemKind(
  403,
  'reliability-too-low',
  'This match asks for a higher reliability than yours. Play others to the end, and it will rise.',
);

const MATCHES_COUNTED = 20;

/** Each match weighs this much of the one after it. */
const DECAY = 0.9;

/** Accounts are free, so a short record vouches for no more than this `percent`. */
const NEWCOMER = { matches: 3, percent: 80 };

export const reliabilitySchema = z
  .object({
    matches: z.int().describe(`Their latest matches with other people, ${MATCHES_COUNTED} at most`),
    turns: z.int().describe('The turns of those matches in which they moved or should have'),
    missed: z.int(),
    abandoned: z.int().describe('The matches that they left by missing too many turns in a row'),
    percent: z.int().nullable().describe('Recent matches weigh most. Null before the first'),
    newcomer: z
      .boolean()
      .describe(
        `They have fewer than ${NEWCOMER.matches} matches, and meet no \`minReliability\` above ${NEWCOMER.percent}`,
      ),
  })
  .meta({ id: 'Reliability' });
type Reliability = z.infer<typeof reliabilitySchema>;

/** How a player kept to one match. */
interface MatchRecord {
  /** The start of the match's id. */
  id: string;
  /** When it fell due to be counted, which is the same on every attempt. */
  at: number;
  turns: number;
  missed: number;
  abandoned?: true;
}

interface TrackRecord extends Item {
  version: number;
  /** Newest first. */
  matches: MatchRecord[];
}

function keyOf(playerId: string): Key {
  return { pk: playerPartition(playerId), sk: 'reliability' };
}

/** Newest first. */
export async function countedMatchesOf({ table }: Needs<'table'>, playerId: string): Promise<MatchRecord[]> {
  return (await table.get<TrackRecord>(keyOf(playerId)))?.matches ?? [];
}

export async function reliabilityOf(services: Needs<'table'>, playerId: string): Promise<Reliability> {
  const matches = await countedMatchesOf(services, playerId);
  const sum = (part: (match: MatchRecord, age: number) => number): number =>
    matches.reduce((total, match, age) => total + part(match, age), 0);
  // Matches are weighed and not turns, so that one long live match cannot wipe out a record.
  const kept = sum(({ turns, missed, abandoned }, age) => (abandoned ? 0 : DECAY ** age * (1 - missed / turns)));
  return {
    matches: matches.length,
    turns: sum(({ turns }) => turns),
    missed: sum(({ missed }) => missed),
    abandoned: sum(({ abandoned }) => (abandoned ? 1 : 0)),
    percent: matches.length > 0 ? Math.round((100 * kept) / sum((_, age) => DECAY ** age)) : null,
    newcomer: matches.length < NEWCOMER.matches,
  };
}

/** The highest `minReliability` that the player meets. */
export async function reliabilityMetBy(services: Needs<'table'>, playerId: string): Promise<number> {
  const { percent, newcomer } = await reliabilityOf(services, playerId);
  return Math.min(percent ?? 100, newcomer ? NEWCOMER.percent : 100);
}

export async function requireReliability(services: Needs<'table'>, playerId: string, least: number): Promise<void> {
  const met = await reliabilityMetBy(services, playerId);
  if (met >= least) return;
  const newcomers = `A player with fewer than ${NEWCOMER.matches} matches counts as ${NEWCOMER.percent}% at most.`;
  throw unreliable(`This match asks for a reliability of ${least}%, and yours counts as ${met}%. ${newcomers}`);
}

/** Idempotent: a repeat finds its match among the latest, or else is older than all of them, and is dropped. */
export async function countMatch(
  services: Needs<'table' | 'ttlCache'>,
  playerId: string,
  counted: MatchRecord,
): Promise<void> {
  const { table } = services;
  // If the account is being deleted at this moment, the erasure's next pass removes what this writes.
  if (!(await findPlayer(services, playerId))) return;
  await retryOnConflict(async () => {
    const { version = 0, matches: before = [], ...stored } = (await table.get<TrackRecord>(keyOf(playerId))) ?? {};
    if (before.some(({ id }) => id === counted.id)) return true;
    const matches = [...before, counted].sort((a, b) => b.at - a.at).slice(0, MATCHES_COUNTED);
    const record: TrackRecord = { ...stored, ...keyOf(playerId), version: version + 1, matches };
    return (await table.replace(record)) || undefined;
  });
}
