import type { Seat } from '../../../core/engine/game.ts';
import { isBot, type Match } from './match.ts';

/** Who has each seat, by their real ids. A lobby's empty seats are left out, and those of a started match have no id. */
export function lineupOf(match: Match): { seat: Seat; playerId: string | null; bot: boolean }[] {
  const seats = Array.from({ length: match.seats }, (_, seat) => ({
    seat,
    playerId: match.playerIds[seat] || null,
    bot: isBot(match, seat),
  }));
  return seats.filter(({ seat, bot }) => bot || seat < match.playerIds.length);
}
