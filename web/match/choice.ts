import type { Match } from 'turnseal/client';
import { isCutOff } from '../app/connection.ts';
import type { Edit } from '../app/outbox.ts';
import { delivered, sendEdit, unsent } from '../app/outbox.ts';
import { myId } from '../app/session.ts';

export interface Choice {
  move: unknown;
  ready: boolean;
  /** Set while the server lacks the choice. `counted` is the move that it has. */
  unsent?: { counted: unknown; hasFailed: boolean };
  /** Null withdraws the move. */
  send(move: unknown, ready: boolean): void;
}

/** The player's move in the open turn. An edit shows at once, and gives way if it is refused or another device outdoes it. */
export function useChoice(match: Match): Choice {
  const { id, turn, you } = match;
  const isCurrent = (edit: Edit | undefined): boolean =>
    edit?.matchId === id && edit.turn === turn && edit.playerId === myId.value && edit.revision >= (you?.revision ?? 0);
  const stored = isCurrent(delivered.value) ? delivered.value : you;
  const waiting = unsent.value.find(isCurrent);
  const { move = null, ready = false } = waiting ?? stored ?? {};
  return {
    move,
    ready,
    unsent: waiting && { counted: stored?.move ?? null, hasFailed: waiting.hasFailed ?? isCutOff.value },
    send: (next, isReady) => sendEdit(match, next, isReady),
  };
}
