import type { Seat } from '../../../core/engine/game.ts';
import type { Match } from '../../match/record/match.ts';
import { matchPartition, seatOf } from '../../match/record/match.ts';
import { ID_PATTERN, sortable } from '../../platform/ids.ts';
import { untilWon } from '../../platform/retry.ts';
import type { Needs } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import type { Item, Key } from '../../store/store.ts';

// A match's messages are numbered from 1 with no gap: each is put, if absent, in the place after the last. So a reader
// who has seen one has been able to see all before it, which no clock could promise. Numbers would give whispers and rooms
// away, so clients get only ids.

export interface Speech {
  from: string;
  /** The other end of a whisper. */
  to?: string;
  /** Absent for the main room. */
  room?: string;
  /** The seats that could read its room when it was sent. Absent if the game had no say in that. */
  readers?: Seat[];
  text: string;
  sentAt: number;
}

export interface Message extends Item {
  id: string;
  number: number;
  /** Absent once erased. The item stays, so that its number is not used again. */
  speech?: Speech;
}

/** Leads from an id to its message. It is written first, so it can only say where to start looking. */
interface Bookmark extends Item {
  after: number;
}

/** It points to the message and copies nothing of it, so that erasing the message is enough. */
export interface ReportItem extends Item {
  number: number;
  authorId: string;
  reporterId: string;
  reason?: string;
  reportedAt: number;
}

const PREFIX = 'chat#';
export const REPORT_PREFIX = 'report#';

export function messageKey(matchId: string, number: number): Key {
  return { pk: matchPartition(matchId), sk: PREFIX + sortable(number) };
}

function bookmarkKey(matchId: string, id: string): Key {
  return { pk: matchPartition(matchId), sk: `bookmark#${id}` };
}

/** Repeating it with the same id, even side by side, gives the same message. */
export async function appendMessage(
  services: Needs<'table'>,
  matchId: string,
  id: string,
  speech: Speech,
): Promise<Message> {
  const { table } = services;
  const { value: latest } = await messagesOf(services, matchId, { descending: true, pageSize: 1 }).next();
  const bookmark: Bookmark = { ...bookmarkKey(matchId, id), after: latest?.number ?? 0 };
  let { after } = (await table.create(bookmark)) ? bookmark : ((await table.get<Bookmark>(bookmark)) ?? bookmark);
  return untilWon(async () => {
    const message: Message = { ...messageKey(matchId, after + 1), id, number: after + 1, speech };
    if (await table.create(message)) return message;
    for await (const other of messagesOf(services, matchId, { after })) {
      if (other.id === id) return other;
      after = other.number;
    }
    return undefined;
  });
}

export async function* messagesOf(
  { table }: Needs<'table'>,
  matchId: string,
  { after, ...range }: Omit<Range<Message>, 'after'> & { after?: number },
): AsyncGenerator<Message, undefined> {
  const start = after === undefined ? undefined : messageKey(matchId, after).sk;
  yield* table.items<Message>(matchPartition(matchId), PREFIX, { ...range, after: start });
}

export async function findMessage(services: Needs<'table'>, matchId: string, id: string): Promise<Message | undefined> {
  const bookmark = ID_PATTERN.test(id) ? await services.table.get<Bookmark>(bookmarkKey(matchId, id)) : undefined;
  if (!bookmark) return undefined;
  for await (const message of messagesOf(services, matchId, { after: bookmark.after, pageSize: 10 })) {
    if (message.id === id) return message;
  }
  return undefined;
}

/** A number never changes, so a client that polls from the same message costs no read here. */
export async function numberOf(
  services: Needs<'table' | 'cache'>,
  matchId: string,
  id: string,
): Promise<number | undefined> {
  const key = `${PREFIX}${matchId}#${id}`;
  const known = services.cache.kept<{ number: number }>(key);
  if (known) return known.number;
  const message = await findMessage(services, matchId, id);
  return message && services.cache.keep(key, { number: message.number }, 100).number;
}

export function isAudibleTo(match: Match, { from, to, readers }: Speech, playerId: string): boolean {
  if (from === playerId) return true;
  return to === undefined ? (readers?.includes(seatOf(match, playerId) ?? -1) ?? true) : to === playerId;
}
