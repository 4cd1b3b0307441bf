import type { Seat } from '../../../core/engine/game.ts';
import { loadMatch, type Match, requireSeat } from '../../match/record/match.ts';
import { matchNotStarted } from '../../match/record/problems.ts';
import { spendAllowance } from '../../platform/allowance.ts';
import { type Page, type PageRequest, pageOf } from '../../platform/paging.ts';
import { invalidField } from '../../platform/problem.ts';
import type { Needs, Services } from '../../platform/services.ts';
import { publish } from '../../platform/sockets.ts';
import { findPlayer } from '../../players/players.ts';
import { blockedBy } from './blocks.ts';
import { writeErasably } from './erasing.ts';
import type { Message } from './messages.ts';
import { appendMessage, isAudibleTo, messagesOf, numberOf, type Speech } from './messages.ts';

export const MAX_CHAT_CHARACTERS = 1000;

export interface Said extends Speech {
  id: string;
}

interface Draft {
  id: string;
  from: string;
  to?: Seat;
  text: string;
}

/** Repeating it with the same id gives the same message. */
export async function say(services: Services, matchId: string, draft: Draft): Promise<{ match: Match; said: Said }> {
  const { id, from, text } = draft;
  const match = await loadMatch(services, matchId);
  requireSeat(match, from);
  const to = listenerOf(match, draft);
  await spendAllowance(services, 'chatMessagesPerMinute', from);
  await spendAllowance(services, 'chatMessagesPerHour', from);
  const speech = { from, to, text, sentAt: services.clock.now() };
  const append = (): Promise<Message> =>
    services.cache.inTurn(`chat#${matchId}`, () => appendMessage(services, matchId, id, speech));
  const { written: message, match: latest = match } = await writeErasably(services, from, matchId, append);
  publish(services, latest, { kind: 'chat', topic: match.pk, number: message.number });
  return { match, said: { id, ...(message.speech ?? speech) } };
}

function listenerOf(match: Match, { from, to }: Draft): string | undefined {
  if (to === undefined) return undefined;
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
}

/** A page of what this player may read. What they may not has no effect on its length or its cursor. */
export async function readChat(
  services: Needs<'table' | 'cache'>,
  matchId: string,
  playerId: string,
  reading: Reading,
): Promise<Page<Said> & { match: Match }> {
  const match = await loadMatch(services, matchId);
  requireSeat(match, playerId);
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
    const after = descending ? position : Math.max(floor, position ?? 0);
    const range = { after, descending, pageSize: Math.max(50, reading.limit + 1) };
    for await (const { id, number, speech } of messagesOf(services, matchId, range)) {
      if (number <= floor) return;
      if (speech && (await isShownTo(services, speech, playerId))) yield { id, ...speech };
    }
  }

  const paging = { name: `chat-${reading.order}`, rows, positionOf: ({ id }: Said) => id };
  return { match, ...(await pageOf(reading, { ...paging, present: (said) => said })) };
}

/** For a player with a seat. */
export async function isShownTo(
  services: Needs<'table' | 'cache'>,
  speech: Speech,
  playerId: string,
): Promise<boolean> {
  if (!isAudibleTo(speech, playerId) || (await blockedBy(services, playerId)).has(speech.from)) return false;
  return (await findPlayer(services, speech.from)) !== undefined;
}
