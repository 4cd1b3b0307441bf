import type { Seat } from '../../../core/engine/game.ts';
import { chatAccessOf, MAIN_ROOM } from '../../../core/engine/secrecy.ts';
import type { Snapshot } from '../../match/ballot/snapshot.ts';
import { isMasked, talkIn } from '../../match/ballot/snapshot.ts';
import { readBallot } from '../../match/ballot/storing.ts';
import { blockedBy } from '../../match/lobby/blocks.ts';
import { hasAudience } from '../../match/play/audience.ts';
import { snapshotOf } from '../../match/play/settle.ts';
import { aliasOf } from '../../match/record/aliases.ts';
import { loadMatch, type Match, requireSeat } from '../../match/record/match.ts';
import { matchNotStarted } from '../../match/record/problems.ts';
import { spendAllowance } from '../../platform/allowance.ts';
import { hashOf } from '../../platform/ids.ts';
import { type Page, type PageRequest, pageOf } from '../../platform/paging.ts';
import { invalidField, problemKind } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import { wakeIfSoon } from '../../platform/wake-ups.ts';
import { findPlayer } from '../../players/players.ts';
import { writeErasably } from './erasing.ts';
import type { Message } from './messages.ts';
import { appendMessage, findMessage, isAudibleTo, messagesOf, numberOf, type Speech } from './messages.ts';

export const MAX_CHAT_CHARACTERS = 1000;

export const mayNotTalk = problemKind(
  403,
  'may-not-talk',
  'The rules do not let you write there now. See you.rooms and you.mayWhisper.',
);

export interface Said extends Speech {
  id: string;
}

interface Draft {
  id: string;
  from: string;
  to?: Seat;
  room: string;
  text: string;
}

/** Repeating it with the same id gives the same message. */
export async function say(
  services: Services,
  matchId: string,
  draft: Draft,
): Promise<{ snapshot: Snapshot; said: Said }> {
  const { id, from, text } = draft;
  const snapshot = await chatSnapshot(services, matchId, from);
  const { match } = snapshot;
  const audience = audienceOf(snapshot, draft);
  if (!audience) {
    // An earlier copy of this request may have been in time.
    const { speech } = (await findMessage(services, matchId, id)) ?? {};
    if (speech) return { snapshot, said: { id, ...speech } };
    throw mayNotTalk();
  }
  await spendAllowance(services, 'chatMessagesPerMinute', from);
  await spendAllowance(services, 'chatMessagesPerHour', from);
  const speech = { from, ...audience, text, sentAt: services.clock.now() };
  const ballot = snapshot.ballot ?? (match.phase === 'started' ? await readBallot(services, matchId) : undefined);
  const dueAt = (await hasAudience(services, { match, ballot })) ? speech.sentAt : undefined;
  const append = (): Promise<Message> =>
    services.cache.inTurn(`chat#${matchId}`, () => appendMessage(services, matchId, { id, speech, dueAt }));
  const { written: message, match: latest = match } = await writeErasably(services, from, matchId, append);
  publish(services, latest, { kind: 'chat', topic: match.pk, number: message.number });
  await wakeIfSoon(services, message);
  return { snapshot, said: { id, ...(message.speech ?? speech) } };
}

/** Most chats depend on nothing but the match itself, and are spared the read of its ballot. */
async function chatSnapshot(services: Services, matchId: string, playerId: string): Promise<Snapshot> {
  const match = await loadMatch(services, matchId);
  requireSeat(match, playerId);
  return match.anonymous || match.additions?.includes('talk') ? snapshotOf(services, match) : { match };
}

/** Undefined if the rules forbid the message. A room that does not exist looks like any that is closed to its author. */
function audienceOf(
  snapshot: Snapshot,
  { from, to, room }: Draft,
): Pick<Speech, 'to' | 'room' | 'readers'> | undefined {
  const talk = talkIn(snapshot);
  const { rooms, mayWhisper } = chatAccessOf(talk, requireSeat(snapshot.match, from));
  if (to !== undefined) {
    if (room !== MAIN_ROOM) throw invalidField('room', 'Expected "to" or a room, not both');
    const listener = listenerOf(snapshot.match, from, to);
    return mayWhisper ? { to: listener } : undefined;
  }
  if (!rooms.some(({ name, write }) => name === room && write)) return undefined;
  return { room: room === MAIN_ROOM ? undefined : room, readers: talk?.rooms[room]?.read };
}

function listenerOf(match: Match, from: string, to: Seat): string {
  if (match.phase !== 'started') {
    throw matchNotStarted('Seats may change until the match starts. Until then, leave out "to" and write to all.');
  }
  const listener = match.playerIds[to];
  if (listener === undefined || listener === from) {
    throw invalidField('to', 'Expected the seat of another human in this match');
  }
  return listener;
}

interface Reading extends PageRequest {
  order: 'oldest' | 'newest';
  /** A message's id. */
  after?: string;
  /** Whether to include rooms other than the main one. */
  rooms: boolean;
}

/** A page of what this player may read. What they may not has no effect on its length or its cursor. */
export async function readChat(
  services: Services,
  matchId: string,
  playerId: string,
  reading: Reading,
): Promise<Page<Said> & { snapshot: Snapshot }> {
  const snapshot = await chatSnapshot(services, matchId, playerId);
  const descending = reading.order === 'newest';

  async function locate(field: string, id: string | undefined): Promise<number | undefined> {
    if (id === undefined) return undefined;
    const number = await numberOf(services, matchId, id);
    if (number === undefined) throw invalidField(field, 'Expected a value from an earlier reply about this chat');
    return number;
  }

  async function* rows(cursor: string | undefined): AsyncGenerator<Said> {
    const floor = (await locate('after', reading.after)) ?? 0;
    const position = await locate('cursor', cursor);
    const silence = await silenceKey(services, snapshot, playerId, floor, reading.rooms);
    const quietUntil = services.cache.kept<{ number: number }>(silence)?.number ?? floor;
    const after = descending ? position : Math.max(quietUntil, position ?? 0);
    const range = { after, descending, pageSize: Math.max(50, reading.limit + 1) };
    let [highest, isQuiet] = [quietUntil, position === undefined];
    for await (const { id, number, speech } of messagesOf(services, matchId, range)) {
      if (number <= quietUntil) break;
      highest = Math.max(highest, number);
      const isWanted = speech && (reading.rooms || speech.room === undefined);
      if (!isWanted || !(await isShownTo(services, snapshot, speech, playerId))) continue;
      isQuiet = false;
      yield { id, ...speech };
    }
    if (isQuiet && highest > quietUntil) services.cache.keep(silence, { number: highest }, 100);
  }

  const paging = { name: `chat-${reading.order}`, rows, positionOf: ({ id }: Said) => id };
  return { snapshot, ...(await pageOf(reading, { ...paging, present: (said) => said })) };
}

/** Under this, an instance remembers how far a poll found nothing. It names all that could make it find more there. */
async function silenceKey(
  services: Needs<'table' | 'cache'>,
  snapshot: Snapshot,
  playerId: string,
  ...asked: (number | boolean)[]
): Promise<string> {
  const blocked = await blockedBy(services, playerId);
  return `silence#${hashOf([snapshot.match.id, playerId, isMasked(snapshot), ...asked, ...blocked].join())}`;
}

/** For a player with a seat. */
export async function isShownTo(
  services: Needs<'table' | 'cache'>,
  snapshot: Snapshot,
  speech: Speech,
  playerId: string,
): Promise<boolean> {
  const { match } = snapshot;
  if (!isAudibleTo(match, speech, playerId)) return false;
  const blocked = await blockedBy(services, playerId);
  if (match.anonymous && blocked.has(aliasOf(match, speech.from))) return false;
  // A block by real id would show, by what it hides, whose alias is whose.
  if (!isMasked(snapshot) && blocked.has(speech.from)) return false;
  return (await findPlayer(services, speech.from)) !== undefined;
}
