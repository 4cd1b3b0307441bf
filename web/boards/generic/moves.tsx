import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Field, Form } from '../../ui/form.tsx';
import { SchemaField } from '../../ui/schema-field.tsx';
import type { Shape } from '../../ui/shape.ts';
import { phraseOf } from './data.tsx';

/** With more moves than this, a box for finding one is shown. */
const MANY = 24;

interface Choosing {
  move: unknown;
  choose?(move: unknown): void;
}

export function MoveList({
  moves,
  more,
  name,
  move,
  choose,
}: Choosing & { moves: unknown[]; more?(): void; name(seat: number): string }): VNode {
  const [search, setSearch] = useState('');
  const found = moves.filter(
    (item) => moves.length <= MANY || phraseOf(item, name).toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <>
      {moves.length > MANY && (
        <Field label="Find a move">
          <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
        </Field>
      )}
      <div class="row">
        {found.map((item) => (
          <Button
            key={JSON.stringify(item)}
            pressed={canonical(item) === canonical(move)}
            onPress={choose && (() => choose(item))}
          >
            {phraseOf(item, name)}
          </Button>
        ))}
        {more && (
          <Button class="quiet" onPress={more}>
            More moves
          </Button>
        )}
      </div>
    </>
  );
}

/** For a game with too many moves to list. */
export function MoveForm({ schema, move, choose }: Choosing & { schema: Shape }): VNode {
  return (
    <Form class="stack" action="Choose this move" onSubmit={async (field) => choose?.(JSON.parse(field('move')))}>
      <SchemaField name="move" label="Your move" schema={schema} initial={move ?? undefined} />
    </Form>
  );
}

/** The server may store a move with its fields in another order. */
function canonical(move: unknown): string {
  return JSON.stringify(move, (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value));
}
