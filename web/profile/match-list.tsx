import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { MatchRow } from '../summary/match-row.tsx';
import { Button } from '../ui/button.tsx';
import { Pending } from '../ui/parts.tsx';
import type { GrowingList } from './growing-list.ts';
import { ResultRow } from './result-row.tsx';

interface Props {
  list: GrowingList<Match>;
  /** The player from whose side results are told. */
  playerId: string;
  empty: string;
}

export function MatchList({ list, playerId, empty }: Props): VNode {
  const { items, isLoading, error, isIncomplete, hasMore, more } = list;
  return (
    <>
      {isIncomplete && <p class="notice">Some matches could not be read just now, and are left out.</p>}
      {!isLoading && !error && !isIncomplete && items.length === 0 && <p class="muted">{empty}</p>}
      <ul class="rows">
        {items.map((match) =>
          match.result ? (
            <ResultRow key={match.id} match={match} result={match.result} playerId={playerId} />
          ) : (
            <MatchRow key={match.id} match={match} />
          ),
        )}
      </ul>
      {(error || (isLoading && items.length === 0)) && <Pending {...list} />}
      {hasMore && !error && <Button onPress={!isLoading && more}>Show more</Button>}
    </>
  );
}
