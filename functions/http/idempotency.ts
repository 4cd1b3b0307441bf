import { z } from 'zod';
import { DAY, SECOND } from '../platform/clock.ts';
import { hashOf, newId, sortKeys } from '../platform/ids.ts';
import { invalidField, problemKind } from '../platform/problem.ts';
import { retryOnConflict } from '../platform/retry.ts';
import type { Needs } from '../platform/services.ts';
import type { Item } from '../store/store.ts';

export const keyReused = problemKind(
  422,
  'idempotency-key-reused',
  'This Idempotency-Key was used with another body. Send a new key for a new request.',
);

/** A larger reply does not fit in an item, so a repeat works it out again. */
const MAX_REPLY_BYTES = 300_000;

interface Claim extends Item {
  version: number;
  bodyHash: string;
  newId: string;
  expiresAt: number;
  reply?: string;
}

interface Attempt {
  key: string;
  callerId: string | undefined;
  path: string;
  body: unknown;
  secret: boolean;
}

/** The IETF's draft puts the key in quotes, and most clients do not. */
export function keyIn(header: string | undefined): string | undefined {
  return header?.replace(/^"(.*)"$/, '$1');
}

/**
 * Runs a POST so that repeats give the same result. The id is claimed before the work, so that a repeat finishes
 * what a crash cut short, and does not do it twice. `work` returns the reply as JSON.
 */
export async function idempotently(
  services: Needs<'table' | 'clock'>,
  attempt: Attempt,
  work: (id: string) => Promise<string>,
): Promise<string> {
  const claim = await claimFor(services, attempt);
  if (claim.reply !== undefined) return claim.reply;
  const reply = await work(claim.newId);
  if (attempt.secret || Buffer.byteLength(reply) > MAX_REPLY_BYTES) return reply;
  if (await services.table.replace<Claim>({ ...claim, version: claim.version + 1, reply })) return reply;
  return (await services.table.get<Claim>(claim))?.reply ?? reply;
}

async function claimFor(
  { table, clock }: Needs<'table' | 'clock'>,
  { key, callerId, path, body }: Attempt,
): Promise<Claim> {
  // Without a token, the key is all that keeps one caller from another's result.
  if (callerId === undefined && !z.uuidv4().safeParse(key).success) {
    throw invalidField('Idempotency-Key', 'Expected a random (version 4) UUID, since this request is not signed in');
  }
  if (key.length < 1 || key.length > 255) throw invalidField('Idempotency-Key', 'Expected 1 to 255 characters');

  const where = { pk: `claim#${hashOf([callerId, path, key].join('\n'))}`, sk: 'claim' };
  // Salted with the key, which is not stored, since a body may hold a short code.
  const bodyHash = hashOf(key + JSON.stringify(body, sortKeys));
  let stored: Claim | undefined;
  const claim = await retryOnConflict(async () => {
    const expiresAt = clock.now() + DAY;
    const version = (stored?.version ?? 0) + 1;
    const fresh: Claim = { ...where, version, bodyHash, newId: newId(), expiresAt, ttl: Math.ceil(expiresAt / SECOND) };
    if (await table.replace(fresh)) return fresh;
    stored = await table.get<Claim>(where);
    return stored && stored.expiresAt > clock.now() ? stored : undefined;
  });
  if (claim.bodyHash !== bodyHash) throw keyReused();
  return claim;
}
