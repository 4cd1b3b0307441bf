import { spendAllowance } from '../platform/allowance.ts';
import { DAY } from '../platform/clock.ts';
import { hashOf, newId } from '../platform/ids.ts';
import { untilWon } from '../platform/retry.ts';
import type { Needs } from '../platform/services.ts';
import type { Item, Key } from '../store/store.ts';
import { oidcOff } from './oidc-problems.ts';
import { createPlayer, MAX_NAME_LENGTH, playerPartition, readPlayer } from './players.ts';
import type { Proof } from './sessions.ts';

/** Leads from a hash of the provider's name for someone to their player. A copy of its key lies in their partition. */
interface Identity extends Item {
  version: number;
  playerId: string;
}

/** So that someone whom the provider has shut out does not stay in for ever. */
const SESSION_LIFE = 30 * DAY;

const PREFIX = 'identity#';

/** The player whom an ID token names. Their first sign-in creates the account. */
export async function redeemIdToken(
  services: Needs<'table' | 'cache' | 'clock' | 'config'>,
  idToken: string,
  network: string,
): Promise<Proof> {
  const { table, clock, config } = services;
  if (!config.oidc) throw oidcOff();
  // Loaded here so that other requests start without jose.
  const { verifyIdToken } = await import('./oidc.ts');
  const claims = await verifyIdToken(config.oidc, idToken, clock.now());
  const key = identityKey(PREFIX + hashOf(`${config.oidc.issuer}\n${claims.sub}`));

  const until = clock.now() + SESSION_LIFE;

  return untilWon(async () => {
    const known = await table.get<Identity>(key);
    if (known && (await finishAccount(services, known, nameIn(claims)))) return { playerId: known.playerId, until };
    await spendAllowance(services, 'signUpsPerAddressPerHour', network);
    // Win or lose, the next attempt finishes the account that the identity then names.
    await table.replace<Identity>({ ...known, ...key, version: (known?.version ?? 0) + 1, playerId: newId() });
    return undefined;
  });
}

/** The same person can then sign in again, to a new account. */
export async function eraseIdentity({ table }: Needs<'table'>, playerId: string): Promise<void> {
  for await (const { sk } of table.items(playerPartition(playerId), PREFIX)) {
    await table.delete<Identity>(identityKey(sk), [['playerId', '=', playerId]]);
  }
}

/** False if the account has been deleted. */
async function finishAccount(
  services: Needs<'table' | 'cache' | 'clock'>,
  { pk, playerId }: Identity,
  name: string,
): Promise<boolean> {
  if (await readPlayer(services, playerId)) return true;
  await services.table.create({ pk: playerPartition(playerId), sk: pk });
  return (await createPlayer(services, playerId, name)) !== undefined;
}

function identityKey(pk: string): Key {
  return { pk, sk: 'identity' };
}

/** A name is public, and some providers fill these claims with a mail address. */
function nameIn({ nickname, name, preferred_username }: Record<string, unknown>): string {
  const texts = [nickname, name, preferred_username].filter((claim) => typeof claim === 'string');
  const usable = texts.find((text) => text.trim() !== '' && !/[@\p{Surrogate}]/u.test(text)) ?? 'Player';
  return [...usable.trim()].slice(0, MAX_NAME_LENGTH).join('');
}
