import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { ERROR_MESSAGES } from '../app/error-messages.ts';
import { formatDateTime } from '../app/format.ts';
import { collectPages, type Page, useLoad } from '../app/loaders.ts';
import { displayName, listPlayers } from '../app/player-names.ts';
import { matchHref } from '../app/router.ts';
import { isShortVisit } from '../app/short-visit.ts';
import { useWatchedMatch } from '../app/watched-match.ts';
import { isAwaited } from '../summary/match-status.ts';
import { readOwnMatches } from '../summary/own-matches.ts';
import { useSecondsUntil } from '../ui/countdown.tsx';
import { MatchNotice } from './match-notice.tsx';
import { SeatNotices } from './vacancies.tsx';
import { VoteNotices } from './votes.tsx';

type Player = Match['players'][number];

/** Past this many, departures share one notice, and further vacations show only in the roster. */
const MAX_OF_A_KIND = 3;

/** Notices about a match in play. */
export function MatchNotices({ match }: { match: Match }): VNode {
  const { players, pausedUntil, pausedByMaster, status, turn } = match;
  const away = players.filter(({ vacationUntil, status }) => vacationUntil && status === 'playing');
  return (
    <>
      <NewRules match={match} />
      <Departures match={match} />
      {away.slice(0, MAX_OF_A_KIND).map((player) => (
        <Vacation key={player.seat} match={match} player={player} />
      ))}
      {pausedUntil && (
        <MatchNotice
          match={match}
          fact={`paused ${pausedUntil}`}
          text={`Paused ${pausedByMaster ? 'by the game master, ' : ''}until ${formatDateTime(pausedUntil)} at the latest.${match.you ? ' You can still choose a move.' : ''}`}
        />
      )}
      {status === 'stalled' && (
        <MatchNotice match={match} fact={`stalled ${turn}`} text={ERROR_MESSAGES['match-stalled']} />
      )}
      <VoteNotices match={match} />
      <SeatNotices match={match} />
    </>
  );
}

/** Shows in the first turn on new rules, and after that on a page that was open when they changed. */
function NewRules({ match }: { match: Match }): VNode | undefined {
  const { rulesVersion, lastTurn } = match;
  const [openedOn] = useState(rulesVersion);
  if (!lastTurn?.upgradedTo && rulesVersion === openedOn) return undefined;
  const text = `The rules have changed: the match goes on with version ${rulesVersion}.`;
  return <MatchNotice match={match} fact={`rules ${rulesVersion}`} text={text} />;
}

function Departures({ match }: { match: Match }): VNode | VNode[] {
  const { players, you } = match;
  const departed = players.filter(
    ({ seat, status }) => seat !== you?.seat && (status === 'resigned' || status === 'forfeited'),
  );
  if (departed.length > MAX_OF_A_KIND) {
    const seats = departed.map(({ seat }) => seat);
    return (
      <MatchNotice match={match} fact={`${seats.length} left`} text={`${listPlayers(players, seats)} have left.`} />
    );
  }
  return departed.map(({ seat, status }) => (
    <MatchNotice key={seat} match={match} fact={`left ${seat}`} text={`${displayName(players, seat)} has ${status}.`} />
  ));
}

/** The server pushes nothing when a vacation ends, so this notice times itself out. */
function Vacation({ match, player: { seat, vacationUntil } }: { match: Match; player: Player }): VNode | undefined {
  const isOver = useSecondsUntil(vacationUntil ?? undefined) === 0;
  if (!vacationUntil || isOver) return undefined;
  const who = seat === match.you?.seat ? 'You are' : `${displayName(match.players, seat)} is`;
  const text = `${who} on vacation until ${formatDateTime(vacationUntil)}.`;
  return <MatchNotice match={match} fact={`vacation ${seat} ${vacationUntil}`} text={text} />;
}

/** Links to the most urgent other match that awaits the player. Shown after they seal a move in a slow match. */
export function NextMatch({ id }: { id: string }): VNode | undefined {
  const read = (cursor?: string): Promise<Page<Match>> =>
    readOwnMatches({ awaiting: true, order: 'deadline', limit: 2, cursor });
  const isOther = (match: Match): boolean => match.id !== id;
  const next = useLoad(id, () => collectPages(read, (items) => items.some(isOther))).data?.items.find(isOther);
  return next && (isShortVisit.value ? <AwaitingMatch match={next} /> : <WatchedAwaitingMatch listed={next} />);
}

function WatchedAwaitingMatch({ listed }: { listed: Match }): VNode | undefined {
  const [isGone, setGone] = useState(false);
  const match = useWatchedMatch(listed.id, () => setGone(true)) ?? listed;
  return isGone ? undefined : <AwaitingMatch match={match} />;
}

function AwaitingMatch({ match }: { match: Match }): VNode | undefined {
  if (!isAwaited(match)) return undefined;
  return (
    <MatchNotice match={match} fact={`next ${match.turn}`} text="It is your turn there too.">
      <a class="button" href={matchHref(match.id)}>
        Next match
      </a>
    </MatchNotice>
  );
}
