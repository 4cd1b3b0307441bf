import { FORMATS, inLowestFormat } from '../../platform/formats.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Listed } from '../../platform/table.ts';
import type { Condition } from '../../store/store.ts';
import { isOver } from '../ballot/ballot.ts';
import { IN_PLAY } from '../ballot/ballot-store.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { storedSnapshotOf } from '../play/settle.ts';
import type { Match } from '../record/match.ts';
import { findMatch, matchIdOf } from '../record/match.ts';

/** The public matches that have a free seat are on two lists, since version 0.1 fails its own on a later format. */
const LISTS = { format1: 'lobby', later: 'lobby-2' };

export function lobbyListOf(match: Match): string {
  return inLowestFormat(FORMATS, { ...match }).format === 1 ? LISTS.format1 : LISTS.later;
}

/** Newest first. */
export async function* listLobbies(
  { table }: Needs<'table'>,
  game: string | undefined,
  after?: string,
): AsyncGenerator<Listed> {
  const where: Condition<Listed>[] = game === undefined ? [] : [['game', '=', game]];
  const range = { after, descending: true, pageSize: 200, where };
  const later = table.listed(LISTS.later, range);
  let next = await later.next();
  for await (const row of table.listed(LISTS.format1, range)) {
    for (; !next.done && next.value.listKey > row.listKey; next = await later.next()) yield next.value;
    yield row;
  }
  for (; !next.done; next = await later.next()) yield next.value;
}

/** Undefined for a row that is out of date, or whose match only a later release can read. */
export async function lobbyAt(services: Needs<'table' | 'cache'>, row: Listed): Promise<Match | undefined> {
  const match = await findMatch(services, matchIdOf(row)).catch(ignoring(unknownVersion));
  return match?.phase === 'waiting' ? match : undefined;
}

/** Newest first. */
export function listInPlay({ table }: Needs<'table'>, after?: string): AsyncGenerator<Listed> {
  return table.listed(IN_PLAY, { after, descending: true, pageSize: 200 });
}

/** Undefined for a row that is out of date or of another game, or whose match this release cannot read. */
export async function inPlayAt(services: Services, row: Listed, game?: string): Promise<Snapshot | undefined> {
  const match = await findMatch(services, matchIdOf(row)).catch(ignoring(unknownVersion));
  if (!match || (game ?? match.game) !== match.game || !services.games.find(match.game, match.rulesVersion)) return;
  const snapshot = await storedSnapshotOf(services, match);
  return snapshot.last && snapshot.ballot && !isOver(snapshot.ballot) ? snapshot : undefined;
}
