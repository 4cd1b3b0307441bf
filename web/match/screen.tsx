import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { isConnectionLost, useConnectionCheck } from '../app/connection.ts';
import { gameName } from '../app/deployment.ts';
import { confirmedEdits } from '../app/move-edits.ts';
import { matchHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { boardOf } from '../boards/index.ts';
import { finalSceneOf } from '../boards/kit/scenes.ts';
import { trackLobby } from '../lobby/joined-lobbies.tsx';
import { Rules, RulesButton } from '../lobby/rules.tsx';
import { Clock } from '../summary/clock.tsx';
import { isAwaited } from '../summary/match-status.ts';
import { Button } from '../ui/button.tsx';
import { dismissDialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { useInView, useTitle } from '../ui/parts.tsx';
import { useTapGuard } from '../ui/tap-guard.ts';
import { Chat } from './chat.tsx';
import { useConfirmedMatch, useCurrentMove } from './current-move.ts';
import { Dock, RevealDock } from './dock.tsx';
import { MatchCancelled, MatchUnavailable, TooLateToJoin, useIsTooLate } from './error-pages.tsx';
import { History, RecapButton } from './history.tsx';
import { type LiveMatch, useLiveMatch } from './live-match.ts';
import { MatchNotice } from './match-notice.tsx';
import { MatchNotices, NextMatch } from './notices.tsx';
import { Outcome } from './outcome.tsx';
import { OwnAlias } from './own-alias.tsx';
import { Refusal } from './refusals.tsx';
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
  useEffect(() => {
    // The player may have followed a link since this render.
    if (code && location.hash.startsWith(matchHref(id))) history.replaceState(null, '', matchHref(id, code));
  }, [code]);
  // A dialog may show something of this match, which the next account on this page must not see.
  useLayoutEffect(() => dismissDialog, []);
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

function Play({ live, match: received }: { live: LiveMatch; match: Match }): VNode {
  const match = useConfirmedMatch(received);
  const { turn, status, you, players } = match;
  const { Table } = boardOf(match);
  const name = gameName(match.game);
  const myMove = useCurrentMove(match);
  const [opened] = useState({ turn, at: client.now() });
  const [scene] = live.scenes;
  const shown = live.beforeReveal ?? match;
  const onBoard = scene ? undefined : myMove;
  const hasOtherHumans = players.filter(({ bot }) => !bot).length > 1;
  const hasSealed = confirmedEdits.value.some(
    ({ matchId, ready, revision }) => matchId === match.id && ready && revision >= opened.at,
  );
  const table = useTapGuard<HTMLDivElement>(!scene);
  const isInView = useInView(table);
  useTitle(isAwaited(match) ? `Your turn in ${name}` : name);
  useLayoutEffect(() => void scrollTo(0, 0), []);

  function skip(event: Event): void {
    event.stopPropagation();
    live.skip();
  }

  return (
    <div class="stack match">
      <div class="stack stage">
        <div class="spread">
          <div class="grow title">
            <h1 class="clip">{name}</h1>
            <span class="turn">Turn {scene?.turn ?? turn}</span>
            {match.rated && <span class="tag">Rated</span>}
          </div>
          <Clock match={match} />
          {status === 'paused' && <span class="countdown">Paused</span>}
          <RulesButton of={match} />
        </div>
        {!match.result && <MatchNotices match={match} />}
        <Refusal match={match} />
        {hasSealed && match.slow && <NextMatch id={match.id} />}
        {isAwaited(match) && !match.slow && isInView === false && (
          <MatchNotice match={match} fact={`move ${turn}`} text={`It is your move in turn ${turn}.`}>
            <Button onPress={() => scrollTo(0, 0)}>Show the board</Button>
          </MatchNotice>
        )}
        {shown.result ? <Outcome match={match} result={shown.result} /> : <Roster match={shown} />}
        <OwnAlias match={match} />
        <div ref={table} class="table" data-in-doubt={myMove?.isInDoubt} onClickCapture={scene && skip}>
          <Table
            {...(scene ?? finalSceneOf({ state: match.state, events: match.lastTurn?.events ?? [] }))}
            options={match.options}
            players={players}
            seat={you?.seat ?? null}
            openTurn={shown.result ? undefined : match}
            move={onBoard?.latest.move ?? null}
            choose={onBoard && ((move) => onBoard.send(move, onBoard.latest.ready))}
            typed={onBoard?.typed}
            onType={onBoard?.setTyped}
          />
        </div>
        {scene ? (
          <RevealDock scene={scene} skip={live.skip} />
        ) : (
          !match.result && <Dock match={match} myMove={myMove} recap={<RecapButton live={live} match={match} />} />
        )}
      </div>
      <div class="stack">
        <History live={live} match={match} />
        {you && hasOtherHumans && <Chat match={match} />}
        <Rules of={match} open={opened.turn === 1} />
        {!match.result && <MatchActions match={match} />}
      </div>
    </div>
  );
}
