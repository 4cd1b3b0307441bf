import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Match, Turn } from 'turnseal/client';
import { attempt } from '../app/failures.ts';
import { boardOf } from '../boards/index.ts';
import { scenesOf } from '../boards/kit/scenes.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/parts.tsx';
import type { Live } from './live.ts';
import { Story } from './story.tsx';

/** The turns so far, newest first. */
export function History({ live, match }: { live: Live; match: Match }): VNode {
  const { turns, before, loadEarlier } = live;
  // A turn is told from the view that it opened with, which is in the turn before.
  const needsContext = turns.length === 1;
  useEffect(() => void (needsContext && attempt(() => loadEarlier(1))), [needsContext]);
  const told = turns.flatMap((turn, index) =>
    (index > 0 || turn.turn === 0) && turn.turn < (before?.turn ?? Infinity)
      ? { turn, previous: turns[index - 1] }
      : [],
  );
  return (
    <Panel title="What happened">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="log stack" role="log" aria-label="Turns" tabIndex={0}>
        {told.reverse().map((entry) => (
          <Entry key={entry.turn.turn} {...entry} match={match} live={live} />
        ))}
        {turns[0] && turns[0].turn > 0 && (
          <Button class="small" onPress={() => loadEarlier(10)}>
            Earlier turns
          </Button>
        )}
      </div>
    </Panel>
  );
}

function Entry({
  turn,
  previous,
  match,
  live,
}: {
  turn: Turn;
  previous: Turn | undefined;
  match: Match;
  live: Live;
}): VNode {
  const scenes = useMemo(() => scenesOf(boardOf(match.game), match.players, turn, previous), [turn]);
  function watch(): void {
    live.watchAgain(scenes);
    scrollTo(0, 0);
  }
  return (
    <div>
      <div class="spread">
        <h3>{turn.turn === 0 ? 'The start' : `Turn ${turn.turn}`}</h3>
        {previous && scenes.length > 0 && (
          <Button class="small" label={`Watch turn ${turn.turn}`} onPress={watch}>
            Watch
          </Button>
        )}
      </div>
      <Story game={match.game} players={match.players} turn={turn} scenes={scenes} />
    </div>
  );
}
