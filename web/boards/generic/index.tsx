import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList } from '../../app/loading.ts';
import { client } from '../../app/session.ts';
import { Die } from '../../art/die.tsx';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/form.tsx';
import { Pending } from '../../ui/parts.tsx';
import type { Board, TableProps } from '../kit/board.ts';
import { Data, phraseOf } from './data.tsx';
import './style.css';

/** With more moves than this, a box for finding one is shown. */
const MANY = 24;

function Table(props: TableProps): VNode {
  return (
    <div class="stack">
      <Data value={props.view} />
      <small>
        Seats: {props.players.map(({ seat, name }) => `${seat} is ${name ?? 'a former player'}`).join(', ')}.
      </small>
      {props.open && props.seat !== null && <LegalMoves {...props} open={props.open} />}
    </div>
  );
}

function LegalMoves({ open: { id, turn }, move, choose }: TableProps & Required<Pick<TableProps, 'open'>>): VNode {
  const [search, setSearch] = useState('');
  const legal = useList(`${id} ${turn}`, (cursor) =>
    client.get('/v1/matches/{id}/legal-moves', { params: { path: { id }, query: { cursor } } }),
  );
  if (!legal.data) return <Pending {...legal} />;
  const { items } = legal.data;
  const found = items.filter(
    (item) => items.length <= MANY || phraseOf(item).toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <section class="stack" aria-label="Your moves">
      {items.length > 0 && <h2>Your moves</h2>}
      {items.length > MANY && (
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
            {phraseOf(item)}
          </Button>
        ))}
        {legal.more && (
          <Button class="quiet" onPress={legal.more}>
            More moves
          </Button>
        )}
      </div>
    </section>
  );
}

/** The server may store a move with its fields in another order. */
function canonical(move: unknown): string {
  return JSON.stringify(move, (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value));
}

/** Plays any game, from its view and its legal moves. */
export const generic: Board = {
  Cover: () => (
    <div class="cover" aria-hidden="true">
      <Die roll={3} />
      <Die roll={12} sides={20} />
      <Die roll={6} />
    </div>
  ),
  Table,
  rules: [],
  prompt: () => 'Choose one of your moves.',
  tellMove: (move) => phraseOf(move),
  tellEvent: (event, { name }) => `${phraseOf(event, name)}.`,
  momentOf: () => 'all',
  apply() {},
};
