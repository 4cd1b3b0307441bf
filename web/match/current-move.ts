import type { Match } from 'turnseal/client';
import { isConnectionLost } from '../app/connection.ts';
import { lastDeliveredEdit, type MoveEdit, sendEdit, unsentEdits } from '../app/outbox.ts';
import { myPlayerId } from '../app/session.ts';

export interface CurrentMove {
  move: unknown;
  ready: boolean;
  /** Set until the server confirms the edit. `serverMove` is the move that counts in the meantime. */
  unsent?: { serverMove: unknown; hasFailed: boolean };
  /** Null withdraws the move. */
  send(move: unknown, ready: boolean): void;
}

/** The player's move in the open turn. An edit shows optimistically, until it is rejected or superseded. */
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
