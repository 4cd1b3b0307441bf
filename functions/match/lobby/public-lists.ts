import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Listed } from '../../platform/table.ts';
import type { Condition } from '../../store/store.ts';
import { isOver } from '../ballot/ballot.ts';
import { IN_PLAY } from '../ballot/ballot-store.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { storedSnapshotOf } from '../play/settle.ts';
import { findMatch, LOBBIES, matchIdOf } from '../record/match.ts';
import { relistFormat2Lobbies } from '../record/upgrades.ts';
import { blockRefusal } from './blocks.ts';

/** The public matches that have a free seat, newest first. */
export async function* listLobbies(
  services: Needs<'table' | 'ttlCache'>,
  game: string | undefined,
  after?: string,
): AsyncGenerator<Listed> {
  // This runs repeatedly, because during a deploy the previous release may still store lobbies on the old list.
  await services.ttlCache.get('relisted', () => relistFormat2Lobbies(services).then(() => true));
  const where: Condition<Listed>[] = game === undefined ? [] : [['game', '=', game]];
  yield* services.table.listed(LOBBIES, { after, descending: true, pageSize: 200, where });
}

/** Undefined for a row that is out of date, that only a later release can read, or that a block hides. */
export async function lobbyAt(services: Services, row: Listed, playerId?: string): Promise<Snapshot | undefined> {
  const match = await findMatch(services, matchIdOf(row)).catch(ignoring(unknownVersion));
  if (match?.phase !== 'waiting') return undefined;
  return playerId && (await blockRefusal(services, match, playerId)) ? undefined : { match };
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
