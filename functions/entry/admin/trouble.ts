import pLimit from 'p-limit';
import { ballotKey, STALLED } from '../../match/ballot/storing.ts';
import { matchIdOf, matchKey } from '../../match/record/match.ts';
import { matchNotFound } from '../../match/record/problems.ts';
import { SECOND } from '../../platform/clock.ts';
import { isProblem } from '../../platform/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Key } from '../../platform/table.ts';
import { type Inspection, inspectMatch } from './inspect.ts';

/** A healthy server is less late than this. */
const OVERDUE_AFTER = 10 * SECOND;

export interface Trouble {
  stalled: Inspection[];
  /** The longest overdue first. */
  overdue: Inspection[];
  /** Overdue work that is no match's own, such as deliveries, counted by its kind. */
  otherOverdue: Record<string, number>;
}

export async function findTrouble(services: Services): Promise<Trouble> {
  const late = services.clock.now() - OVERDUE_AFTER;
  const due = await dueBy(services, late);
  const ids = new Set(due.filter(isMatchWork).map(matchIdOf));
  for await (const { listKey } of services.table.listed(STALLED)) ids.add(listKey);

  // The indexes lag, so each match is judged as it is now.
  const found = await pLimit(16).map(ids, (id) => inspectMatch(services, id).catch(unlessDeleted));
  const matches = found.filter((match) => match !== undefined);
  const otherOverdue: Record<string, number> = {};
  for (const { sk } of due.filter((key) => !isMatchWork(key))) {
    const [kind = sk] = sk.split('#');
    otherOverdue[kind] = (otherOverdue[kind] ?? 0) + 1;
  }
  return {
    stalled: matches.filter(({ status }) => status === 'stalled'),
    overdue: matches.filter(({ status, dueAt }) => status !== 'stalled' && dueAt !== null && Date.parse(dueAt) <= late),
    otherOverdue,
  };
}

/** Every started match that may have an open turn. It is a list, since changing a deadline reorders the index. */
export async function matchesWithDeadlines(services: Services): Promise<string[]> {
  const due = await dueBy(services, Number.MAX_SAFE_INTEGER);
  return [...new Set(due.filter(({ sk }) => sk === ballotKey('').sk).map(matchIdOf))];
}

async function dueBy({ table }: Services, until: number): Promise<Key[]> {
  const due: (Key & { dueAt: number })[] = [];
  for (let shard = 0; shard < table.dueShards; shard++) {
    for await (const page of table.due(shard, until)) due.push(...page);
  }
  return due.sort((one, other) => one.dueAt - other.dueAt);
}

function isMatchWork({ sk }: Key): boolean {
  return sk === matchKey('').sk || sk === ballotKey('').sk;
}

function unlessDeleted(error: unknown): undefined {
  if (!isProblem(error, matchNotFound)) throw error;
}
