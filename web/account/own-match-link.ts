import { useLayoutEffect } from 'preact/hooks';
import { redirect, route } from '../app/router.ts';
import { myPlayerId } from '../app/session.ts';
import { openMatchId } from '../app/short-visit.ts';

/**
 * Whether the address is a mailed link to a match, for the player who is signed in. The code of such a link starts with
 * its player's id. It need not be redeemed, unless the server rejects this device's token, which makes this false.
 */
export function isOwnMatchLink(): boolean {
  const [code, playerId] = [route.value.query.get('emailCode'), myPlayerId.value];
  return Boolean(openMatchId.value && playerId && code?.startsWith(playerId));
}

/** Takes the code of that link out of the address bar, once the server has answered to this device's token. */
export function useCodeUntil(isAnswered: boolean): void {
  const isSpare = isAnswered && isOwnMatchLink();
  useLayoutEffect(() => {
    if (isSpare) redirect(hrefWithoutCode());
  }, [isSpare]);
}

export function hrefWithoutCode({ path, query } = route.peek()): string {
  const rest = new URLSearchParams([...query].filter(([name]) => name !== 'emailCode')).toString();
  return `#${path}${rest && `?${rest}`}`;
}
