import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { useCodeUntil } from '../account/own-match-link.ts';
import { isConnectionLost, useConnectionCheck } from '../app/connection.ts';
import { confirmedEdits } from '../app/move-edits.ts';
import { matchHref } from '../app/router.ts';
import { isMaster } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { trackLobby } from '../lobby/joined-lobbies.tsx';
import { Rules } from '../lobby/rules.tsx';
import { isAwaited, matchName } from '../summary/match-status.ts';
import { dismissDialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { useTitle } from '../ui/parts.tsx';
import { MatchActions } from './actions.tsx';
import { useCatchUp } from './catch-up.tsx';
import { Chat } from './chat.tsx';
import { useConfirmedMatch, useCurrentMove } from './current-move.ts';
import { MatchCancelled, MatchUnavailable, TooLateToJoin, useIsTooLate } from './error-pages.tsx';
import { History } from './history.tsx';
import { type LiveMatch, useLiveMatch } from './live-match.ts';
import { LostSeat } from './lost-seat.tsx';
import { MasterControls } from './master.tsx';
import { useFollowMove } from './moved-lobby.ts';
import { MatchNotices, NextMatch } from './notices.tsx';
import { Outcome } from './outcome.tsx';
import { useOwnName } from './own-name.ts';
import { Refusal } from './refusals.tsx';
import { Rulings } from './rulings.tsx';
import { SeatHolders } from './seat-holders.tsx';
import { Stage } from './stage.tsx';
import { VacancyPanel } from './vacancies.tsx';
import { hasTimeToSpare, useVisitLength } from './visit-length.ts';
import { WaitingRoom } from './waiting-room.tsx';
import './match.css';

export function MatchScreen({ id }: { id: string }): VNode {
  const live = useLiveMatch(id);
  const { failure, offline } = live;
  useFollowMove(id, live.match);
  const match = live.match?.id === id ? live.match : undefined;
  useCodeUntil(match !== undefined || failure !== undefined);
  useVisitLength(live.match);
  useConnectionCheck(() => (match?.status === 'active' && !hasTimeToSpare(match)) || match?.status === 'waiting');
  useOwnName(match);
  useEffect(() => match && trackLobby(match), [match]);
  // Put the invite code in the URL, so that copying the address bar also invites.
  const code = match?.visibility === 'private' ? match.inviteCode : undefined;
  useEffect(() => {
    // The player may have followed a link since this render.
    if (code && location.hash.startsWith(matchHref(id))) history.replaceState(null, '', matchHref(id, code));
  }, [code]);
  // A dialog may show something of this match, which the next account, or a seat's former player, must not see.
  useLayoutEffect(() => dismissDialog, [live.viewpoint]);
  const isTooLate = useIsTooLate(match);

  if (failure) return <MatchUnavailable {...failure} />;
  if (match?.status === 'cancelled') return <MatchCancelled match={match} />;
  if (match && isTooLate) return <TooLateToJoin match={match} />;
  return (
    <>
      {offline && !isConnectionLost.value && <Notice urgent text="The server has trouble. Trying again…" />}
      {!match && <p class="pending muted">Loading…</p>}
      {match?.status === 'waiting' && <WaitingRoom match={match} />}
      {match && <LostSeat match={match} />}
      {match?.lastTurn && <Play key={live.viewpoint} live={live} match={match} />}
      {match?.result && !match.lastTurn && <Outcome match={match} result={match.result} />}
    </>
  );
}

function Play({ live, match: received }: { live: LiveMatch; match: Match }): VNode {
  const match = useConfirmedMatch(received);
  const { turn, you, players } = match;
  const name = matchName(match);
  const myMove = useCurrentMove(match);
  const [opened] = useState({ turn, at: client.now() });
  const hasCompany = players.filter(({ bot }) => !bot).length > 1 || match.gameMasterId !== null;
  const catchUp = useCatchUp(match);
  const hasSealed = confirmedEdits.value.some(
    ({ matchId, ready, revision }) => matchId === match.id && ready && revision >= opened.at,
  );
  useTitle(isAwaited(match) ? `Your turn in ${name}` : name);
  useLayoutEffect(() => void scrollTo(0, 0), [catchUp.page === undefined]);

  return (
    <>
      {!match.result && <MatchNotices match={match} />}
      <Refusal match={match} />
      {hasSealed && match.slow && <NextMatch id={match.id} />}
      {catchUp.page ?? (
        <div class="stack match">
          <Stage live={live} match={match} myMove={myMove} />
          <div class="stack">
            {isMaster(match) && !match.result && <MasterControls match={match} />}
            <History live={live} match={match} />
            {(you || isMaster(match)) && hasCompany && <Chat match={match} />}
            <Rulings match={match} />
            <Rules of={match} open={opened.turn === 1} />
            {!match.result && <MatchActions match={match} onCatchUp={catchUp.open} />}
            {/* These come and go, so they are last, where they move no control. */}
            <VacancyPanel match={match} />
            <SeatHolders players={players} />
          </div>
        </div>
      )}
    </>
  );
}
