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

/** A larger reply does not fit in an item, so it is not stored, and a repeat computes it again. */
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

/** Strips the quotes that the IETF draft puts around the key. Most clients send none. */
export function keyIn(header: string | undefined): string | undefined {
  return header?.replace(/^"(.*)"$/, '$1');
}

/**
 * Makes a POST idempotent. The id to create is stored before the work starts, so that a retry after a crash finishes
 * the same work instead of duplicating it. `work` returns the reply as JSON.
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
  // Without a token, only an unguessable key stops one caller from reading another's result.
  if (callerId === undefined && !z.uuidv4().safeParse(key).success) {
    throw invalidField('Idempotency-Key', 'Expected a random (version 4) UUID, since this request is not signed in');
  }
  if (key.length < 1 || key.length > 255) throw invalidField('Idempotency-Key', 'Expected 1 to 255 characters');

  const where = { pk: `claim#${hashOf([callerId, path, key].join('\n'))}`, sk: 'claim' };
  // A body may hold a short code that could be guessed from its hash. So the key, which is not stored, is the salt.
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
