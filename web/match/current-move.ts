import type { Match } from 'turnseal/client';
import { isConnectionLost } from '../app/connection.ts';
import type { MoveEdit } from '../app/outbox.ts';
import { lastDeliveredEdit, sendEdit, unsentEdits } from '../app/outbox.ts';
import { myPlayerId } from '../app/session.ts';

export interface CurrentMove {
  move: unknown;
  ready: boolean;
  /** Set while the server lacks the choice. `counted` is the move that it has. */
  unsent?: { serverMove: unknown; hasFailed: boolean };
  /** Null withdraws the move. */
  send(move: unknown, ready: boolean): void;
}

/** The player's move in the open turn. An edit shows at once, and gives way if it is refused or another device outdoes it. */
export function useCurrentMove(match: Match): CurrentMove {
  const { id, turn, you } = match;
  const isCurrent = (edit: MoveEdit | undefined): boolean =>
    edit?.matchId === id &&
    edit.turn === turn &&
    edit.playerId === myPlayerId.value &&
    edit.revision >= (you?.revision ?? 0);
  const stored = isCurrent(lastDeliveredEdit.value) ? lastDeliveredEdit.value : you;
  const pending = unsentEdits.value.find(isCurrent);
  const { move = null, ready = false } = pending ?? stored ?? {};
  return {
    move,
    ready,
    unsent: pending && { serverMove: stored?.move ?? null, hasFailed: pending.hasFailed ?? isConnectionLost.value },
    send: (next, isReady) => sendEdit(match, next, isReady),
  };
}
