import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { isCutOff, useLinkCheck } from '../app/connection.ts';
import { useGameName } from '../app/deployment.ts';
import { delivered } from '../app/outbox.ts';
import { matchHref } from '../app/router.ts';
import { boardOf } from '../boards/index.ts';
import { restOf } from '../boards/kit/scenes.ts';
import { Rules } from '../lobby/rules.tsx';
import { noteWait } from '../lobby/waits.tsx';
import { isFast, mayMove, ownDeadlineOf } from '../summary/words.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { Countdown, useInView, useTitle } from '../ui/parts.tsx';
import { useSettling } from '../ui/taps.ts';
import { Chat } from './chat.tsx';
import { useChoice } from './choice.ts';
import { Cancelled, Refused } from './dead-ends.tsx';
import { Dock } from './dock.tsx';
import { History } from './history.tsx';
import { type Live, useLiveMatch } from './live.ts';
import { Lobby } from './lobby.tsx';
import { News, NextMatch } from './news.tsx';
import { Outcome } from './outcome.tsx';
import { Roster } from './roster.tsx';
import { MatchActions } from './votes.tsx';
import './match.css';

export function MatchScreen({ id, inviteCode }: { id: string; inviteCode: string | undefined }): VNode {
  const live = useLiveMatch(id, inviteCode);
  const { match, failure, offline } = live;
  useLinkCheck(match?.status === 'active' || match?.status === 'waiting');
  useEffect(() => match && noteWait(match), [match]);
  // So that the address bar is an invitation too.
  const code = match?.visibility === 'private' ? match.inviteCode : undefined;
  useEffect(() => void (code && history.replaceState(null, '', matchHref(id, code))), [code]);

  if (failure) return <Refused {...failure} isInvited={inviteCode !== undefined} />;
  if (match?.status === 'cancelled') return <Cancelled match={match} />;
  return (
    <>
      {offline && !isCutOff.value && <Notice urgent text="The server has trouble. Trying again…" />}
      {!match && <p class="pending muted">Loading…</p>}
      {match?.status === 'waiting' && <Lobby match={match} inviteCode={inviteCode} />}
      {match?.lastTurn && <Play live={live} match={match} inviteCode={inviteCode} />}
      {match?.result && !match.lastTurn && <Outcome match={match} result={match.result} inviteCode={inviteCode} />}
    </>
  );
}

function Play({ live, match, inviteCode }: { live: Live; match: Match; inviteCode: string | undefined }): VNode {
  const { turn, status, you, players } = match;
  const { Table } = boardOf(match.game);
  const name = useGameName(match.game);
  const choice = useChoice(match);
  const [beganAt] = useState(turn);
  const [scene] = live.scenes;
  const shown = live.before ?? match;
  const hasMove = mayMove(match);
  const isToMove = hasMove && !choice.ready;
  const deadline = ownDeadlineOf(match);
  const hasCompany = players.filter(({ bot }) => !bot).length > 1;
  const lastSent = delivered.value;
  const hasSealed = useRef(false);
  hasSealed.current ||= lastSent?.matchId === match.id && lastSent.ready;
  const table = useSettling<HTMLDivElement>(!scene);
  const isInView = useInView(table);
  useTitle(isToMove ? `Your turn in ${name}` : name);
  useLayoutEffect(() => void scrollTo(0, 0), []);

  function skip(event: Event): void {
    event.stopPropagation();
    live.skip();
  }

  return (
    <div class="match">
      <div class="stack stage">
        <div class="spread">
          <h1 class="grow clip">{name}</h1>
          {match.rated && <span class="tag">Rated</span>}
          <span class="turn">Turn {scene?.turn ?? turn}</span>
          {deadline && <Countdown until={deadline} />}
          {status === 'paused' && <span class="countdown">Paused</span>}
        </div>
        <News match={match} />
        {hasSealed.current && !isFast(match) && <NextMatch id={match.id} />}
        {isToMove && isFast(match) && isInView === false && (
          <Notice text={`It is your move in turn ${turn}.`}>
            <Button onPress={() => scrollTo(0, 0)}>Show the board</Button>
          </Notice>
        )}
        {shown.result ? (
          <Outcome match={match} result={shown.result} inviteCode={inviteCode} />
        ) : (
          <Roster match={shown} />
        )}
        <div ref={table} class="table" onClickCapture={scene && skip}>
          <Table
            {...(scene ?? restOf({ state: match.state, events: match.lastTurn?.events ?? [] }))}
            options={match.options}
            players={players}
            seat={you?.seat ?? null}
            open={shown.result ? undefined : match}
            move={scene ? null : choice.move}
            choose={hasMove && !scene ? (move) => choice.send(move, choice.ready) : undefined}
          />
        </div>
        {(scene || !match.result) && (
          <Dock match={match} choice={hasMove ? choice : undefined} scene={scene} skip={live.skip} />
        )}
      </div>
      <div class="stack">
        <History live={live} match={match} />
        {you && hasCompany && <Chat match={match} />}
        <Rules game={match.game} open={beganAt === 1} />
        {!match.result && <MatchActions match={match} />}
      </div>
    </div>
  );
}
