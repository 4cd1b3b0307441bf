import { z } from 'zod';
import { MINUTE } from '../platform/clock.ts';
import { hashOf, newId } from '../platform/ids.ts';
import { problemKind } from '../platform/problem.ts';
import { retryOnConflict } from '../platform/retry.ts';
import type { Needs } from '../platform/services.ts';
import { type Change, type Condition, type Item, isBelow, type Key } from '../store/store.ts';
import { type Player, playerKey, readPlayer } from './players.ts';

// A profile says which handle its player has. A claim, stored under the handle, makes that unique and leads back to the
// profile. The claim is written first, so one that its player's profile does not confirm is in progress or left over.

export const handleTaken = problemKind(
  409,
  'handle-taken',
  'Another player has this handle, or one that looks like it. Choose another.',
);

/** Accepts a handle as people type it: with spaces around, an @ in front, or in full-width letters. */
export const handleSchema = z
  .string()
  .max(100)
  .overwrite((typed) => typed.normalize('NFKC').replace(/^[\s\p{Cf}]*@?|[\s\p{Cf}]+$/gu, ''))
  .refine((handle) => /^\w*$/.test(handle), 'Expected only the letters A to Z, digits and underscores')
  .refine(
    (handle) => handle.length <= 20 && handle.replaceAll('_', '').length >= 3,
    'Expected at most 20 characters, with at least 3 letters or digits',
  )
  .describe('3 to 20 letters, digits and underscores. Case, underscores and look-alikes such as 0 and O do not count');

const LOOK_ALIKES: Record<string, string> = { 0: 'o', 1: 'l', i: 'l', 5: 's', m: 'rn', w: 'vv', _: '' };

/** Longer than any request. */
const TIME_TO_CONFIRM = MINUTE;

interface Claim extends Item {
  playerId: string;
  /** The optimistic lock. It is random, because a counter would repeat after the claim was deleted. */
  nonce: string;
  /** Until when a request may be about to put the handle in the profile. */
  pendingUntil?: number;
}

type Registry = Needs<'table' | 'ttlCache' | 'clock'>;

/** The same for handles that a reader could take for one another. */
function claimKey(handle: string): Key {
  const skeleton = [...handle.toLowerCase()].map((letter) => LOOK_ALIKES[letter] ?? letter).join('');
  return { pk: `handle#${hashOf(skeleton)}`, sk: 'handle' };
}

/** The name of the list of a player's claims, by which an erasure finds them. */
function claimsOf(playerId: string): string {
  return `handles#${playerId}`;
}

async function holderOf(services: Registry, claim: Claim | undefined): Promise<Player | undefined> {
  const player = claim && (await readPlayer(services, claim.playerId));
  return player?.handle && claimKey(player.handle).pk === claim?.pk ? player : undefined;
}

async function isInUse(services: Registry, claim: Claim): Promise<boolean> {
  return services.clock.now() < (claim.pendingUntil ?? 0) || (await holderOf(services, claim)) !== undefined;
}

export async function findByHandle(services: Registry, handle: string): Promise<Player | undefined> {
  return holderOf(services, await services.table.get<Claim>(claimKey(handle)));
}

/** Gives a player a handle, or with null takes theirs away. The former one is free at once. */
export async function setHandle(services: Registry, playerId: string, handle: string | null): Promise<void> {
  const { table } = services;
  const before = await retryOnConflict(async () => {
    const player = await readPlayer(services, playerId);
    if (!player || (player.handle ?? null) === handle) return null;
    const claim = handle === null ? null : await claimHandle(services, playerId, handle);
    if (claim === undefined) return undefined;
    // If another request has changed the handle meanwhile, it may also have released this claim.
    const handleVersion = (player.handleVersion ?? 0) + 1;
    const changes: Change<Player>[] = [
      handle === null ? ['remove', 'handle'] : ['set', 'handle', handle],
      ['set', 'handleVersion', handleVersion],
    ];
    const replaced = await table.update(playerKey(playerId), changes, [isBelow('handleVersion', handleVersion)]);
    if (replaced && claim) await table.update<Claim>(claim, [['remove', 'pendingUntil']], [isUnchanged(claim)]);
    return replaced;
  });
  const former = before?.handle ? await table.get<Claim>(claimKey(before.handle)) : undefined;
  if (former && !(await isInUse(services, former))) await table.delete<Claim>(former, [isUnchanged(former)]);
}

function isUnchanged({ nonce }: Claim): Condition<Claim> {
  return ['nonce', '=', nonce];
}

/** Undefined after a lost race. */
async function claimHandle(services: Registry, playerId: string, handle: string): Promise<Claim | undefined> {
  const { table, clock } = services;
  const key = claimKey(handle);
  const stored = await table.get<Claim>(key);
  if (stored && stored.playerId !== playerId && (await isInUse(services, stored))) throw handleTaken();
  const listing = { list: claimsOf(playerId), listKey: key.pk };
  const claim: Claim = { ...key, ...listing, playerId, nonce: newId(), pendingUntil: clock.now() + TIME_TO_CONFIRM };
  return (await (stored ? table.put(claim, [isUnchanged(stored)]) : table.create(claim))) ? claim : undefined;
}

/** The list lags, so a claim of the last moments goes in the erasure's next pass. */
export async function eraseHandles({ table }: Needs<'table'>, playerId: string): Promise<void> {
  for await (const row of table.listed(claimsOf(playerId)))
    await table.delete<Claim>(row, [['playerId', '=', playerId]]);
}
