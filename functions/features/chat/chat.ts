import { z } from 'zod';
import type { Seat } from '../../../core/engine/game.ts';
import { chatAccessOf, MAIN_ROOM } from '../../../core/engine/secrecy.ts';
import { type Page, pageOf } from '../../http/paging.ts';
import { flag, pageQuery } from '../../http/schemas.ts';
import { peekAt } from '../../match/ballot/current-match.ts';
import { type Snapshot, talkIn, usesAliases } from '../../match/ballot/snapshot.ts';
import { blockedBy, isBlockedIn } from '../../match/lobby/blocks.ts';
import { hasListeners } from '../../match/play/listeners.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { isShuffled } from '../../match/record/aliases.ts';
import { isMaster, loadMatch, type Match, requireParticipant, seatOf } from '../../match/record/match.ts';
import { matchNotStarted, matchOver } from '../../match/record/problems.ts';
import { hashOf } from '../../platform/ids.ts';
import { invalidField, problemKind } from '../../platform/problem.ts';
import { consumeRateLimit } from '../../platform/rate-limit.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { findPlayer } from '../../players/players.ts';
import { writeErasably } from './erasure.ts';
import type { Message, MessageBody, SentMessage } from './messages.ts';
import { appendMessage, findMessage, isAddressedTo, messagesOf, numberOf } from './messages.ts';

export const MAX_CHAT_CHARACTERS = 1000;

export const mayNotTalk = problemKind(
  403,
  'may-not-talk',
  'The rules do not let you write there now. See you.rooms and you.mayWhisper.',
);

interface Draft {
  id: string;
  from: string;
  to?: Seat;
  room: string;
  text: string;
}

/** Idempotent: the same `draft.id` gives the same message. */
export async function postMessage(
  services: Services,
  matchId: string,
  draft: Draft,
): Promise<{ snapshot: Snapshot; sent: SentMessage }> {
  const { id, from, text } = draft;
  const snapshot = await chatSnapshot(services, matchId, from);
  const { match, ballot } = snapshot;
  const isCancelled = match.phase === 'cancelled' || ballot?.phase === 'aborted';
  const audience = !isCancelled && audienceOf(snapshot, draft);
  if (!audience) {
    // An earlier copy of this request may have been stored while it was still allowed.
    const { speech } = (await findMessage(services, matchId, id)) ?? {};
    if (speech) return { snapshot, sent: { id, ...speech } };
    throw isCancelled ? matchOver('The match was cancelled, so its chat is closed.') : mayNotTalk();
  }
  await consumeRateLimit(services, 'chatMessagesPerMinute', from);
  await consumeRateLimit(services, 'chatMessagesPerHour', from);
  const afterShuffle = isShuffled(match) || undefined;
  const body: MessageBody = { from, ...audience, afterShuffle, text, sentAt: services.clock.now() };
  const dueAt = (await hasListeners(services, { match, ballot })) ? body.sentAt : undefined;
  const append = (): Promise<Message> =>
    services.keyedMutex.run(`chat#${matchId}`, () => appendMessage(services, matchId, { id, speech: body, dueAt }));
  const { written: message, match: latest = match } = await writeErasably(services, from, matchId, append);
  publish(services, latest, { kind: 'chat', topic: match.pk, number: message.number });
  await wakeIfSoon(services, message);
  return { snapshot, sent: { id, ...(message.speech ?? body) } };
}

/** Does overdue work only if aliases or rooms depend on it. Other chats need only to know who has the seats. */
async function chatSnapshot(services: Services, matchId: string, playerId: string): Promise<Snapshot> {
  const stored = await peekAt(services, await loadMatch(services, matchId));
  const { match } = stored;
  requireParticipant(match, playerId);
  return match.anonymous || match.hasRooms ? snapshotOf(services, match) : stored;
}

/** Undefined if the rules forbid the message. The author cannot tell a missing room from a closed one. */
function audienceOf(
  snapshot: Snapshot,
  { from, to, room }: Draft,
): Pick<MessageBody, 'to' | 'room' | 'readers' | 'isOpenToMaster'> | undefined {
  const { match, last } = snapshot;
  // The rules do not bind a game master, who has the main room and whispers as in a game with no `talk`.
  const talk = isMaster(match, from) ? undefined : talkIn(snapshot);
  const { rooms, mayWhisper } = chatAccessOf(talk, seatOf(match, from) ?? -1);
  if (to !== undefined) {
    if (room !== MAIN_ROOM) throw invalidField('room', 'Expected "to" or a room, not both');
    const recipient = recipientOf(match, from, to);
    return mayWhisper ? { to: recipient } : undefined;
  }
  if (!rooms.some(({ name, write }) => name === room && write)) return undefined;
  const readers = talk?.rooms[room]?.read;
  if (room !== MAIN_ROOM) return { room, readers };
  const isNoSecret = readers && match.gameMaster && last?.playing.every((seat) => readers.includes(seat));
  return { readers, isOpenToMaster: isNoSecret || undefined };
}

function recipientOf(match: Match, from: string, to: Seat): string {
  if (match.phase !== 'started') {
    throw matchNotStarted('Seats may change until the match starts. Until then, leave out "to" and write to all.');
  }
  const recipient = match.playerIds[to];
  if (!recipient || recipient === from) {
    throw invalidField('to', 'Expected the seat of another human in this match');
  }
  return recipient;
}

export const chatQuery = pageQuery.extend({
  after: z.string().max(100).optional().describe("A message's id: only those sent after it"),
  order: z.enum(['oldest', 'newest']).default('oldest').describe('Which come first'),
  rooms: flag
    .optional()
    .describe('With `false`, only the main room and whispers. By default, every room that you may read'),
});

/** A page of the messages that this player may read. Hidden messages affect neither its length nor its cursor. */
export async function readChat(
  services: Services,
  matchId: string,
  playerId: string,
  query: z.infer<typeof chatQuery>,
): Promise<Page<SentMessage> & { snapshot: Snapshot }> {
  const snapshot = await chatSnapshot(services, matchId, playerId);
  const descending = query.order === 'newest';
  const allRooms = query.rooms ?? true;

  async function locate(field: string, id: string | undefined): Promise<number | undefined> {
    if (id === undefined) return undefined;
    const number = await numberOf(services, matchId, id);
    if (number === undefined) throw invalidField(field, 'Expected a value from an earlier reply about this chat');
    return number;
  }

  async function* rows(cursor: string | undefined): AsyncGenerator<SentMessage> {
    const floor = (await locate('after', query.after)) ?? 0;
    const position = await locate('cursor', cursor);
    const cacheKey = await highWaterKey(services, snapshot, playerId, floor, allRooms);
    const highWater = services.cache.get<{ number: number }>(cacheKey)?.number ?? floor;
    const after = descending ? position : Math.max(highWater, position ?? 0);
    const range = { after, descending, pageSize: Math.max(50, query.limit + 1) };
    let [highest, foundNothing] = [highWater, position === undefined];
    for await (const { id, number, speech } of messagesOf(services, matchId, range)) {
      if (number <= highWater) break;
      highest = Math.max(highest, number);
      const isWanted = speech && (allRooms || speech.room === undefined);
      if (!isWanted || !(await isShownTo(services, snapshot, speech, playerId))) continue;
      foundNothing = false;
      yield { id, ...speech };
    }
    if (foundNothing && highest > highWater) services.cache.set(cacheKey, { number: highest }, 100);
  }

  const paging = { name: `chat-${query.order}`, rows, positionOf: ({ id }: SentMessage) => id };
  return { snapshot, ...(await pageOf(services, query, { ...paging, present: (sent) => sent })) };
}

/**
 * The cache key of a high-water mark: the message number up to which a poll found nothing to show. The key includes
 * everything that affects visibility.
 */
async function highWaterKey(
  services: Needs<'table' | 'ttlCache'>,
  snapshot: Snapshot,
  playerId: string,
  ...query: (number | boolean)[]
): Promise<string> {
  const blocked = await blockedBy(services, playerId);
  return `high-water#${hashOf([snapshot.match.id, playerId, usesAliases(snapshot), ...query, ...blocked].join())}`;
}

/** Whether a player may see this message. The player must have a seat in the match, or be its master. */
export async function isShownTo(
  services: Needs<'table' | 'ttlCache'>,
  snapshot: Snapshot,
  speech: MessageBody,
  playerId: string,
): Promise<boolean> {
  if (!isAddressedTo(snapshot.match, speech, playerId)) return false;
  if (isBlockedIn(snapshot, await blockedBy(services, playerId), speech.from, !speech.afterShuffle)) return false;
  return (await findPlayer(services, speech.from)) !== undefined;
}
