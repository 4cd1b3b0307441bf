import { effect, signal, untracked } from '@preact/signals';
import { type Match, TurnsealError } from 'turnseal/client';
import { isCutOff } from './connection.ts';
import { explain } from './failures.ts';
import { tell } from './notices.ts';
import { matchHref } from './router.ts';
import { client, myId } from './session.ts';
import { storedSignal } from './stored-signal.ts';

// Edits of moves wait here until the server has them, whatever the screen, and across reloads.

export interface Edit {
  playerId: string;
  matchId: string;
  turn: number;
  /** Null withdraws the move. */
  move: unknown;
  ready: boolean;
  /** Fixed when it is made, so that sending it late cannot undo a newer edit from another device. */
  revision: number;
  hasFailed?: boolean;
}

/** The latest for each turn of each match. */
export const unsent = storedSignal<Edit[]>('unsent', []);

/** The last that the server took, which a view of its match may not show yet. */
export const delivered = signal<Edit>();

const PAUSE = 3000;

const underWay = new Map<string, AbortController>();

const slotOf = ({ playerId, matchId, turn }: Edit): string => `${playerId} ${matchId} ${turn}`;
const idOf = (edit: Edit): string => `${slotOf(edit)} ${edit.revision}`;

export function sendEdit({ id: matchId, turn, you }: Match, move: unknown, ready: boolean): void {
  const earlier = [you, delivered.value, ...unsent.value].map((edit) => edit?.revision ?? 0);
  const revision = Math.max(client.now(), ...earlier.map((used) => used + 1));
  const edit = { playerId: myId.value ?? '', matchId, turn, move, ready, revision };
  unsent.value = [...unsent.value.filter((other) => slotOf(other) !== slotOf(edit)), edit];
}

export function startOutbox(): void {
  effect(sendAll);
  // Retry as soon as the connection returns, without waiting for the timer.
  effect(() => {
    if (!isCutOff.value) untracked(sendAll);
  });
}

function sendAll(): void {
  const mine = unsent.value.filter(({ playerId }) => playerId === myId.value);
  for (const [id, stopper] of underWay) if (!mine.some((edit) => idOf(edit) === id)) stopper.abort();
  for (const edit of mine) if (!underWay.has(idOf(edit))) void send(edit);
}

async function send(edit: Edit): Promise<void> {
  const id = idOf(edit);
  const stopper = new AbortController();
  function replace(...next: Edit[]): void {
    unsent.value = unsent.value.flatMap((old) => (idOf(old) === id ? next : old));
  }
  const doubt = setTimeout(() => replace({ ...edit, hasFailed: true }), PAUSE / 2);
  underWay.set(id, stopper);
  try {
    await store(edit, stopper.signal);
    delivered.value = edit;
    replace();
  } catch (error) {
    if (stopper.signal.aborted || !(error instanceof TurnsealError)) return;
    const reason = explain(error);
    if (isRefusal(error)) {
      const what = edit.move === null ? 'withdrawal' : 'move';
      const link = { label: 'Open the match', href: matchHref(edit.matchId) };
      tell({ text: `Your ${what} in turn ${edit.turn} did not count. ${reason}`, link });
      replace();
    } else {
      replace({ ...edit, hasFailed: true });
      await new Promise((resolve) => setTimeout(resolve, 1000 * (error.retryAfterSeconds ?? 0)));
    }
  } finally {
    clearTimeout(doubt);
    underWay.delete(id);
    if (unsent.value.length > 0) setTimeout(sendAll, PAUSE);
  }
}

function store({ matchId: id, turn: n, move, ready, revision }: Edit, signal: AbortSignal): Promise<unknown> {
  const [route, path] = ['/v1/matches/{id}/turns/{n}/move', { id, n }] as const;
  return move === null
    ? client.delete(route, { params: { path, query: { revision } }, signal })
    : client.put(route, { params: { path }, body: { move, ready, revision }, signal });
}

/** An edit that meets an ended session waits for its player to sign in again. */
function isRefusal({ status }: TurnsealError): boolean {
  return status >= 400 && status < 500 && ![401, 408, 429].includes(status);
}
