import type { Game, Seat } from './game.ts';
import { eventsSeenBy } from './secrecy.ts';
import { RulesFault } from './soundness.ts';
import type { PlayedTurn } from './turn.ts';

/** The turn's report for one reader, made from what they may see. Undefined if the game has no `report`. */
export function reportOf(
  game: Game,
  turn: Pick<PlayedTurn, 'state' | 'events'>,
  seat: Seat | null,
  nameOf: (seat: Seat) => string,
): string | undefined {
  if (!game.report) return undefined;
  const text: unknown = game.report(game.view(turn.state, seat), eventsSeenBy(game, turn, seat), seat, nameOf);
  if (typeof text === 'string') return text;
  throw new RulesFault('report must give text');
}
