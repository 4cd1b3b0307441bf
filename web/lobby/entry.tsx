import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../app/deployment.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Form, Select } from '../ui/form.tsx';
import { SchemaField } from '../ui/schema-field.tsx';

/** Form fields for the player's entry, such as a deck. Renders nothing if the game takes no entry. */
export function EntryField({ game, initial }: { game: Game; initial?: unknown }): VNode | undefined {
  const [brings, setBrings] = useState(true);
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
        onChange={(answer) => setBrings(answer === 'yes')}
      />
      {brings && <SchemaField name="entry" label="What you bring" schema={game.schemas.entry} initial={initial} />}
    </>
  );
}

export function readEntry(field: (name: string) => string): unknown {
  return field('entry') === '' ? undefined : JSON.parse(field('entry'));
}

/** Calls `send`, after asking for an entry if the game takes one. Errors show in the dialog, to be fixed there. */
export async function withEntry(
  game: Game | undefined,
  action: string,
  send: (entry: unknown) => Promise<unknown>,
  initial?: unknown,
): Promise<void> {
  if (!game?.schemas.entry) return void (await send(undefined));
  await openDialog(game.name, (done) => (
    <Form class="stack" action={action} onSubmit={(field) => send(readEntry(field)).then(done)}>
      <EntryField game={game} initial={initial} />
    </Form>
  ));
}
