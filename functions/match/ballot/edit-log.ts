import type { Seat } from '../../../core/engine/game.ts';
import { sortable } from '../../platform/ids.ts';
import type { Needs } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { matchIdOf, matchPartition } from '../record/match.ts';
import type { Ballot, Edit, EditLogs } from './ballot.ts';

// For support: when each seat's move was made, replaced or dropped, and never what it was. The write that makes an edit
// also logs it. Every move pays for the whole ballot, so an entry is 12 characters: a time, a letter and a session.

const LETTERS = { move: 'm', draft: 'd', withdrawal: 'w', mail: 'r', resignation: 'q', handover: 'h' } as const;

export interface LoggedEdit {
  at: number;
  type: keyof typeof LETTERS;
  /** The start of the id of the session that sent it. */
  session?: string;
}

export const EDIT_TYPES = Object.keys(LETTERS) as LoggedEdit['type'][];

const TIME_LENGTH = 8;
const SESSION_LENGTH = 3;

/** A seat's log is cut back to its latest entries once it has twice as many. */
export const EDITS_KEPT = 10;

export function logOf(seat: Seat): keyof EditLogs {
  return `edits${seat}`;
}

export function loggedFormOf({ sealed, ready, sessionId }: Edit): LoggedEdit {
  if (sealed.writtenAt !== undefined) return { at: sealed.at, type: 'mail' };
  const moveType = ready ? 'move' : 'draft';
  return { at: sealed.at, type: sealed.move === undefined ? 'withdrawal' : moveType, session: sessionId };
}

/** Entries sort by time. */
export function entryOf({ at, type, session = '' }: LoggedEdit): string {
  return Math.floor(at).toString(36).padStart(TIME_LENGTH, '0') + LETTERS[type] + session.slice(0, SESSION_LENGTH);
}

/** Oldest first. */
export function editsIn(logs: EditLogs, seat: Seat): LoggedEdit[] {
  return [...(logs[logOf(seat)] ?? [])].sort().flatMap((entry) => {
    const type = EDIT_TYPES.find((name) => LETTERS[name] === entry[TIME_LENGTH]);
    const at = Number.parseInt(entry.slice(0, TIME_LENGTH), 36);
    return type ? [{ at, type, session: entry.slice(TIME_LENGTH + 1) || undefined }] : [];
  });
}

/** The entries to drop from a seat's log as it gains another. */
export function surplusOf(logs: EditLogs, seat: Seat): string[] {
  const log = logs[logOf(seat)];
  return log && log.size >= 2 * EDITS_KEPT ? [...log].sort().slice(0, 1 - EDITS_KEPT) : [];
}

export function withEditLogged(ballot: Ballot, seat: Seat, edit: LoggedEdit): Ballot {
  const surplus = surplusOf(ballot, seat);
  const kept = [...(ballot[logOf(seat)] ?? [])].filter((entry) => !surplus.includes(entry));
  return { ...ballot, [logOf(seat)]: new Set([...kept, entryOf(edit)]) };
}

/** Call before dropping a seat's sealed move. */
export function withDropLogged(ballot: Ballot, seat: Seat, type: 'resignation' | 'handover', at: number): Ballot {
  return ballot.moves[seat]?.move === undefined ? ballot : withEditLogged(ballot, seat, { at, type });
}

function isLog([field]: [string, unknown]): boolean {
  return /^edits\d+$/.test(field);
}

export function withoutEditLogs(ballot: Ballot): Ballot {
  return Object.fromEntries(Object.entries(ballot).filter((field) => !isLog(field))) as Ballot;
}

/** The logs of a resolved turn. */
export interface EditArchive extends Item, EditLogs {
  closedAt?: number;
}

const ARCHIVE_PREFIX = 'edits#';

function archiveKey(matchId: string, turn: number): Key {
  return { pk: matchPartition(matchId), sk: ARCHIVE_PREFIX + sortable(turn) };
}

/** Idempotent. It writes nothing for an ordinary turn, whose receipts say when each seat sent its one edit. */
export async function archiveEdits({ table }: Needs<'table'>, closed: Ballot): Promise<void> {
  const logs = Object.entries(closed).filter(isLog) as [string, Set<string>][];
  const isOrdinary = (log: Set<string>): boolean => log.size === 1 && [...log][0]?.[TIME_LENGTH] !== LETTERS.mail;
  // A resignation or a handover takes the receipt away, even that of a withdrawal.
  const receipts = Object.values(closed.moves).filter(({ at }) => at !== undefined);
  if (!closed.stall && logs.length <= receipts.length && logs.every(([, log]) => isOrdinary(log))) return;
  const key = archiveKey(matchIdOf(closed), closed.turn);
  await table.create<EditArchive>({ ...key, ...Object.fromEntries(logs), closedAt: closed.closing?.at });
}

export function readEditArchive(
  { table }: Needs<'table'>,
  matchId: string,
  turn: number,
): Promise<EditArchive | undefined> {
  return table.get<EditArchive>(archiveKey(matchId, turn));
}

/** Like `readEditArchive`, with one query for many turns. Ask the result for turns in order, from `first` on. */
export function editArchivesFrom(
  { table }: Needs<'table'>,
  matchId: string,
  first: number,
): (turn: number) => Promise<EditArchive | undefined> {
  const { pk, sk: after } = archiveKey(matchId, first - 1);
  const archives = table.items<EditArchive>(pk, ARCHIVE_PREFIX, { after });
  let next: IteratorResult<EditArchive> | undefined;
  return async (turn) => {
    const { sk } = archiveKey(matchId, turn);
    while (!next || (!next.done && next.value.sk < sk)) next = await archives.next();
    return !next.done && next.value.sk === sk ? next.value : undefined;
  };
}
