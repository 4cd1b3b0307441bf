import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { gameName } from '../app/deployment.ts';
import { playersIn } from '../app/player-names.ts';
import { missingPlayersOf } from '../app/seating.ts';
import { boardOf } from '../boards/index.ts';
import { finalSceneOf } from '../boards/kit/scenes.ts';
import { RulesButton } from '../lobby/rules.tsx';
import { Clock } from '../summary/clock.tsx';
import { isAwaited, matchName } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { useInView } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import type { CurrentMove } from './current-move.ts';
import { Dock, RevealDock } from './dock.tsx';
import { RecapButton } from './history.tsx';
import type { LiveMatch } from './live-match.ts';
import { MatchNotice } from './match-notice.tsx';
import { Outcome } from './outcome.tsx';
import { OwnAlias } from './own-alias.tsx';
import { hasReport, Report } from './report.tsx';
import { Roster } from './roster.tsx';

/** The heading, the roster, the board and the dock, which fit one screen. */
export function Stage({
  live,
  match,
  myMove,
}: {
  live: LiveMatch;
  match: Match;
  myMove: CurrentMove | undefined;
}): VNode {
  const { turn, status, you, players } = match;
  const [scene] = live.scenes;
  const version = scene?.version ?? match;
  const { Table } = boardOf(version);
  const shown = live.beforeReveal ?? match;
  const { lastTurn } = shown;
  const onBoard = scene ? undefined : myMove;
  const table = useTapGuard<HTMLDivElement>(!scene);
  const isInView = useInView(table);

  function skip(event: Event): void {
    event.stopPropagation();
    live.skip();
  }

  return (
    <div class="stack stage">
      <div class="spread">
        <div class="grow title">
          <h1 class="clip">{matchName(match)}</h1>
          <span class="turn">Turn {scene?.turn ?? turn}</span>
          {match.rated && <span class="tag">Rated</span>}
          {match.title !== null && <span class="muted grow clip">{gameName(match.game)}</span>}
        </div>
        <Clock match={match} />
        {status === 'paused' && <span class="countdown">Paused</span>}
        {missingPlayersOf(match) > 0 && <span class="countdown">Waiting</span>}
        <RulesButton of={match} />
      </div>
      {isAwaited(match) && !match.slow && isInView === false && (
        <MatchNotice match={match} fact={`move ${turn}`} text={`It is your move in turn ${turn}.`}>
          <Button onPress={() => scrollTo(0, 0)}>Show the board</Button>
        </MatchNotice>
      )}
      {shown.result ? <Outcome match={match} result={shown.result} /> : <Roster match={shown} />}
      <OwnAlias match={match} />
      <div ref={table} class="table" data-in-doubt={myMove?.isInDoubt} onClickCapture={scene && skip}>
        <Table
          {...(scene ?? finalSceneOf({ ...match.lastTurn, state: match.state }))}
          options={match.options}
          players={scene ? playersIn(scene.turn, players) : players}
          seat={you?.seat ?? null}
          openTurn={shown.result || version.rulesVersion !== match.rulesVersion ? undefined : match}
          move={onBoard?.latest.move ?? null}
          choose={onBoard && ((move) => onBoard.send(move, onBoard.latest.ready))}
          typed={onBoard?.typed}
          onType={onBoard?.setTyped}
          report={lastTurn && hasReport(match, lastTurn) ? <Report match={match} turn={lastTurn.turn} /> : undefined}
        />
      </div>
      {scene ? (
        <RevealDock scene={scene} skip={live.skip} />
      ) : (
        !match.result && <Dock match={match} myMove={myMove} recap={<RecapButton live={live} match={match} />} />
      )}
    </div>
  );
}
