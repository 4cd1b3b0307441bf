import { ID_PATTERN } from '../platform/ids.ts';
import { problemKind } from '../platform/problem.ts';
import type { Needs } from '../platform/services.ts';
import { type Player, playerNotFound, updatePlayer } from './players.ts';

export const banned = problemKind(403, 'banned', 'This account is banned. Only the operator can lift that.');

/** The player is shown the reason. Their seats stay, and miss turns as any absent player's do. */
export function banPlayer(
  services: Needs<'table' | 'cache' | 'clock'>,
  playerId: string,
  reason?: string,
): Promise<Player> {
  return setBan(services, playerId, { at: services.clock.now(), reason });
}

/** Their tokens work again. */
export function unbanPlayer(services: Needs<'table' | 'cache'>, playerId: string): Promise<Player> {
  return setBan(services, playerId, null);
}

export function refuseIfBanned({ ban }: Player): void {
  if (ban) throw banned(ban.reason ? `${banned.detail} The reason given: ${ban.reason}` : undefined);
}

async function setBan(
  services: Needs<'table' | 'cache'>,
  playerId: string,
  ban: Player['ban'] | null,
): Promise<Player> {
  const player = ID_PATTERN.test(playerId) ? await updatePlayer(services, playerId, { ban }) : undefined;
  if (!player) throw playerNotFound();
  return player;
}
