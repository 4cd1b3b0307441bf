import { iso } from '../platform/clock.ts';
import { problemKind } from '../platform/problem.ts';
import type { Needs } from '../platform/services.ts';
import { termsOf } from './bans.ts';
import type { Player, Sanction } from './players.ts';

export const muted = problemKind(403, 'muted', 'You are muted, so you can play but cannot write to other players.');

/** A mute ends by itself, with no write. */
export function muteOf({ clock }: Needs<'clock'>, { mute }: Player): Sanction | undefined {
  return mute && clock.now() < (mute.until ?? Infinity) ? mute : undefined;
}

/** Call before storing any text of the player's that others will read. */
export function refuseIfMuted(services: Needs<'clock'>, player: Player): void {
  const mute = muteOf(services, player);
  if (!mute) return;
  const end = mute.until === undefined ? '' : ` That ends at ${iso(mute.until)}.`;
  throw muted(`${muted.detail}${end}${mute.reason ? ` The reason given: ${mute.reason}` : ''}`, {
    sanction: termsOf(mute),
  });
}
