import { withAccount } from '../account/guest.tsx';
import type { Game } from '../app/deployment.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { botLevel } from './bot-level.tsx';
import { withEntry } from './entry.tsx';

/** Nobody waits for the player in a match against bots, so turns are long enough to take a break. */
const BOT_MATCH_TURN_SECONDS = 86_400;

export function defaultSeats({ seats }: Game): number {
  return Math.max(seats.min, Math.min(seats.max, 4));
}

export function playBotsLabel({ seats }: Game): string {
  return seats.min === 1 ? 'Play solo' : 'Play against bots';
}

export function playBots(game: Game): Promise<void> {
  const seats = game.seats.min === 1 ? 1 : defaultSeats(game);
  async function create(entry: unknown): Promise<void> {
    const match = await client.createMatch({
      game: game.id,
      seats,
      bots: seats - 1,
      botLevel: botLevel.value,
      turnSeconds: BOT_MATCH_TURN_SECONDS,
      visibility: 'private',
      entry,
    });
    navigate(matchHref(match.id));
  }
  return withAccount(() => withEntry(game, 'Start the match', create));
}
