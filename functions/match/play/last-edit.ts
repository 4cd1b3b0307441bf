import type { Seat } from '../../../core/engine/game.ts';
import type { Needs } from '../../platform/services.ts';
import { type Ballot, receiptsOf } from '../ballot/ballot.ts';
import { sealedMoveOf } from '../ballot/large-moves.ts';
import type { Match } from '../record/match.ts';
import { loadTurn, type Receipt } from '../record/turns.ts';

/** The receipt of a seat's last edit in a turn, and its own move: the one that is sealed, or the one that was played. */
export async function lastEditOf(
  services: Needs<'table' | 'cache'>,
  { match, ballot }: { match: Match; ballot: Ballot },
  seat: Seat,
  turn: number,
): Promise<{ receipt: Receipt | undefined; move: unknown }> {
  if (turn >= ballot.turn && ballot.phase !== 'finished')
    return { receipt: receiptsOf(ballot)[seat], move: await sealedMoveOf(services, ballot, seat) };
  const { receipts, moves } = await loadTurn(services, match.id, turn);
  return {
    receipt: receipts[seat],
    move: moves.find((played) => played.seat === seat && played.source === 'player')?.move,
  };
}
