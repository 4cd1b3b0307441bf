import pLimit from 'p-limit';
import type { Ballot } from '../../../match/ballot/ballot.ts';
import { ballotKey, readBallot } from '../../../match/ballot/ballot-store.ts';
import { type Match, matchIdOf, matchKey } from '../../../match/record/match.ts';
import { rulesIdOf } from '../../../match/record/rules.ts';
import { ignoring, unknownVersion } from '../../../platform/problem.ts';
import type { Needs } from '../../../platform/services.ts';
import type { Due } from '../../../platform/table.ts';
import type { Condition } from '../../../store/store.ts';

/** For each match that is to be checked: how many are looked at to choose it, and how many items are scanned. */
const CANDIDATES_PER_MATCH = 10;
const ITEMS_PER_MATCH = 50;

const PAGE_SIZE = 500;

export interface RecentMatch {
  /** As it started. */
  match: Match;
  ballot: Ballot;
}

export interface RecentMatches {
  matches: RecentMatch[];
  /** False if the limit left out some matches. */
  isComplete: boolean;
  /** Whether the caller lacks the permission to look for finished matches. */
  isScanDenied: boolean;
}

interface Search {
  ids: string[];
  /** What ended it. */
  end: 'table' | 'limit' | 'denied';
}

/** At most `limit` of the matches that are running, or that finished after `finishedAfter`. */
export async function findRecentMatches(
  services: Needs<'table' | 'readCoalescer'>,
  limit: number,
  finishedAfter: number,
): Promise<RecentMatches> {
  const most = limit * CANDIDATES_PER_MATCH;
  const due = await listDue(services, limit * ITEMS_PER_MATCH);
  const finished = await scanForFinished(services, limit * ITEMS_PER_MATCH, finishedAfter);
  const found = await pLimit(32).map(new Set([...due.ids.slice(0, most), ...finished.ids.slice(0, most)]), (id) =>
    readRecent(services, id, finishedAfter).catch(ignoring(unknownVersion)),
  );
  const matches = interleaved(found.filter((recent) => recent !== undefined));
  const isCut = [due, finished].some(({ ids, end }) => end === 'limit' || ids.length > most);
  return {
    matches: matches.slice(0, limit),
    isComplete: !isCut && matches.length <= limit,
    isScanDenied: finished.end === 'denied',
  };
}

async function readRecent(
  services: Needs<'table' | 'readCoalescer'>,
  matchId: string,
  finishedAfter: number,
): Promise<RecentMatch | undefined> {
  const ballot = await readBallot(services, matchId);
  if (!ballot || ballot.phase === 'aborted' || (ballot.endedAt ?? Infinity) <= finishedAfter) return undefined;
  const match = await services.table.get<Match>(matchKey(matchId));
  return match && { match, ballot };
}

/** Every running match is in the due index. This reads about `items` of its rows, and gives the soonest due first. */
async function listDue({ table }: Needs<'table'>, items: number): Promise<Search> {
  const ballots: Due[] = [];
  let end: Search['end'] = 'table';
  for (let shard = 0; shard < table.dueShards; shard++) {
    let rows = 0;
    for await (const page of table.due(shard, Number.MAX_SAFE_INTEGER)) {
      ballots.push(...page.filter(({ sk }) => sk === ballotKey('').sk));
      rows += page.length;
      if (rows <= items / table.dueShards) continue;
      end = 'limit';
      break;
    }
  }
  return { ids: ballots.sort((one, other) => one.dueAt - other.dueAt).map(matchIdOf), end };
}

/** No index lists finished matches, so this reads the table until it has seen `items` items. */
async function scanForFinished({ table }: Needs<'table'>, items: number, finishedAfter: number): Promise<Search> {
  const where: Condition<Ballot>[] = [
    ['sk', '=', ballotKey('').sk],
    ['phase', '=', 'finished'],
    ['endedAt', '>', finishedAfter],
  ];
  const ids: string[] = [];
  let scanned = 0;
  try {
    for await (const page of table.scan(where, PAGE_SIZE)) {
      ids.push(...page.map(matchIdOf));
      scanned += PAGE_SIZE;
      if (scanned > items) return { ids, end: 'limit' };
    }
    return { ids, end: 'table' };
  } catch (error) {
    if (Object(error).cause?.name === 'AccessDeniedException') return { ids, end: 'denied' };
    throw error;
  }
}

/** Takes from each rules version in turn, running and finished, so that a busy game cannot crowd out a quiet one. */
function interleaved(matches: RecentMatch[]): RecentMatch[] {
  const counts = new Map<string, number>();
  const placed = matches.map((recent) => {
    const group = `${rulesIdOf(recent.match.game, recent.match.rulesVersion)} ${recent.ballot.phase === 'finished'}`;
    const place = counts.get(group) ?? 0;
    counts.set(group, place + 1);
    return { recent, place };
  });
  return placed.sort((one, other) => one.place - other.place).map(({ recent }) => recent);
}
