import { showsSomething } from '../platform/text.ts';
import { MAX_NAME_LENGTH } from './players.ts';

/** The name of a new account, from an ID token. A name is public, so it must give away no mail address. */
export function publicNameIn(claims: Record<string, unknown>): string {
  const { sub, email, nickname, name, preferred_username } = claims;
  const textsOf = (...values: unknown[]): string[] =>
    values.filter((value) => typeof value === 'string').map((text) => text.trim());
  const addresses = textsOf(email, nickname, name, preferred_username).filter((text) => text.includes('@'));
  const localParts = addresses.map((address) => address.slice(0, address.lastIndexOf('@')).toLowerCase());
  // Auth0, whose subjects look like `google-oauth2|123`, makes a nickname of the address even when it sends no address.
  const isUncheckable = addresses.length === 0 && String(sub).includes('|');
  const usable = textsOf(isUncheckable ? undefined : nickname, name, preferred_username).find(
    (text) => showsSomething(text) && !/[@\p{Surrogate}]/u.test(text) && !localParts.includes(text.toLowerCase()),
  );
  return [...(usable ?? 'Player')].slice(0, MAX_NAME_LENGTH).join('');
}
