import { useMemo, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { addEdit, confirmedEdits, editsAfter, unconfirmedEdits } from '../app/move-edits.ts';
import { isOverdue } from '../app/outbox.ts';
import { toast } from '../app/toast.ts';
import type { TypedMove } from '../boards/kit/board.ts';
import { mayMove } from '../summary/match-status.ts';

interface Choice {
  /** Null for no move. */
  move: unknown;
  ready: boolean;
}

/** The player's move in the open turn, in the three states that it can be in. */
export interface CurrentMove {
  /** What the server has said that it holds. */
  confirmed: Choice;
  /** Edits that were sent and not answered, oldest first. Any of them may count, or none. */
  inFlight: Choice[];
  /** True once an answer is so late that the player must be told. */
  isInDoubt: boolean;
  /** The last edit in flight, or else the confirmed move. Boards draw this. */
  latest: Choice;
  /** What a form holds that has not been sent, or was refused. It never counts. */
  typed?: TypedMove;
  /** Null withdraws the move. */
  send(move: unknown, ready: boolean): void;
  /** Undefined discards what was typed. */
  setTyped(typed: TypedMove | undefined): void;
}

/** The match with the player's last confirmed edit, which this tab's updates may not include yet. */
export function useConfirmedMatch(match: Match): Match {
  const [edit] = mayMove(match) ? editsAfter(match, confirmedEdits.value) : [];
  return useMemo(() => {
    const { you } = match;
    if (!edit || !you) return match;
    const { move, ready, revision } = edit;
    const players = match.players.map((player) => (player.seat === you.seat ? { ...player, ready } : player));
    return { ...match, players, you: { ...you, move, ready, revision } };
  }, [match, edit]);
}

/** Takes a match from `useConfirmedMatch`. Undefined if the player has no move to make. */
export function useCurrentMove(match: Match): CurrentMove | undefined {
  const { turn, you } = match;
  const [form, setForm] = useState<{ turn: number; typed: TypedMove; sentAs?: number }>();
  if (!you || !mayMove(match)) return undefined;

  const inFlight = editsAfter(match, unconfirmedEdits.value);
  const { sentAs = Infinity } = form ?? {};
  const isSent = (you.revision ?? -1) >= sentAs || inFlight.some(({ revision }) => revision === sentAs);
  const typed = form?.turn === turn && !isSent ? form.typed : undefined;
  return {
    confirmed: you,
    inFlight,
    isInDoubt: inFlight.some(isOverdue),
    latest: inFlight.at(-1) ?? you,
    typed,
    send(move, ready) {
      const bytes = new Blob([JSON.stringify(move)]).size;
      if (bytes > match.moveBytes) return toast(describeExcess(bytes, match.moveBytes));
      const revision = addEdit(match, move, ready);
      if (typed) setForm(move === null ? undefined : { turn, typed, sentAs: revision });
    },
    setTyped: (next) => setForm(next && { turn, typed: next }),
  };
}

function describeExcess(bytes: number, most: number): string {
  return `Not sent: that move is too large. It takes ${bytes.toLocaleString('en')} bytes, and the most is ${most.toLocaleString('en')}.`;
}
