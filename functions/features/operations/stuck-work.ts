import pLimit from 'p-limit';
import { ballotKey, STALLED } from '../../match/ballot/ballot-store.ts';
import { matchIdOf, matchKey } from '../../match/record/match.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import { SECOND } from '../../platform/clock.ts';
import { kindOf } from '../../platform/formats.ts';
import { ignoring, isProblem, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Due } from '../../platform/table.ts';
import type { Key } from '../../store/store.ts';
import { type Inspection, inspectMatch } from './inspect.ts';

/** A healthy server handles due work within this time. */
const OVERDUE_AFTER = 10 * SECOND;

export interface StuckWork {
  stalled: Inspection[];
  /** The longest overdue first. */
  overdue: Inspection[];
  /** The ids of stalled or overdue matches that only a later release can read. */
  unreadable: string[];
  /** Overdue items other than matches and ballots, such as deliveries, counted by kind. */
  otherOverdue: Record<string, number>;
}

export async function findStuckWork(services: Services): Promise<StuckWork> {
  const late = services.clock.now() - OVERDUE_AFTER;
  const due = await dueBy(services, late);
  const ids = new Set(due.filter(isMatchWork).map(matchIdOf));
  for await (const { listKey } of services.table.listed(STALLED)) ids.add(listKey);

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
