import type { Game, Seat, Talk } from './game.ts';
import type { PlayedMove, PlayedTurn } from './turn.ts';

/** The name of the match's main chat room. */
export const MAIN_ROOM = 'all';

/** All that the rules let `viewer` see of a turn. */
export function turnSeenBy(
  game: Game,
  turn: PlayedTurn,
  viewer: Seat | null,
): Pick<PlayedTurn, 'moves' | 'events' | 'state'> {
  return {
    moves: movesSeenBy(game, turn, viewer),
    events: eventsSeenBy(game, turn, viewer),
    state: game.view(turn.state, viewer) ?? null,
  };
}

/** Players always see their own move. A secret turn lists no others: even a hidden move would show who moved. */
export function movesSeenBy(
  game: Game,
  { moves, state, wasSecret }: Pick<PlayedTurn, 'moves' | 'state' | 'wasSecret'>,
  viewer: Seat | null,
): PlayedMove[] {
  if (wasSecret) return moves.filter(({ seat }) => seat === viewer);
  return moves.map((played) =>
    game.viewMove && played.seat !== viewer
      ? { ...played, move: game.viewMove(played.move, played.seat, viewer, state) ?? null }
      : played,
  );
}

export function eventsSeenBy(
  game: Game,
  { events, state }: Pick<PlayedTurn, 'events' | 'state'>,
  viewer: Seat | null,
): unknown[] {
  if (!game.viewEvent) return [...events];
  return events.map((event) => game.viewEvent?.(event, viewer, state) ?? null).filter((event) => event !== null);
}

/** What a seat may do in the chat. It does not learn who else is in a room. */
export interface ChatAccess {
  rooms: { name: string; write: boolean }[];
  mayWhisper: boolean;
}

/** Without `talk`, every seat may write in the main room and whisper. */
export function chatAccessOf(talk: Talk | undefined, seat: Seat): ChatAccess {
  const everyRoom = { [MAIN_ROOM]: { read: [seat], write: [seat] }, ...talk?.rooms };
  const rooms = Object.entries(everyRoom)
    .filter(([, { read, write }]) => read.includes(seat) || write.includes(seat))
    .map(([name, { write }]) => ({ name, write: write.includes(seat) }));
  return { rooms, mayWhisper: talk?.whispers.includes(seat) ?? true };
}
