import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isSameJson } from '../../app/same-json.ts';
import { Button } from '../../ui/button.tsx';
import { Input } from '../../ui/form.tsx';

/** With more legal moves than this, a search box is shown. */
const SEARCH_THRESHOLD = 24;

/** In characters. Four buttons with such labels fit across a phone. */
const SHORT_LABEL = 8;

interface MoveProps {
  move: unknown;
  choose?(move: unknown): void;
}

type ListProps = MoveProps & { moves: unknown[]; more?(): void; describe(move: unknown): string };

export function MoveList({ moves, more, describe, move, choose }: ListProps): VNode {
  const [search, setSearch] = useState('');
  const found = moves.filter(
    (item) => moves.length <= SEARCH_THRESHOLD || describe(item).toLowerCase().includes(search.toLowerCase()),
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
      <div class="move-list" data-wide={moves.some((item) => describe(item).length > SHORT_LABEL)}>
        {found.map((item) => (
          <Button key={JSON.stringify(item)} pressed={isSameJson(item, move)} onPress={choose && (() => choose(item))}>
            {describe(item)}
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
