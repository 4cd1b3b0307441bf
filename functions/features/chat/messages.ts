import type { Seat } from '../../../core/engine/game.ts';
import { type Match, matchPartition, seatOf } from '../../match/record/match.ts';
import { ID_PATTERN } from '../../platform/ids.ts';
import type { Bookmark, NumberedItem, NumberedLog } from '../../platform/numbered-log.ts';
import { append, numberedIn, numberedKey } from '../../platform/numbered-log.ts';
import type { Needs } from '../../platform/services.ts';
import type { Range } from '../../platform/table.ts';
import type { Item, Key } from '../../store/store.ts';

// A match's messages are a numbered log. Clients get only ids, since gaps in the numbers would reveal hidden messages.

export interface MessageBody {
  from: string;
  /** The recipient of a whisper. */
  to?: string;
  /** Absent for the main room. */
  room?: string;
  /** The seats that could read the room when the message was sent. Absent if the game does not restrict them. */
  readers?: Seat[];
  /** It has `readers`, but was in the main room with everyone who was playing among them. */
  isOpenToMaster?: true;
  /** Sent after the seats of an anonymous match were shuffled. Other messages go by their author's lobby alias. */
  afterShuffle?: true;
  text: string;
  sentAt: number;
}

export interface SentMessage extends MessageBody {
  id: string;
}

/** A stored message. It stays due until its notices have been fanned out. */
export interface Message extends NumberedItem {
  /** Absent once erased. The item stays as a tombstone, so that its number is not reused. */
  speech?: MessageBody;
  /** Set if it was the staff who erased it. */
  removedAt?: number;
}

/** A report points to its message and does not copy the text, so that erasing the message is enough. */
export interface ReportItem extends Item {
  number: number;
  authorId: string;
  reporterId: string;
  reason?: string;
  reportedAt: number;
  closedAt?: number;
}

const PREFIX = 'chat#';
export const REPORT_PREFIX = 'report#';

function logOf(matchId: string): NumberedLog {
  return { pk: matchPartition(matchId), prefix: PREFIX };
}

export function bookmarkKey(matchId: string, id: string): Key {
  return { pk: matchPartition(matchId), sk: `bookmark#${id}` };
}

/** The name of the list of a player's reported messages. Their bookmarks are on it: a larger message would cost its author more to read. */
export function reportedListOf(playerId: string): string {
  return `reported#${playerId}`;
}

/** For a report or a bookmark. */
export function messageIdOf({ sk }: Key): string {
  return sk.split('#')[1] ?? '';
}

/** Idempotent: the same id gives the same message, even in concurrent calls. */
export function appendMessage(
  services: Needs<'table'>,
  matchId: string,
  message: Pick<Message, 'id' | 'speech' | 'dueAt'>,
): Promise<Message> {
  return append<Message>(services, logOf(matchId), bookmarkKey(matchId, message.id), message);
}

export function messagesOf(
  services: Needs<'table'>,
  matchId: string,
  range: Omit<Range<Message>, 'after'> & { after?: number },
): AsyncGenerator<Message, undefined> {
  return numberedIn<Message>(services, logOf(matchId), range);
}

export function readStoredMessage(
  { table }: Needs<'table'>,
  matchId: string,
  number: number,
): Promise<Message | undefined> {
  return table.get<Message>(numberedKey(logOf(matchId), number));
}

/** Undefined if the message is missing or erased. */
export async function readMessage(
  services: Needs<'table'>,
  matchId: string,
  number: number,
): Promise<SentMessage | undefined> {
  const message = await readStoredMessage(services, matchId, number);
  return message?.speech && { id: message.id, ...message.speech };
}

export async function findMessage(services: Needs<'table'>, matchId: string, id: string): Promise<Message | undefined> {
  const bookmark = ID_PATTERN.test(id) ? await services.table.get<Bookmark>(bookmarkKey(matchId, id)) : undefined;
  if (!bookmark) return undefined;
  for await (const message of messagesOf(services, matchId, { after: bookmark.after, pageSize: 10 })) {
    if (message.id === id) return message;
  }
  return undefined;
}

/** A message's number never changes, so it is cached: polling again from the same message costs no read here. */
export async function numberOf(
  services: Needs<'table' | 'cache'>,
  matchId: string,
  id: string,
): Promise<number | undefined> {
  const key = `${PREFIX}${matchId}#${id}`;
  const known = services.cache.get<{ number: number }>(key);
  if (known) return known.number;
  const message = await findMessage(services, matchId, id);
  return message && services.cache.set(key, { number: message.number }, 100).number;
}

export function isAddressedTo(match: Match, body: MessageBody, playerId: string): boolean {
  const { from, to, readers, isOpenToMaster = false } = body;
  if (from === playerId) return true;
  // A whisper is for a person, and a room for seats. So a substitute reads their seat's rooms, but no earlier whisper.
  if (to !== undefined) return to === playerId;
  const seat = seatOf(match, playerId);
  return !readers || (seat === null ? isOpenToMaster : readers.includes(seat));
}
