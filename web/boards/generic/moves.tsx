import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSameJson } from '../../app/same-json.ts';
import { Button } from '../../ui/button.tsx';
import { Input } from '../../ui/form.tsx';
import { describeValue } from './data.tsx';

/** With more legal moves than this, a search box is shown. */
const SEARCH_THRESHOLD = 24;

interface MoveProps {
  move: unknown;
  choose?(move: unknown): void;
}

type ListProps = MoveProps & { moves: unknown[]; more?(): void; name(seat: number): string };

export function MoveList({ moves, more, name, move, choose }: ListProps): VNode {
  const [search, setSearch] = useState('');
  const found = moves.filter(
    (item) =>
      moves.length <= SEARCH_THRESHOLD || describeValue(item, name).toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <>
      {moves.length > SEARCH_THRESHOLD && (
        <Input
          label="Find a move"
          type="search"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <div class="row">
        {found.map((item) => (
          <Button key={JSON.stringify(item)} pressed={isSameJson(item, move)} onPress={choose && (() => choose(item))}>
            {describeValue(item, name)}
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
