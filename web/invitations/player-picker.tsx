import type { VNode } from 'preact';
import type { Schemas } from 'turnseal/client';
import { hasCode } from '../app/errors.ts';
import { useLoad } from '../app/loaders.ts';
import { client, myPlayerId } from '../app/session.ts';
import { Button } from '../ui/button.tsx';
import { Pending } from '../ui/parts.tsx';

// The two ways to choose a player to invite.

export async function findByHandle(handle: string): Promise<Schemas['Player']> {
  const player = await client.get('/v1/players', { params: { query: { handle } } }).catch((error: unknown) => {
    throw hasCode(error, 'player-not-found') ? new Error('Nobody has that handle. Check its spelling.') : error;
  });
  if (player.id === myPlayerId.value) throw new Error('That is your own handle.');
  return player;
}

interface Props {
  /** The label of the button that picks a player. */
  action: string;
  onPick(player: Schemas['Player']): unknown;
  /** The ids of those who cannot be picked. */
  except?: (string | null | undefined)[];
}

export function RecentOpponents({ action, onPick, except = [] }: Props): VNode {
  const opponents = useLoad(`opponents ${myPlayerId.value}`, () => client.get('/v1/me/opponents'));
  if (!opponents.data) return <Pending {...opponents} />;
  const { items } = opponents.data;
  const choices = items.filter(({ id }) => !except.includes(id));
  if (choices.length === 0)
    return (
      <p class="muted">{items.length > 0 ? 'They are all here, or invited.' : 'Those you play will show here.'}</p>
    );
  return (
    <ul class="rows">
      {choices.map((player) => (
        <li key={player.id}>
          <p class="grow clip">
            <bdi>{player.name}</bdi> {player.handle && <small>@{player.handle}</small>}
          </p>
          <Button label={`${action} ${player.name}`} onPress={() => onPick(player)}>
            {action}
          </Button>
        </li>
      ))}
    </ul>
  );
}
