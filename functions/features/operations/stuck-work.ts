import pLimit from 'p-limit';
import { z } from 'zod';
import { ballotKey, STALLED } from '../../match/ballot/ballot-store.ts';
import { matchIdOf, matchKey } from '../../match/record/match.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import { SECOND } from '../../platform/clock.ts';
import { collect } from '../../platform/collect.ts';
import { kindOf } from '../../platform/formats.ts';
import { ignoring, isProblem, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import type { Key } from '../../store/store.ts';
import { type Inspection, inspectionSchema, inspectMatch } from './inspect.ts';

/** A healthy server handles due work within this time. */
const OVERDUE_AFTER = 10 * SECOND;

export const stuckWorkSchema = z.object({
  stalled: z.array(inspectionSchema),
  overdue: z.array(inspectionSchema).describe('More than 10 seconds late, the longest overdue first'),
  unlisted: z.int().describe('How many more matches are stalled or overdue'),
  unreadable: z.array(z.string()).describe('The ids of those that only a later release can read'),
  otherOverdue: z
    .record(z.string(), z.int())
    .describe('Overdue work of other kinds, such as deliveries, counted by kind'),
});
export type StuckWork = z.infer<typeof stuckWorkSchema>;

/** It reads up to `most` stalled matches, and as many overdue ones. */
export async function findStuckWork(services: Services, most = Infinity): Promise<StuckWork> {
  const late = services.clock.now() - OVERDUE_AFTER;
  const due = await dueBy(services, late);
  const overdue = [...new Set(due.filter(isMatchWork).map(matchIdOf))];
  const stalled = (await collect(services.table.listed(STALLED))).map(({ listKey }) => listKey);
  const ids = new Set([...overdue.slice(0, most), ...stalled.slice(0, most)]);

  const unreadable: string[] = [];
  function inspectOrNote(id: string): Promise<Inspection | undefined> {
    return inspectMatch(services, id).catch((error: unknown) => {
      if (isProblem(error, unknownVersion)) unreadable.push(id);
      return ignoring(matchNotFound, unknownVersion)(error);
    });
  }

  // The indexes are eventually consistent, so read each match for its current state.
  const found = await pLimit(16).map(ids, inspectOrNote);
  const matches = found.filter((match) => match !== undefined);
  const otherOverdue: Record<string, number> = {};
  for (const key of due.filter((key) => !isMatchWork(key))) {
    const kind = kindOf(key);
    otherOverdue[kind] = (otherOverdue[kind] ?? 0) + 1;
  }
  return {
    stalled: matches.filter(({ status }) => status === 'stalled'),
    overdue: matches.filter(({ status, dueAt }) => status !== 'stalled' && dueAt !== null && Date.parse(dueAt) <= late),
    unlisted: new Set([...overdue, ...stalled]).size - ids.size,
    unreadable,
    otherOverdue,
  };
}

/** Every started match that may have an open turn. Read in full up front, since a new deadline reorders the index. */
export async function matchesWithDeadlines(services: Needs<'table'>): Promise<string[]> {
  const due = await dueBy(services, Number.MAX_SAFE_INTEGER);
  return [...new Set(due.filter(({ sk }) => sk === ballotKey('').sk).map(matchIdOf))];
}

async function dueBy({ table }: Needs<'table'>, until: number): Promise<Key[]> {
  const due: Due[] = [];
  for (let shard = 0; shard < table.dueShards; shard++) {
    for await (const page of table.due(shard, until)) due.push(...page);
  }
  return due.sort((one, other) => one.dueAt - other.dueAt);
}

function isMatchWork({ sk }: Key): boolean {
  return sk === matchKey('').sk || sk === ballotKey('').sk;
}
