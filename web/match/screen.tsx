import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { isConnectionLost, useConnectionCheck } from '../app/connection.ts';
import { gameName } from '../app/deployment.ts';
import { lastDeliveredEdit } from '../app/outbox.ts';
import { matchHref } from '../app/router.ts';
import { boardOf } from '../boards/index.ts';
import { finalSceneOf } from '../boards/kit/scenes.ts';
import { trackLobby } from '../lobby/joined-lobbies.tsx';
import { Rules } from '../lobby/rules.tsx';
import { mayMove, ownDeadlineOf } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Countdown, useInView, useTitle } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { Chat } from './chat.tsx';
import { useCurrentMove } from './current-move.ts';
import { Dock } from './dock.tsx';
import { MatchCancelled, MatchUnavailable, TooLateToJoin, useIsTooLate } from './error-pages.tsx';
import { History } from './history.tsx';
import { type LiveMatch, useLiveMatch } from './live-match.ts';
import { MatchNotices, NextMatch } from './notices.tsx';
import { Outcome } from './outcome.tsx';
import { OwnAlias } from './own-alias.tsx';
import { Roster } from './roster.tsx';
import { MatchActions } from './votes.tsx';
import { WaitingRoom } from './waiting-room.tsx';
import './match.css';

export function MatchScreen({ id }: { id: string }): VNode {
  const live = useLiveMatch(id);
  const { match, failure, offline } = live;
  useConnectionCheck(match?.status === 'active' || match?.status === 'waiting');
  useEffect(() => match && trackLobby(match), [match]);
  // Put the invite code in the URL, so that copying the address bar also invites.
  const code = match?.visibility === 'private' ? match.inviteCode : undefined;
  useEffect(() => void (code && history.replaceState(null, '', matchHref(id, code))), [code]);
  const isTooLate = useIsTooLate(match);

  if (failure) return <MatchUnavailable {...failure} />;
  if (match?.status === 'cancelled') return <MatchCancelled match={match} />;
  if (match && isTooLate) return <TooLateToJoin match={match} />;
  return (
    <>
      {offline && !isConnectionLost.value && <Notice urgent text="The server has trouble. Trying again…" />}
      {!match && <p class="pending muted">Loading…</p>}
      {match?.status === 'waiting' && <WaitingRoom match={match} />}
      {match?.lastTurn && <Play live={live} match={match} />}
      {match?.result && !match.lastTurn && <Outcome match={match} result={match.result} />}
    </>
  );
}

function Play({ live, match }: { live: LiveMatch; match: Match }): VNode {
  const { turn, status, you, players } = match;
  const { Table } = boardOf(match);
  const name = gameName(match.game);
  const myMove = useCurrentMove(match);
  const [firstTurnSeen] = useState(turn);
  const [scene] = live.scenes;
  const shown = live.beforeReveal ?? match;
  const hasMove = mayMove(match);
  const isToMove = hasMove && !myMove.ready;
  const deadline = ownDeadlineOf(match);
  const hasOtherHumans = players.filter(({ bot }) => !bot).length > 1;
  const lastSent = lastDeliveredEdit.value;
  const hasSealed = useRef(false);
  hasSealed.current ||= lastSent?.matchId === match.id && lastSent.ready;
  const table = useTapGuard<HTMLDivElement>(!scene);
  const isInView = useInView(table);
  useTitle(isToMove ? `Your turn in ${name}` : name);
  useLayoutEffect(() => void scrollTo(0, 0), []);

  function skip(event: Event): void {
    event.stopPropagation();
    live.skip();
  }

  return (
    <div class="stack match">
      <div class="stack stage">
        <div class="spread">
          <h1 class="grow clip">{name}</h1>
          {match.rated && <span class="tag">Rated</span>}
          <span class="turn">Turn {scene?.turn ?? turn}</span>
          {deadline && <Countdown until={deadline} />}
          {status === 'paused' && <span class="countdown">Paused</span>}
        </div>
        <MatchNotices match={match} />
        {hasSealed.current && match.slow && <NextMatch id={match.id} />}
        {isToMove && !match.slow && isInView === false && (
          <Notice text={`It is your move in turn ${turn}.`}>
            <Button onPress={() => scrollTo(0, 0)}>Show the board</Button>
          </Notice>
        )}
        {shown.result ? <Outcome match={match} result={shown.result} /> : <Roster match={shown} />}
        <OwnAlias match={match} />
        <div ref={table} class="table" onClickCapture={scene && skip}>
          <Table
            {...(scene ?? finalSceneOf({ state: match.state, events: match.lastTurn?.events ?? [] }))}
            options={match.options}
            players={players}
            seat={you?.seat ?? null}
            openTurn={shown.result ? undefined : match}
            move={scene ? null : myMove.move}
            choose={hasMove && !scene ? (move) => myMove.send(move, myMove.ready) : undefined}
          />
        </div>
        {(scene || !match.result) && (
          <Dock match={match} myMove={hasMove ? myMove : undefined} scene={scene} skip={live.skip} />
        )}
      </div>
      <div class="stack">
        <History live={live} match={match} />
        {you && hasOtherHumans && <Chat match={match} />}
        <Rules of={match} open={firstTurnSeen === 1} />
        {!match.result && <MatchActions match={match} />}
      </div>
    </div>
  );
}
