import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import type { Listed } from '../../platform/table.ts';
import type { Condition } from '../../store/store.ts';
import type { Match } from '../record/match.ts';
import { findMatch, matchIdOf } from '../record/match.ts';

/** The list of public matches that have a free seat. */
export const LOBBY = 'lobby';

/** Newest first. */
export function listLobbies(
  { table }: Needs<'table'>,
  game: string | undefined,
  after?: string,
): AsyncGenerator<Listed> {
  const where: Condition<Listed>[] = game === undefined ? [] : [['game', '=', game]];
  return table.listed(LOBBY, { after, descending: true, pageSize: 200, where });
}

/** Undefined for a row that is out of date, or whose match only a later release can read. */
export async function lobbyAt(services: Needs<'table' | 'cache'>, row: Listed): Promise<Match | undefined> {
  const match = await findMatch(services, matchIdOf(row)).catch(ignoring(unknownVersion));
  return match?.phase === 'waiting' ? match : undefined;
}
