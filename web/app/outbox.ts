import { batch, effect, signal, untracked } from '@preact/signals';
import { TurnsealError } from 'turnseal/client';
import { isConnectionLost } from './connection.ts';
import { handleError } from './errors.ts';
import { confirmEdit, isSameTurn, type MoveEdit, refuseEdit, unconfirmedEdits } from './move-edits.ts';
import { client } from './session.ts';

// Sends the latest unconfirmed edit of each turn, and retries until the server answers, on any screen.

const RETRY_MS = 3000;

const inFlight = new Map<string, AbortController>();

/** The ids of the edits whose request has failed, or has gone unanswered for a while. */
const overdueIds = signal<string[]>([]);

const idOf = ({ matchId, turn, revision }: MoveEdit): string => `${matchId} ${turn} ${revision}`;

export function isOverdue(edit: MoveEdit): boolean {
  return isConnectionLost.value || overdueIds.value.includes(idOf(edit));
}

function markOverdue(id: string): void {
  overdueIds.value = unconfirmedEdits.value
    .map(idOf)
    .filter((other) => other === id || overdueIds.value.includes(other));
}

export function startOutbox(): void {
  // After a sign-in, this effect may run before the one that gives the client its token, so it waits for that.
  effect(() => void (unconfirmedEdits.value && queueMicrotask(sendAll)));
  // Retry as soon as the connection returns, without waiting for the timer.
  effect(() => {
    if (!isConnectionLost.value) untracked(sendAll);
  });
}

function sendAll(): void {
  const edits = unconfirmedEdits.value;
  const latest = edits.filter((edit) => edit === edits.findLast((other) => isSameTurn(other, edit)));
  for (const [id, controller] of inFlight) if (!latest.some((edit) => idOf(edit) === id)) controller.abort();
  for (const edit of latest) if (!inFlight.has(idOf(edit))) void send(edit);
}

async function send(edit: MoveEdit): Promise<void> {
  const id = idOf(edit);
  const controller = new AbortController();
  const slowTimer = setTimeout(markOverdue, RETRY_MS / 2, id);
  inFlight.set(id, controller);
  try {
    const move = await requestEdit(edit, controller.signal);
    batch(() => confirmEdit({ ...edit, move }));
  } catch (error) {
    if (controller.signal.aborted || !(error instanceof TurnsealError)) return;
    const reason = handleError(error);
    if (isPermanentFailure(error)) return batch(() => refuseEdit({ ...edit, code: error.code, reason }));
    markOverdue(id);
    await new Promise((resolve) => setTimeout(resolve, 1000 * (error.retryAfterSeconds ?? 0)));
  } finally {
    clearTimeout(slowTimer);
    inFlight.delete(id);
    if (unconfirmedEdits.value.length > 0) setTimeout(sendAll, RETRY_MS);
  }
}

/** Returns the move as the server stored it, with its defaults filled in. */
async function requestEdit(edit: MoveEdit, signal: AbortSignal): Promise<unknown> {
  const { matchId: id, turn: n, move, ready, revision } = edit;
  const [route, path] = ['/v1/matches/{id}/turns/{n}/move', { id, n }] as const;
  if (move !== null)
    return (await client.put(route, { params: { path }, body: { move, ready, revision }, signal })).move;
  await client.delete(route, { params: { path, query: { revision } }, signal });
  return null;
}

/** A 401 is not permanent: the edit stays in the outbox until its player signs in again. */
function isPermanentFailure({ status }: TurnsealError): boolean {
  return status >= 400 && status < 500 && ![401, 408, 429].includes(status);
}
