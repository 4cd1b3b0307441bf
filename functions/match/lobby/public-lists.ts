import { mergeDescending } from '../../platform/merge.ts';
import { ignoring, unknownVersion } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Listed } from '../../platform/table.ts';
import type { Condition } from '../../store/store.ts';
import { isOver } from '../ballot/ballot.ts';
import { IN_PLAY } from '../ballot/ballot-store.ts';
import { hasUnheldSeat } from '../ballot/held-seats.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { storedSnapshotOf } from '../play/settle.ts';
import { findMatch, LOBBIES, matchIdOf } from '../record/match.ts';
import { relistFormat2Lobbies } from '../record/upgrades.ts';
import { blockRefusal } from './blocks.ts';

/** Who reads a list, and the game that they ask for, if they name one. */
interface Reader {
  playerId?: string;
  game?: string;
}

interface PublicList {
  /** For its cursors. */
  name: string;
  rows(services: Services, after: string | undefined, reader: Reader): AsyncGenerator<Listed>;
  /** Undefined for a row that the reader is not shown. */
  at(services: Services, row: Listed, reader: Reader): Promise<Snapshot | undefined>;
}

export const PUBLIC_LISTS: Record<'waiting' | 'active' | 'vacant', PublicList> = {
  waiting: { name: 'lobby', rows: listLobbies, at: lobbyAt },
  active: { name: 'in-play', rows: listInPlay, at: inPlayAt },
  vacant: { name: 'vacant', rows: listVacant, at: vacancyAt },
};

/** The public matches that have a free seat, newest first. */
async function* listLobbies(
  services: Needs<'table' | 'ttlCache'>,
  after: string | undefined,
  { game }: Reader,
): AsyncGenerator<Listed> {
  // This runs repeatedly, because during a deploy the previous release may still store lobbies on the old list.
  await services.ttlCache.get('relisted', () => relistFormat2Lobbies(services).then(() => true));
  const where: Condition<Listed>[] = game === undefined ? [] : [['game', '=', game]];
  yield* services.table.listed(LOBBIES, { after, descending: true, pageSize: 200, where });
}

/** Undefined for a row that is out of date, that only a later release can read, or that a block hides. */
async function lobbyAt(services: Services, row: Listed, { playerId }: Reader): Promise<Snapshot | undefined> {
  const match = await findMatch(services, matchIdOf(row)).catch(ignoring(unknownVersion));
  if (!match || !hasUnheldSeat({ match })) return undefined;
  return playerId && (await blockRefusal(services, match, playerId)) ? undefined : { match };
}

/** Newest first. */
function listVacant({ table }: Needs<'table'>, after?: string): AsyncGenerator<Listed> {
  return table.listed(IN_PLAY.vacant, { after, descending: true, pageSize: 200 });
}

/** Newest first, with a vacant seat or without. */
function listInPlay({ table }: Needs<'table'>, after?: string): AsyncGenerator<Listed> {
  const lists = [IN_PLAY.full, IN_PLAY.vacant].map((list) =>
    table.listed(list, { after, descending: true, pageSize: 200 }),
  );
  return mergeDescending(lists, ({ listKey }) => listKey);
}

/** Undefined for a row that is out of date or of another game, or whose match this release cannot read. */
async function inPlayAt(services: Services, row: Listed, { game }: Reader): Promise<Snapshot | undefined> {
  const found = await findMatch(services, matchIdOf(row)).catch(ignoring(unknownVersion));
  if (!found || (game ?? found.game) !== found.game) return undefined;
  const snapshot = await storedSnapshotOf(services, found);
  const { match, ballot, last } = snapshot;
  return last && ballot && !isOver(ballot) && services.games.find(match.game, match.rulesVersion)
    ? snapshot
    : undefined;
}

/** Like `inPlayAt`, and also undefined if no vacant seat is left that is not held, or a block hides the match. */
async function vacancyAt(services: Services, row: Listed, { game, playerId }: Reader): Promise<Snapshot | undefined> {
  const snapshot = await inPlayAt(services, row, { game });
  if (!snapshot || !hasUnheldSeat(snapshot)) return undefined;
  return playerId && (await blockRefusal(services, snapshot.match, playerId)) ? undefined : snapshot;
}
