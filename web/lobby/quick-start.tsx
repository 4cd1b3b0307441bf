import type { VNode } from 'preact';
import { withAccount } from '../account/guest.tsx';
import type { Game } from '../app/deployment.ts';
import { formatDuration } from '../app/format.ts';
import { matchHref, navigate } from '../app/router.ts';
import { client } from '../app/session.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Select } from '../ui/form.tsx';
import { BotLevelField, botLevel } from './bot-level.tsx';
import { EntryField, readEntry, settleEntry, withEntry } from './entry.tsx';
import { trackLobby } from './joined-lobbies.tsx';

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

export function openQuickMatchDialog(game: Game): Promise<void> {
  return withAccount(() => openDialog(`Quick match: ${game.name}`, () => <QuickMatch game={game} />));
}

/** The form has few settings, because players are only matched with others who chose the same ones. */
function QuickMatch({ game }: { game: Game }): VNode {
  const { min, max } = game.seats;
  const sizes = [...new Set([Math.max(min, 2), defaultSeats(game), Math.max(min, Math.min(max, 10))])];
  const turnSeconds = Math.min(game.turnSeconds, 60);
  async function find(field: (name: string) => string): Promise<void> {
    const rated = field('rivals') === 'rated';
    const body = {
      game: game.id,
      seats: Number(field('seats')),
      turnSeconds,
      rated,
      entry: readEntry(field),
      ...(!rated && { botsAfterSeconds: Number(field('rivals')), botLevel: botLevel.value }),
    };
    const match = await client.post('/v1/quick-match', { body });
    trackLobby(match);
    await settleEntry(match, body.entry);
    navigate(matchHref(match.id));
  }
  return (
    <Form class="stack" action="Find a match" onSubmit={find}>
      <p class="muted">Play whoever else is looking, at {formatDuration(turnSeconds)} a turn.</p>
      <Select label="Players" name="seats" choices={sizes.map((size) => [size, String(size)])} />
      <Select
        label="If nobody comes"
        name="rivals"
        choices={[
          ['15', 'Bring in bots after 15 seconds'],
          ['60', 'Bring in bots after a minute'],
          ['rated', 'Keep waiting, for a rated match'],
        ]}
      />
      <BotLevelField />
      <EntryField game={game} />
    </Form>
  );
}
