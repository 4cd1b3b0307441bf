import type { VNode } from 'preact';
import { type Schemas, TurnsealError } from 'turnseal/client';
import { hasCode } from '../app/errors.ts';
import { useLoad } from '../app/loaders.ts';
import { client, myPlayerId } from '../app/session.ts';
import { Button } from '../ui/button.tsx';
import { Form, Input, VERBATIM } from '../ui/form.tsx';
import { Pending } from '../ui/parts.tsx';

// The two ways to choose a player to invite.

interface Props {
  /** The label of the button that picks a player. */
  action: string;
  onPick(player: Schemas['Player']): unknown;
}

export function HandleForm({ label, action, onPick }: Props & { label: string }): VNode {
  async function pick(handle: string): Promise<void> {
    const player = await client.get('/v1/players', { params: { query: { handle } } }).catch((error: unknown) => {
      throw hasCode(error, 'player-not-found') ? new Error('Nobody has that handle. Check its spelling.') : error;
    });
    if (player.id === myPlayerId.value) throw new Error('That is your own handle.');
    await onPick(player);
  }
  return (
    <Form action={action} clears onSubmit={(field) => pick(field('handle'))}>
      <Input label={label} name="handle" required placeholder="@handle" {...VERBATIM} />
    </Form>
  );
}

/** `except` has the ids of those who cannot be picked. */
export function RecentOpponents({ action, onPick, except = [] }: Props & { except?: unknown[] }): VNode {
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

/** Rethrows the refusal of an invitation. The usual messages of these codes are for someone who tries to join. */
export function explainRefusal(error: unknown): never {
  if (hasCode(error, 'player-blocked')) throw new Error('You have blocked them. You can undo that in your account.');
  if (hasCode(error, 'match-full'))
    throw new Error('Each free seat is held for someone. Withdraw an invitation first.');
  if (hasCode(error, 'match-started')) throw new Error('No seat is free any more.');
  if (error instanceof TurnsealError && error.errors[0]?.path === 'playerId')
    throw new Error('The host removed them from this match, so they cannot come back.');
  throw error;
}
