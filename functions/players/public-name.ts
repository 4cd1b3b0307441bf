import { showsSomething } from '../platform/text.ts';
import { MAX_NAME_LENGTH } from './players.ts';

/** Picks a new account's name from an ID token. Names are public, so the name must not reveal an email address. */
export function publicNameIn(claims: Record<string, unknown>): string {
  const { sub, email, nickname, name, preferred_username } = claims;
  const textsOf = (...values: unknown[]): string[] =>
    values.filter((value) => typeof value === 'string').map((text) => text.trim());
  const addresses = textsOf(email, nickname, name, preferred_username).filter((text) => text.includes('@'));
  const localParts = addresses.map((address) => address.slice(0, address.lastIndexOf('@')).toLowerCase());
  // Auth0 (subjects like `google-oauth2|123`) derives the nickname from the address, even when it sends no address.
  const isUncheckable = addresses.length === 0 && String(sub).includes('|');
  const usable = textsOf(isUncheckable ? undefined : nickname, name, preferred_username).find(
    (text) => showsSomething(text) && !/[@\p{Surrogate}]/u.test(text) && !localParts.includes(text.toLowerCase()),
  );
  return [...(usable ?? 'Player')].slice(0, MAX_NAME_LENGTH).join('');
}
