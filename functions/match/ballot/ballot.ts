import type { Seat } from '../../../core/engine/game.ts';
import type { Trigger } from '../../../core/engine/record.ts';
import type { Followable } from '../../platform/sockets.ts';
import type { Vacation } from '../../players/vacations.ts';
import type { Item } from '../../store/store.ts';
import type { Receipt } from '../record/turns.ts';

/** A seat's last edit. With no `move` it is the tombstone of a withdrawal, or `UNTOUCHED`. */
export interface SealedMove {
  rev: number;
  at?: number;
  /** As JSON. */
  move?: string;
  /** Seconds past its free time at which the seat got ready. */
  drawn?: number;
  /** The draft of a seat that the turn does not wait for. Any other draft shows by its seat being awaited. */
  draft?: true;
}

/** The latest vacation of a seat's player in this turn. */
interface SeatVacation extends Vacation {
  /** How much later the seat's free time ends for it. */
  extra: number;
  /** What `extra` was before this vacation. */
  before: number;
  /** How many they have begun in this turn. */
  count: number;
}

export const UNTOUCHED: SealedMove = { rev: -1 };

/** A submission, or with no `move` a withdrawal. */
export interface Edit {
  turn: number;
  seat: Seat;
  sealed: SealedMove & { at: number };
  ready: boolean;
}

export const VOTE_KINDS = ['pause', 'resume', 'extend', 'draw'] as const;
export type VoteKind = (typeof VOTE_KINDS)[number];

export interface Vote {
  kind: VoteKind;
  seat: Seat;
  seconds?: number;
}

/** The notices that need nothing but their type. */
export type PlainNoticeType =
  | 'turn.opened'
  | 'turn.reminder'
  | 'turn.extended'
  | 'match.paused'
  | 'match.resumed'
  | 'match.finished'
  | 'match.cancelled';

export type NoticeTask =
  | { type: PlainNoticeType }
  /** Of the notices that share `once`, a channel gets only the first. */
  | { type: 'vote.called'; vote: Vote; once?: string }
  | { type: 'rematch.offered'; rematchId: string };

/** Work that must follow a change to a ballot. Some feature must have a handler for each type. */
export type Task = NoticeTask | { type: 'ratings' } | { type: 'result' };

/** A task as it is stored, by the same write that caused it, so that no crash can lose it. */
export type OutboxTask<Type extends Task['type'] = Task['type']> = Task & {
  type: Type;
  /** Unique within the match, and the same on every attempt. */
  id: string;
  at: number;
};

interface Retry {
  failures: number;
  at: number;
}

/**
 * The one item of a started match that changes. Every move pays for its whole size, so what is rarely
 * needed is absent. The functions of this folder return a new ballot, or the very same one for no change.
 */
export interface Ballot extends Item, Followable {
  /** Raised by every write. */
  version: number;
  /** Once finished, the last turn played. */
  turn: number;
  phase: 'open' | 'closed' | 'finished' | 'aborted';
  /** When it started, if anyone may watch. */
  publicSince?: number;
  /** When the free time ends; while paused, if the pause runs out. `turnDeadline` gives what players see. */
  deadline: number;
  /** The seconds that each mover's bank held as the turn opened. A secret turn has none. */
  banks?: Record<Seat, number>;
  leaves?: Record<Seat, SeatVacation>;
  /** The free time is over, and the turn waits for a bank or a vacation. */
  overtime?: true;
  /** An entry for each human who may move in this turn. */
  moves: Record<Seat, SealedMove>;
  /** The seats that the turn waits for. */
  awaited: Seat[];
  /** Who moves in this turn is a secret, so it runs to its deadline and counts no miss. */
  secret?: true;
  /** How many turns in a row have awaited nobody, this one included. */
  unattended?: number;
  resigned?: Seat[];
  closing?: { trigger: Trigger; at: number; deadline?: number };
  /** The rules threw on this closed turn. */
  stall?: Retry;

  votes?: Vote[];
  /** `until` is when the pause ends by itself. */
  pause?: { since: number; until: number };
  /** Over the whole match. */
  pausedFor?: number;
  /** In this turn: each deadline that was extended, and by how much. */
  extensions?: { deadline: number; seconds: number }[];

  /** Whether anyone may want notifications of this turn. */
  notify?: boolean;
  /** How long before the deadline to remind, until that is done. */
  remindBefore?: number;
  /** The outbox. The ballot stays due until it is empty. */
  owed?: OutboxTask[];
  owedRetry?: Retry;

  /** In a large match: how many tenths of this turn's movers were ready when followers were last told. */
  tenthsTold?: number;
  /** The last rematch that its players were told of. */
  rematchOffered?: string;
  /** By seat, once a rated match has been counted. */
  ratingChanges?: number[];
  endedAt?: number;
  deleteAt?: number;
}

export function lastResolved({ phase, turn }: Ballot): number {
  return phase === 'finished' ? turn : turn - 1;
}

export function isOver({ phase }: Ballot): boolean {
  return phase === 'finished' || phase === 'aborted';
}

export function isReady(ballot: Ballot, seat: Seat): boolean {
  const sealed = ballot.moves[seat];
  return sealed?.move !== undefined && !sealed.draft && !ballot.awaited.includes(seat);
}

export function sealedMoves(ballot: Ballot): Map<Seat, unknown> {
  const entries = Object.entries(ballot.moves);
  return new Map(entries.flatMap(([seat, { move }]) => (move === undefined ? [] : [[Number(seat), JSON.parse(move)]])));
}

export function receiptsOf(ballot: Ballot): Record<Seat, Receipt> {
  const receipts: Record<Seat, Receipt> = {};
  for (const [key, { rev, at, move }] of Object.entries(ballot.moves)) {
    const seat = Number(key);
    if (at === undefined) continue;
    receipts[seat] = { revision: rev, acceptedAt: at, ready: isReady(ballot, seat), withdrawn: move === undefined };
  }
  return receipts;
}
