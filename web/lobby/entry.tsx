import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import type { Game } from '../app/deployment.ts';
import { hasCode } from '../app/errors.ts';
import { client } from '../app/session.ts';
import { toast } from '../app/toast.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Select } from '../ui/form.tsx';
import { SchemaField } from '../ui/schema-field.tsx';

/** The player's seat in a match, whose entry a form starts with. */
type Seat = Match['you'];

/** Form fields for the player's entry, such as a deck. Renders nothing if the game takes no entry. */
export function EntryField({ game, seat }: { game: Game; seat?: Seat }): VNode | undefined {
  const [brings, setBrings] = useState(!seat || seat.entry !== undefined);
  if (!game.schemas.entry) return undefined;
  return (
    <>
      <Select
        label="Your entry"
        hint="The others do not see it until the match has finished."
        name="brings"
        choices={[
          ['yes', 'Bring my own'],
          ['no', 'Bring none'],
        ]}
        value={brings ? 'yes' : 'no'}
        onChange={(answer) => setBrings(answer === 'yes')}
      />
      {brings && <SchemaField name="entry" label="What you bring" schema={game.schemas.entry} initial={seat?.entry} />}
    </>
  );
}

/** Undefined for no entry. The server takes null for none too, even in a game whose schema allows it. */
export function readEntry(field: (name: string) => string): unknown {
  return field('entry') === '' ? undefined : (JSON.parse(field('entry')) ?? undefined);
}

/** Calls `send`, after asking for an entry if the game takes one. Errors show in the dialog, to be fixed there. */
export async function withEntry(
  game: Game | undefined,
  action: string,
  send: (entry: unknown) => Promise<unknown>,
  seat?: Seat,
): Promise<void> {
  if (!game?.schemas.entry) return void (await send(undefined));
  await openDialog(game.name, (done) => (
    <Form class="stack" action={action} onSubmit={(field) => send(readEntry(field)).then(done)}>
      <EntryField game={game} seat={seat} />
    </Form>
  ));
}

/** Replaces the entry of a seated player, or takes it back. Tells them if the match has started with another. */
export async function saveEntry(id: string, entry: unknown): Promise<void> {
  const params = { path: { id } };
  try {
    if (entry === undefined) await client.delete('/v1/matches/{id}/entry', { params });
    else await client.post('/v1/matches/{id}/join', { params, body: { entry } });
  } catch (error) {
    if (!hasCode(error, 'match-started')) throw error;
    toast('The match had already started, so your entry was not changed.');
  }
}

/**
 * Call with the reply to a request for a seat. If the player had that seat already, the server has kept their earlier
 * entry in two cases: the request had none, or the match had started.
 */
export async function settleEntry({ id, you, status }: Match, entry: unknown): Promise<void> {
  const mayDiffer = entry === undefined ? you?.entry !== undefined : status !== 'waiting';
  if (mayDiffer) await saveEntry(id, entry);
}
