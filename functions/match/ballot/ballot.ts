import type { Seat } from '../../../core/engine/game.ts';
import type { Trigger } from '../../../core/engine/record.ts';
import type { Followable } from '../../platform/sockets.ts';
import type { Vacation } from '../../players/vacations.ts';
import type { Item } from '../../store/store.ts';
import type { Handover, Invitation } from '../record/match.ts';
import type { VoteKind } from '../record/settings.ts';
import type { Receipt } from '../record/turns.ts';

/** A seat's last edit. Without `move`, it is either the tombstone of a withdrawal or `UNTOUCHED`. */
export interface SealedMove {
  rev: number;
  at?: number;
  /** As JSON or, for a large move, the id of its item. Read it with `sealedMoveOf`. */
  move?: string | { id: string };
  /** Only for a move that came by mail: the mail's date. */
  writtenAt?: number;
  /** Seconds drawn from the time bank: how long after its free time the seat became ready. */
  drawn?: number;
  /** Marks a draft from a seat that the turn does not wait for. For other drafts, the seat stays in `awaited`. */
  draft?: true;
}

/** The latest vacation of a seat's player in this turn. */
export interface SeatVacation extends Vacation {
  /** The milliseconds that vacations add to the seat's free time. */
  extra: number;
  /** What `extra` was before this vacation. */
  before: number;
}

export const UNTOUCHED: SealedMove = { rev: -1 };

/** A submitted move, or a withdrawal if `sealed` has no `move`. */
export interface Edit {
  turn: number;
  seat: Seat;
  sealed: SealedMove & { at: number };
  /** The move itself, which `sealed` only names if it is large. */
  json?: string;
  ready: boolean;
  /** The session that sent it. A mail has none. */
  sessionId?: string;
}

/** Each seat's log of this turn: see edit-log.ts. It is a field of its own, since an update cannot add to a nested set. */
export type EditLogs = Partial<Record<`edits${Seat}`, Set<string>>>;

export interface Vote {
  kind: VoteKind;
  seat: Seat;
  seconds?: number;
}

/** The notices that need nothing but their type. */
type PlainNoticeType =
  | 'turn.opened'
  | 'turn.reminder'
  | 'turn.extended'
  | 'match.paused'
  | 'match.resumed'
  | 'match.finished'
  | 'match.cancelled';

export type NoticeTask =
  | { type: PlainNoticeType }
  /** `once` is a deduplication key: a channel gets only the first notice with a given key. */
  | { type: 'vote.called'; vote: Vote; once?: string }
  | { type: 'rematch.offered'; rematchId: string }
  | { type: 'seat.vacant'; seat: Seat; once?: string }
  /** `place` is the newcomer's among the seat's holders, from 0. */
  | { type: 'seat.taken'; seat: Seat; place: number }
  | { type: 'ruling.made'; rulingId: string };

/** Work that must follow a change to a ballot. Some feature must have a handler for each type. */
export type Task =
  | NoticeTask
  | { type: 'ratings' }
  | { type: 'result' }
  | { type: 'filing' }
  /** With `countedIn`, for those who abandoned the match in that turn. Without it, for everyone else, at the end. */
  | { type: 'attendance'; countedIn?: number };

/** A task in the outbox. The write that causes a task also stores it, so a crash cannot lose it. */
export type OutboxTask<Type extends Task['type'] = Task['type']> = Task & {
  type: Type;
  /** Unique within the match, and the same on every attempt. */
  id: string;
  at: number;
  /** A ruling caused it, and has a notice of its own. */
  byRuling?: true;
};

export const CANCEL_REASONS = ['unattended', 'unfilled', 'ruling'] as const;

/** A stop of the clock. */
export interface Pause {
  since: number;
  /** When it ends by itself or, if it is for empty seats, when the match is cancelled. */
  until: number;
  /** Absent if the players voted for it. */
  by?: 'master' | 'empty-seats';
}

interface Retry {
  failures: number;
  at: number;
}

/**
 * The only item of a started match that changes. Every move pays to write the whole item, so rarely needed fields are
 * optional. The functions in this folder return a new ballot, or the same object if nothing changes.
 */
export interface Ballot extends Item, Followable, EditLogs {
  /** The optimistic lock. Every write increments it. */
  version: number;
  /** The current turn or, once the match has finished, the last turn played. */
  turn: number;
  phase: 'open' | 'closed' | 'finished' | 'aborted';
  /** When the match started. Set only for a public match. */
  publicSince?: number;
  /** When the free time ends, assuming that any pause runs to its end. `turnDeadline` gives what players see. */
  deadline: number;
  /** The seconds in each mover's time bank when the turn opened. Absent in a secret turn. */
  banks?: Record<Seat, number>;
  /** Seconds already drawn from each bank when the turn was given more time. They are not refunded. */
  spent?: Record<Seat, number>;
  leaves?: Record<Seat, SeatVacation>;
  /** The seats of banned players. They get only the free time, and have no vote. */
  banned?: Seat[];
  /** When the clock last started, or the end of the last outage that `deadline` allows for. */
  countedTo?: number;
  /** The milliseconds that outages have added to `deadline`. */
  downtime?: number;
  /** The seats that the server kept from moving in this turn. */
  excused?: Seat[];
  /** The free time is over, and the turn waits for a bank or a vacation. */
  overtime?: true;
  /** An entry for each human who may move in this turn. */
  moves: Record<Seat, SealedMove>;
  /** The seats that the turn waits for. */
  awaited: Seat[];
  /** Who moves in this turn is secret, so it counts no missed turns. `closesWhenReady` says if it may end early. */
  secret?: true;
  /** The milliseconds of work that turns have taken since a person last moved. */
  unattended?: number;
  resigned?: Seat[];
  /** Moves may come by mail, so if the turn runs to its deadline it is held for those that are still on their way. */
  takesMail?: true;
  /** Of the last turn in which anyone moved, some move came by mail. */
  playsByMail?: true;
  /** While `heldUntil` is stored, the ballot takes mail that arrived in time, and must not be resolved. */
  closing?: { trigger: Trigger; at: number; deadline?: number; heldUntil?: number };
  /** Set if the rules threw an error while resolving this closed turn. */
  stall?: Retry;

  votes?: Vote[];
  pause?: Pause;
  /** The total time paused by votes, over the whole match. */
  pausedFor?: number;
  /** In this turn: each deadline that was extended, and by how much. */
  extensions?: { deadline: number; seconds: number }[];

  /** The seats that a newcomer may take, each with the turn in which it was offered. */
  vacancies?: Record<Seat, number>;
  /** Only while a seat is vacant. */
  invitations?: Invitation[];
  /** Who took each seat in this turn, in order. The turn copies these, so they cost later moves nothing. */
  taken?: Record<Seat, string[]>;
  /** This turn's rulings, which the turn copies too. `amendment` is JSON, and waits for the moves. */
  rulings?: { id: string; amendment?: string }[];

  /** Whether anyone may want notifications of this turn. */
  notify?: boolean;
  /** How long before the deadline to send the reminder. Removed once the reminder is enqueued. */
  remindBefore?: number;
  /** The outbox. The ballot stays due until the outbox is empty. */
  owed?: OutboxTask[];
  owedRetry?: Retry;

  /** In a large match: how many tenths of this turn's movers were ready at the last push to followers. */
  tenthsTold?: number;
  /** The id of the last rematch for which a notice was enqueued. */
  rematchOffered?: string;
  /** By seat. Set once the ratings of a rated match have been updated. */
  ratingChanges?: number[];
  /** Why the match was aborted, unless the operator did it. */
  cancelReason?: (typeof CANCEL_REASONS)[number];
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

export function isBanned({ banned }: Ballot, seat: Seat): boolean {
  return banned?.includes(seat) ?? false;
}

export function isVacant(ballot: Pick<Ballot, 'vacancies'> | undefined, seat: Seat): boolean {
  return ballot?.vacancies?.[seat] !== undefined;
}

export function vacantSeats({ vacancies = {} }: Pick<Ballot, 'vacancies'>): Seat[] {
  return Object.keys(vacancies).map(Number);
}

/** Whether the first turn of a `startNow` match still waits for someone to take each seat. */
export function waitsForPlayers(ballot: Ballot | undefined): boolean {
  return ballot?.pause?.by === 'empty-seats';
}

export function handoversIn({ taken = {}, turn }: Pick<Ballot, 'taken' | 'turn'>): Handover[] {
  return Object.entries(taken).flatMap(([seat, ids]) =>
    ids.map((playerId) => ({ seat: Number(seat), playerId, turn })),
  );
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
