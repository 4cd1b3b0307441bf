import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { listedGame } from '../app/deployment.ts';
import { Button } from '../ui/button.tsx';
import { openQuickMatchDialog } from './quick-match.tsx';
import { isSearch } from './searches.tsx';

/** What the lobby of a quick match says of its search. */
export function SearchStatus({ match }: { match: Match }): VNode | undefined {
  const game = listedGame(match.game);
  if (!isSearch(match)) return undefined;
  return (
    <>
      {match.rated && <p>Looking for players near your rating. The search widens the longer you wait.</p>}
      {match.slow && game && (
        <div class="spread">
          <p class="muted">The search goes on while you are away.</p>
          <Button onPress={() => openQuickMatchDialog(game, { isSlow: true })}>Add a search</Button>
        </div>
      )}
    </>
  );
}
