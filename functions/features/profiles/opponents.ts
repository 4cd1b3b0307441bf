import pLimit from 'p-limit';
import { z } from 'zod';
import { statusOf } from '../../match/ballot/snapshot.ts';
import { blockedBy } from '../../match/lobby/blocks.ts';
import { nameShownTo } from '../../match/lobby/renaming.ts';
import { outcomesFor } from '../../match/play/filing.ts';
import { type MatchRow, newestFirst } from '../../match/play/player-matches.ts';
import { type Outcome, shortIdOf } from '../../match/record/past-matches.ts';
import { take } from '../../platform/collect.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import { findPlayer } from '../../players/players.ts';

const CONCURRENCY = 16;
const MAX_OPPONENTS = 20;
const MATCHES_FOR_OPPONENTS = 100;
const MATCHES_FOR_A_SCORE = 1000;

export const opponentSchema = z
  .object({ id: z.string(), name: z.string(), handle: z.string().nullable() })
  .meta({ id: 'Opponent' });

export const scoreSchema = z
  .object({ wins: z.int().describe('The matches in which you ranked above them'), losses: z.int(), draws: z.int() })
  .meta({
    id: 'Score',
    description: `Over your last ${MATCHES_FOR_A_SCORE} finished matches, without those as teammates`,
  });

/** Runs `read` on each row. It is counted work, since a row that is not filed costs the reads of a match. */
function readRows<Fact>(
  services: Services,
  rows: MatchRow[],
  read: (row: MatchRow) => Promise<Fact[]>,
): Promise<Fact[]> {
  async function readOne(row: MatchRow): Promise<Fact[]> {
    if (!row.filed) await services.tab.requireAllowance();
    return (await read(row).catch(ignoring(unknownVersion))) ?? [];
  }
  return pLimit(CONCURRENCY)
    .map(rows, readOne)
    .then((facts) => facts.flat());
}

/** The people in a player's latest matches that have started, newest first, without those whom they block. */
export async function recentOpponents(services: Services, playerId: string): Promise<z.infer<typeof opponentSchema>[]> {
  const rows = await take(newestFirst(services, playerId, { pageSize: MATCHES_FOR_OPPONENTS }), MATCHES_FOR_OPPONENTS);
  const ids = await readRows(services, rows, async ({ filed, read }) => {
    if (filed) return filed.ending === 'finished' ? (filed.opponentIds ?? []) : [];
    const snapshot = await read();
    return snapshot?.ballot && statusOf(snapshot) !== 'cancelled'
      ? outcomesFor(snapshot, playerId).map(([id]) => id)
      : [];
  });
  const blocked = await blockedBy(services, playerId);
  const latest = [...new Set(ids)].filter((id) => !blocked.has(id)).slice(0, MAX_OPPONENTS);
  const opponents = latest.map(async (id) => {
    const player = await findPlayer(services, id);
    return player ? { id, name: await nameShownTo(services, playerId, player), handle: player.handle ?? null } : [];
  });
  return (await Promise.all(opponents)).flat();
}

export async function scoreOf(
  services: Services,
  playerId: string,
  opponent: string,
): Promise<z.infer<typeof scoreSchema>> {
  const listing = { opponent, status: 'finished', pageSize: MATCHES_FOR_A_SCORE } as const;
  const rows = await take(newestFirst(services, playerId, listing), MATCHES_FOR_A_SCORE);
  const outcomes = await readRows(services, rows, async ({ filed, read }) => {
    if (filed) return [filed.outcomes?.[shortIdOf(opponent)]];
    const snapshot = await read();
    return snapshot ? [new Map(outcomesFor(snapshot, playerId)).get(opponent)] : [];
  });
  const count = (outcome: Outcome): number => outcomes.filter((each) => each === outcome).length;
  return { wins: count('won'), losses: count('lost'), draws: count('drew') };
}
