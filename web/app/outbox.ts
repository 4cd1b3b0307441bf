import { effect, signal, untracked } from '@preact/signals';
import { type Match, TurnsealError } from 'turnseal/client';
import { isConnectionLost } from './connection.ts';
import { handleError } from './errors.ts';
import { matchHref } from './router.ts';
import { addNotice } from './saved-notices.ts';
import { client, myPlayerId } from './session.ts';
import { storedSignal } from './stored-signal.ts';

// An outbox for moves. Each edit is saved here and retried until the server has it, on any screen and across reloads.

export interface MoveEdit {
  playerId: string;
  matchId: string;
  turn: number;
  /** Null withdraws the move. */
  move: unknown;
  ready: boolean;
  /** Set when the edit is made, so that a late retry cannot overwrite a newer edit from another device. */
  revision: number;
  hasFailed?: boolean;
}

/** Edits that the server has not confirmed. Only the latest is kept for each player, match and turn. */
export const unsentEdits = storedSignal<MoveEdit[]>('unsent', []);

/** The last edit that the server accepted. The loaded match may not include it yet. */
export const lastDeliveredEdit = signal<MoveEdit>();

const RETRY_MS = 3000;

const inFlight = new Map<string, AbortController>();

const turnKeyOf = ({ playerId, matchId, turn }: MoveEdit): string => `${playerId} ${matchId} ${turn}`;
const idOf = (edit: MoveEdit): string => `${turnKeyOf(edit)} ${edit.revision}`;

export function sendEdit({ id: matchId, turn, you }: Match, move: unknown, ready: boolean): void {
  const earlier = [you, lastDeliveredEdit.value, ...unsentEdits.value].map((edit) => edit?.revision ?? 0);
  const revision = Math.max(client.now(), ...earlier.map((used) => used + 1));
  const edit = { playerId: myPlayerId.value ?? '', matchId, turn, move, ready, revision };
  unsentEdits.value = [...unsentEdits.value.filter((other) => turnKeyOf(other) !== turnKeyOf(edit)), edit];
}

export function startOutbox(): void {
  effect(sendAll);
  // Retry as soon as the connection returns, without waiting for the timer.
  effect(() => {
    if (!isConnectionLost.value) untracked(sendAll);
  });
}

function sendAll(): void {
  const mine = unsentEdits.value.filter(({ playerId }) => playerId === myPlayerId.value);
  for (const [id, controller] of inFlight) if (!mine.some((edit) => idOf(edit) === id)) controller.abort();
  for (const edit of mine) if (!inFlight.has(idOf(edit))) void send(edit);
}

async function send(edit: MoveEdit): Promise<void> {
  const id = idOf(edit);
  const controller = new AbortController();
  function replace(...next: MoveEdit[]): void {
    unsentEdits.value = unsentEdits.value.flatMap((old) => (idOf(old) === id ? next : old));
  }
  const slowTimer = setTimeout(() => replace({ ...edit, hasFailed: true }), RETRY_MS / 2);
  inFlight.set(id, controller);
  try {
    await requestEdit(edit, controller.signal);
    lastDeliveredEdit.value = edit;
    replace();
  } catch (error) {
    if (controller.signal.aborted || !(error instanceof TurnsealError)) return;
    const reason = handleError(error);
    if (isPermanentFailure(error)) {
      const what = edit.move === null ? 'withdrawal' : 'move';
      const link = { label: 'Open the match', href: matchHref(edit.matchId) };
      addNotice({ text: `Your ${what} in turn ${edit.turn} did not count. ${reason}`, link });
      replace();
    } else {
      replace({ ...edit, hasFailed: true });
      await new Promise((resolve) => setTimeout(resolve, 1000 * (error.retryAfterSeconds ?? 0)));
    }
  } finally {
    clearTimeout(slowTimer);
    inFlight.delete(id);
    if (unsentEdits.value.length > 0) setTimeout(sendAll, RETRY_MS);
  }
}

function requestEdit({ matchId: id, turn: n, move, ready, revision }: MoveEdit, signal: AbortSignal): Promise<unknown> {
  const [route, path] = ['/v1/matches/{id}/turns/{n}/move', { id, n }] as const;
  return move === null
    ? client.delete(route, { params: { path, query: { revision } }, signal })
    : client.put(route, { params: { path }, body: { move, ready, revision }, signal });
}

/** A 401 is not permanent: the edit stays in the outbox until its player signs in again. */
function isPermanentFailure({ status }: TurnsealError): boolean {
  return status >= 400 && status < 500 && ![401, 408, 429].includes(status);
}
