import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Match, Turn } from 'turnseal/client';
import { gameAt } from '../app/deployment.ts';
import { runAction } from '../app/failures.ts';
import { versionDuring } from '../boards/kit/versions.ts';
import { Button } from '../ui/button.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Panel } from '../ui/parts.tsx';
import type { LiveMatch } from './live-match.ts';
import { ReportButton } from './report.tsx';
import { tell } from './story.ts';
import { TurnLog } from './turn-log.tsx';

/** The turns so far, newest first. */
export function History({ live, match }: { live: LiveMatch; match: Match }): VNode {
  const { turns, beforeReveal, loadEarlier } = live;
  // Describing a turn needs the state before it, so load one earlier turn.
  const needsContext = turns.length === 1;
  useEffect(() => void (needsContext && runAction(() => loadEarlier(1))), [needsContext]);
  const visible = turns.flatMap((turn, index) =>
    (index > 0 || turn.turn === 0) && turn.turn < (beforeReveal?.turn ?? Infinity)
      ? { turn, previous: turns[index - 1] }
      : [],
  );
  return (
    <Panel title="What happened">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus */}
      <div class="log stack" role="log" aria-label="Turns" tabIndex={0}>
        {visible.reverse().map((item) => (
          <HistoryItem key={item.turn.turn} {...item} match={match} live={live} />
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

/** Opens the story of the last turn. It is for a phone, where the board fills the screen and the log is below it. */
export function RecapButton({ live, match }: { live: LiveMatch; match: Match }): VNode | undefined {
  const [turn, previous] = [live.turns.at(-1), live.turns.at(-2)];
  if (!turn || !previous) return undefined;
  const open = (): Promise<boolean> =>
    openDialog(`What happened in turn ${turn.turn}`, () => (
      <>
        <TurnLog {...tell(match, turn, previous, live.stories[turn.turn])} />
        <ReportButton match={live.current} turn={turn} />
      </>
    ));
  return (
    <Button class="quiet small recap" onPress={open}>
      Last turn
    </Button>
  );
}

interface ItemProps {
  turn: Turn;
  previous: Turn | undefined;
  match: Match;
  live: LiveMatch;
}

function HistoryItem({ turn, previous, match, live }: ItemProps): VNode {
  const story = live.stories[turn.turn];
  const told = useMemo(
    () => tell(match, turn, previous, story),
    [turn, story, gameAt(versionDuring(match, turn)), JSON.stringify(match.players.map(({ name }) => name))],
  );
  function watch(): void {
    live.watchAgain(told.scenes);
    scrollTo(0, 0);
  }
  return (
    <div>
      <div class="spread">
        <h3 class="grow">{turn.turn === 0 ? 'The start' : `Turn ${turn.turn}`}</h3>
        {previous && told.scenes.length > 0 && (
          <Button class="small" label={`Watch turn ${turn.turn}`} onPress={watch}>
            Watch
          </Button>
        )}
        <ReportButton match={live.current} turn={turn} />
      </div>
      <TurnLog {...told} />
    </div>
  );
}
