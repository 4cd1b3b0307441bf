import { z } from 'zod';
import { DAY } from '../platform/clock.ts';
import { hashOf, newId } from '../platform/ids.ts';
import { problemKind } from '../platform/problem.ts';
import { consumeRateLimit } from '../platform/rate-limit.ts';
import { retryOnConflict } from '../platform/retry.ts';
import type { Needs, Services } from '../platform/services.ts';
import type { Item, Key } from '../store/store.ts';
import type { Person } from './oidc.ts';
import { oidcOff } from './oidc-problems.ts';
import { createPlayer, deletionKey, playerIdOf, playerPartition, readPlayer } from './players.ts';
import type { Proof, Session } from './sessions.ts';

export const identityTaken = problemKind(
  409,
  'identity-taken',
  'That identity has an account already. Sign in with it instead.',
);

/** Maps a hash of an external identity (issuer and subject) to a player. */
interface Identity extends Item {
  version: number;
  playerId: string;
}

/** Links a player to an identity, whose `pk` is this item's `sk`. It is written first, so it may be dangling. */
interface IdentityPointer extends Item {
  /** Absent in items that version 0.1 stored. */
  issuer?: string;
  /** The session that added the identity. Absent for the identity that created the account. */
  addedBy?: string;
}

export const identitySchema = z
  .object({
    issuer: z.string().nullable().describe("`service` for the operator's backend. Null if it was not recorded"),
  })
  .meta({ id: 'Identity' });

export type IdentityView = z.infer<typeof identitySchema>;

/** Sessions expire, so that someone whom the provider or backend has locked out does not stay signed in here. */
const SESSION_LIFE = 30 * DAY;
const PREFIX = 'identity#';
/** The issuer for the operator's backend. A provider's issuer is a URL, so the two cannot collide. */
const BACKEND = 'service';

/** The player whom an ID token names. Their first sign-in creates the account. */
export async function redeemIdToken(services: Services, idToken: string, network: string): Promise<Proof> {
  const person = await personIn(services, idToken);
  return proofOf(services, person, () => consumeRateLimit(services, 'signUpsPerAddressPerHour', network));
}

/** Like `redeemIdToken`, for a user whom the operator's backend has authenticated. */
export function redeemExternalId(services: Services, externalId: string, name: string): Promise<Proof> {
  return proofOf(services, { issuer: BACKEND, subject: externalId, name });
}

/** Lets the token's identity sign in to this account. Idempotent. */
export async function addIdentity(services: Services, session: Session, idToken: string): Promise<IdentityView> {
  const playerId = playerIdOf(session);
  const { table } = services;
  const person = await personIn(services, idToken);
  const key = keyOf(person);
  await retryOnConflict(async () => {
    const known = await table.get<Identity>(key);
    if (known?.playerId === playerId) return true;
    if (known && !(await table.get(deletionKey(known.playerId)))) throw identityTaken();
    await pointToIdentity(services, playerId, person, session.id);
    const added: Identity = { ...known, ...key, version: (known?.version ?? 0) + 1, playerId };
    return (await table.replace(added)) || undefined;
  });
  return { issuer: person.issuer };
}

/** The identities that sign in to this account. */
export async function identitiesOf({ table }: Needs<'table'>, playerId: string): Promise<IdentityView[]> {
  const identities: IdentityView[] = [];
  for await (const { sk, issuer = null } of table.items<IdentityPointer>(playerPartition(playerId), PREFIX)) {
    if ((await table.get<Identity>(identityKey(sk)))?.playerId === playerId) identities.push({ issuer });
  }
  return identities;
}

/** Removes identities that sessions added, and returns them. The account's original identity always stays. */
export async function removeIdentities(
  { table }: Needs<'table'>,
  playerId: string,
  isUnwanted: (addedBy: string, id: string) => boolean,
): Promise<IdentityView[]> {
  const identities: IdentityView[] = [];
  for await (const pointer of table.items<IdentityPointer>(playerPartition(playerId), PREFIX)) {
    const { sk, addedBy, issuer = null } = pointer;
    if (addedBy === undefined || !isUnwanted(addedBy, sk)) continue;
    if (await table.delete<Identity>(identityKey(sk), [['playerId', '=', playerId]])) identities.push({ issuer });
    await table.delete(pointer);
  }
  return identities;
}

/** Deletes the account's identities. The same person can then sign in again, and gets a new account. */
export async function eraseIdentity({ table }: Needs<'table'>, playerId: string): Promise<void> {
  for await (const { sk } of table.items(playerPartition(playerId), PREFIX)) {
    await table.delete<Identity>(identityKey(sk), [['playerId', '=', playerId]]);
  }
}

async function personIn({ config, clock }: Services, idToken: string): Promise<Person> {
  if (!config.oidc) throw oidcOff();
  // Loaded here so that other requests start without jose.
  const { verifyIdToken } = await import('./oidc.ts');
  return verifyIdToken(config, idToken, clock.now());
}

function proofOf(services: Services, person: Person, beforeSignUp?: () => Promise<unknown>): Promise<Proof> {
  const { table, clock } = services;
  const key = keyOf(person);
  const until = clock.now() + SESSION_LIFE;
  return retryOnConflict(async () => {
    const known = await table.get<Identity>(key);
    if (known && (await finishAccount(services, known.playerId, person)))
      return { playerId: known.playerId, until, via: key.pk };
    await beforeSignUp?.();
    // Whichever writer wins this race, the next attempt creates the account that the identity then points to.
    await table.replace<Identity>({ ...known, ...key, version: (known?.version ?? 0) + 1, playerId: newId() });
    return undefined;
  });
}

/** Creates the account if it is missing. Returns false if it has been deleted. */
async function finishAccount(services: Services, playerId: string, person: Person): Promise<boolean> {
  if (await readPlayer(services, playerId)) return true;
  await pointToIdentity(services, playerId, person);
  return (await createPlayer(services, playerId, person.name)) !== undefined;
}

async function pointToIdentity(
  { table }: Needs<'table'>,
  playerId: string,
  person: Person,
  addedBy?: string,
): Promise<void> {
  await table.create<IdentityPointer>({
    pk: playerPartition(playerId),
    sk: keyOf(person).pk,
    issuer: person.issuer,
    addedBy,
  });
}

function keyOf({ issuer, subject }: Person): Key {
  return identityKey(PREFIX + hashOf(`${issuer}\n${subject}`));
}

function identityKey(pk: string): Key {
  return { pk, sk: 'identity' };
}
