import { createHash } from 'node:crypto';
import { z } from 'zod';
import { SECOND } from '../../platform/clock.ts';
import { problemKind } from '../../platform/problem.ts';
import { consumeRateLimit } from '../../platform/rate-limit.ts';
import { retryOnConflict } from '../../platform/retry.ts';
import type { Needs, Services } from '../../platform/services.ts';
import type { Item, Key } from '../../store/store.ts';
import { peekAt } from '../ballot/current-match.ts';
import { isFilling } from '../ballot/held-seats.ts';
import { findMatch, type Match, NOBODY } from '../record/match.ts';

export const joinCodeNotFound = problemKind(
  404,
  'join-code-not-found',
  'No lobby has this code. Check it, or ask for the new one: a code ends at the start, and changes with a kick.',
);

/** It has no vowel, so a code spells no word. It has no L, which like I is taken for 1, as O is for 0. */
const ALPHABET = '0123456789BCDFGHJKMNPQRSTVWXYZ';

/**
 * This makes 21.9 billion codes. With 100,000 open lobbies, 1 guess in 218,700 is lucky. Under the default limits that is
 * one in 152 days from one address, and one in 22 hours from any number. A lucky guess gives only what a leaked link does.
 */
const LENGTH = 7;

export const joinCodeSchema = z
  .string()
  .max(100)
  .overwrite((typed) =>
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Pd}\p{Cf}−]/gu, '')
      .replace(/[IL]/g, '1')
      .replaceAll('O', '0'),
  )
  .refine((code) => code.length === LENGTH, `Expected ${LENGTH} letters and digits`)
  .refine((code) => [...code].every((letter) => ALPHABET.includes(letter)), 'Expected only digits and consonants')
  .describe('Case, spaces and dashes do not count');

/** Reserves a code, and leads from it to a match. The match says whether the code still works. */
interface JoinCode extends Item {
  matchId: string;
}

function keyOf(code: string): Key {
  return { pk: `join-code#${code}`, sk: 'join-code' };
}

/** Gives a code to a match that is about to be stored, if it waits for players and has none. */
export async function withJoinCode({ table }: Needs<'table'>, match: Match): Promise<Match> {
  if (match.phase !== 'waiting' && !match.playerIds.includes(NOBODY)) return { ...match, joinCode: undefined };
  if (match.joinCode) return match;
  let attempts = 0;
  const joinCode = await retryOnConflict(async () => {
    const digest = createHash('sha256').update(`join code ${match.inviteCode} ${attempts++}`).digest();
    const code = Array.from({ length: LENGTH }, (_, at) => ALPHABET[digest.readUInt32BE(4 * at) % ALPHABET.length]);
    const item: JoinCode = { ...keyOf(code.join('')), matchId: match.id, ttl: Math.ceil(match.expiresAt / SECOND) };
    return (await table.create(item)) ? code.join('') : undefined;
  });
  return { ...match, joinCode };
}

/**
 * The match that a code leads to. Every guess is counted before it is looked up, so that a burst cannot pass the limit,
 * and a right one is then refunded. The limits are not by player, since accounts are free.
 */
export async function findByJoinCode(services: Services, code: string, network: string): Promise<Match> {
  const refunds = [
    await consumeRateLimit(services, 'wrongJoinCodesPerAddressPerHour', network),
    await consumeRateLimit(services, 'wrongJoinCodesPerHour', 'all'),
  ];
  const stored = await services.table.get<JoinCode>(keyOf(code));
  const match = stored && (await findMatch(services, stored.matchId));
  const isCurrent = match?.joinCode === code && services.clock.now() < match.expiresAt;
  if (!isCurrent || !isFilling(await peekAt(services, match))) throw joinCodeNotFound();
  await Promise.all(refunds.map((refund) => refund()));
  return match;
}
