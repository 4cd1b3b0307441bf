import { computed } from '@preact/signals';
import type { Match, TurnsealError } from 'turnseal/client';
import { accountRecords } from './account-records.ts';
import { client } from './session.ts';

// What this browser knows of the player's edits to their moves. An edit is unconfirmed until the server answers, and
// is then confirmed or refused. Until that answer it may or may not count, since only the reply may have been lost.

export interface MoveEdit {
  matchId: string;
  turn: number;
  /** Null withdraws the move. */
  move: unknown;
  ready: boolean;
  /** Set when the edit is made, so that a late retry cannot overwrite a newer edit from another device. */
  revision: number;
}

export interface RefusedEdit extends MoveEdit {
  code: TurnsealError['code'];
  reason: string;
}

/** Oldest first. They are kept for a player who is signed out, and sent when that player signs in again. */
export const unconfirmedEdits = accountRecords<MoveEdit>('unsent', { outlastsSession: true });

/** The last edit that the server accepted in each match. A tab's view of that match may not include it yet. */
export const confirmedEdits = accountRecords<MoveEdit>('confirmed');

export const lastConfirmedEdit = computed(() => confirmedEdits.value.at(-1));

/** The last edit that the server refused in each match, until the player has corrected it or moved on. */
export const refusedEdits = accountRecords<RefusedEdit>('notices');

// A move may take 32 KB, and local storage holds about 5 MB.
const MAX_CONFIRMED = 50;
const MAX_UNCONFIRMED_PER_TURN = 10;

export function isSameTurn(one: MoveEdit, other: MoveEdit): boolean {
  return one.matchId === other.matchId && one.turn === other.turn;
}

/** Those of `edits` that are for the match's open turn, and newer than what the match shows. */
export function editsAfter({ id, turn, you }: Match, edits: MoveEdit[]): MoveEdit[] {
  return edits.filter((edit) => edit.matchId === id && edit.turn === turn && edit.revision > (you?.revision ?? -1));
}

/** Returns the new edit's revision. */
export function addEdit(match: Match, move: unknown, ready: boolean): number {
  const earlier = [match.you, ...editsAfter(match, [...confirmedEdits.value, ...unconfirmedEdits.value])];
  const revision = Math.max(client.now(), ...earlier.map((edit) => (edit?.revision ?? 0) + 1));
  const edit = { matchId: match.id, turn: match.turn, move, ready, revision };
  const edits = [...unconfirmedEdits.value, edit];
  const oldest = edits.filter((other) => isSameTurn(other, edit)).slice(0, -MAX_UNCONFIRMED_PER_TURN);
  unconfirmedEdits.value = edits.filter((other) => !oldest.includes(other));
  refusedEdits.value = refusedEdits.value.filter(({ matchId, turn }) => matchId !== match.id || turn === match.turn);
  return revision;
}

export function confirmEdit(edit: MoveEdit): void {
  const isSettled = (other: MoveEdit): boolean => isSameTurn(other, edit) && other.revision <= edit.revision;
  // A retry from an earlier turn may be answered after a move in a later one.
  const isLatest = !confirmedEdits.value.some(({ matchId, turn }) => matchId === edit.matchId && turn > edit.turn);
  if (isLatest) confirmedEdits.value = withLatest(confirmedEdits.value, edit).slice(-MAX_CONFIRMED);
  refusedEdits.value = refusedEdits.value.filter((other) => !isSettled(other));
  unconfirmedEdits.value = unconfirmedEdits.value.filter((other) => !isSettled(other));
}

/** An illegal move says nothing of the edits before it, so they stay to be sent. Any other refusal covers them too. */
export function refuseEdit(edit: RefusedEdit): void {
  const isSettled = (other: MoveEdit): boolean =>
    isSameTurn(other, edit) &&
    (edit.code === 'illegal-move' ? other.revision === edit.revision : other.revision <= edit.revision);
  refusedEdits.value = withLatest(refusedEdits.value, edit);
  unconfirmedEdits.value = unconfirmedEdits.value.filter((other) => !isSettled(other));
}

export function forgetRefusal(matchId: string): void {
  refusedEdits.value = refusedEdits.value.filter((edit) => edit.matchId !== matchId);
}

/** For a seat that has gone to someone else. It also stops any edit that is still being sent. */
export function forgetEdits(matchId: string): void {
  const isOther = (edit: MoveEdit): boolean => edit.matchId !== matchId;
  for (const edits of [unconfirmedEdits, confirmedEdits]) {
    if (!edits.value.every(isOther)) edits.value = edits.value.filter(isOther);
  }
  if (!refusedEdits.value.every(isOther)) forgetRefusal(matchId);
}

function withLatest<Edit extends MoveEdit>(edits: Edit[], latest: Edit): Edit[] {
  return [...edits.filter(({ matchId }) => matchId !== latest.matchId), latest];
}
