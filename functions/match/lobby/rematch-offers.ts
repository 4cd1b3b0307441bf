import pLimit from 'p-limit';
import { SECOND } from '../../platform/clock.ts';
import { sortable } from '../../platform/ids.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import { findPlayer, playerPartition } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';
import type { Snapshot } from '../ballot/snapshot.ts';
import { snapshotOf } from '../play/settle.ts';
import { findMatch, type Match } from '../record/match.ts';
import { blockRefusal } from './blocks.ts';

/** Links a player to a rematch that they may join. The lobby decides whether the offer still stands. */
export interface Offer extends Item {
  matchId: string;
}

export const OFFER_PREFIX = 'offer#';

const CONCURRENCY = 16;

/** Offers a seat to each player of the earlier match who still has an account. Idempotent. */
export async function offerRematch(services: Needs<'table' | 'ttlCache'>, lobby: Match): Promise<void> {
  const { id, createdAt, expiresAt, reservedFor = [], playerIds } = lobby;
  const offer = { sk: `${OFFER_PREFIX}${sortable(createdAt)}#${id}`, matchId: id, ttl: Math.ceil(expiresAt / SECOND) };
  await pLimit(CONCURRENCY).map(reservedFor, async (playerId) => {
    if (playerIds.includes(playerId) || !(await findPlayer(services, playerId))) return;
    await services.table.create<Offer>({ ...offer, pk: playerPartition(playerId) });
  });
}

/** Newest first. */
export function offersTo({ table }: Needs<'table'>, playerId: string, range: Range): AsyncGenerator<Offer> {
  return table.items<Offer>(playerPartition(playerId), OFFER_PREFIX, { ...range, descending: true });
}

/** The offer's lobby, if the player can still take a seat in it, and has not already taken or left one. */
export async function offeredMatch(services: Services, playerId: string, offer: Offer): Promise<Match | undefined> {
  const match = await findMatch(services, offer.matchId);
  if (match?.phase !== 'waiting') return undefined;
  const { playerIds, kicked, leavers = [] } = match;
  if ([...playerIds, ...kicked, ...leavers].includes(playerId)) return undefined;
  return (await blockRefusal(services, match, playerId)) ? undefined : match;
}

/** Like `offeredMatch`, after doing any overdue work. */
export async function offeredLobby(services: Services, playerId: string, offer: Offer): Promise<Snapshot | undefined> {
  const match = await offeredMatch(services, playerId, offer);
  return match && snapshotOf(services, match);
}
