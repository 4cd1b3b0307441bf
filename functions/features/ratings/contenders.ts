import type { Seat } from '../../../core/engine/game.ts';
import { holdersOf } from '../../match/record/current.ts';
import type { Match } from '../../match/record/match.ts';

/** Someone whose rating a match may change. */
export interface Contender {
  playerId: string;
  seat: Seat;
  /** A `starter` had the seat first and has it still. A `former` one had it first, and a `substitute` has it now. */
  role: 'starter' | 'former' | 'substitute';
  /** Their place among the seat's holders, from 0. */
  place: number;
}

/** The first and the last holder of each seat. Those in between neither gain nor lose. */
export function contendersOf(match: Match): Contender[] {
  return match.playerIds.flatMap((playerId, seat): Contender[] => {
    const [first, ...later] = holdersOf(match, seat);
    if (!first) return [];
    if (later.length === 0) return [{ playerId, seat, role: 'starter', place: 0 }];
    return [
      { playerId: first.playerId, seat, role: 'former', place: 0 },
      { playerId, seat, role: 'substitute', place: later.length },
    ];
  });
}
