import { DAY, SECOND } from '../../platform/clock.ts';
import { collect } from '../../platform/collect.ts';
import { ignoring, unavailable } from '../../platform/problem.ts';
import type { Needs } from '../../platform/services.ts';
import { playerPartition } from '../../players/players.ts';
import type { Item } from '../../store/store.ts';

// For support: the moves that arrived and were refused. A turn keeps only the latest for each way and reason, so that
// a client which retries without end stores no more.

export interface RefusedMove {
  matchId: string;
  turn: number;
  at: number;
  way: 'api' | 'mail';
  /** An error's code, or the reason of a mail's receipt. */
  reason: string;
}

export const REFUSED_MOVE_PREFIX = 'refused-move#';

const LIFE = 30 * DAY;

/** It ignores an outage, because the refusal must still reach the player. */
export async function recordRefusedMove(
  { table, clock }: Needs<'table' | 'clock'>,
  playerId: string,
  refused: RefusedMove,
): Promise<void> {
  const { matchId, turn, way, reason } = refused;
  const key = { pk: playerPartition(playerId), sk: `${REFUSED_MOVE_PREFIX}${matchId}#${turn}#${way}#${reason}` };
  const ttl = Math.ceil((clock.now() + LIFE) / SECOND);
  await table.put({ ...key, ...refused, ttl }, []).catch(ignoring(unavailable));
}

export function refusedMovesOf(
  { table }: Needs<'table'>,
  playerId: string,
  matchId: string,
  turn: number,
): Promise<RefusedMove[]> {
  const prefix = `${REFUSED_MOVE_PREFIX}${matchId}#${turn}#`;
  return collect(table.items<Item & RefusedMove>(playerPartition(playerId), prefix));
}
