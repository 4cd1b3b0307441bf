import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { gameName } from '../app/deployment.ts';
import { ERROR_MESSAGES } from '../app/error-messages.ts';
import { formatDateTime } from '../app/format.ts';
import { collectPages, type Page, useLoad } from '../app/loaders.ts';
import { displayName } from '../app/player-names.ts';
import { matchHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { Notice } from '../ui/notice.tsx';
import { OpenVotes } from './votes.tsx';

/** Notices about pauses, vacations, departures and votes. They float, so they show at any scroll position. */
export function MatchNotices({ match }: { match: Match }): VNode {
  const { players, pausedUntil, status, you } = match;
  const [wasPlaying] = useState(() => players.filter(({ status }) => status === 'playing').map(({ seat }) => seat));
  const departed = players.filter(
    ({ seat, status }) =>
      wasPlaying.includes(seat) && seat !== you?.seat && (status === 'resigned' || status === 'forfeited'),
  );
  const away = players.flatMap(({ seat, vacationUntil }) =>
    vacationUntil ? `${displayName(players, seat)} is on vacation until ${formatDateTime(vacationUntil)}.` : [],
  );
  return (
    <>
      {pausedUntil && (
        <Notice text={`Paused until ${formatDateTime(pausedUntil)} at the latest. You can still choose a move.`} />
      )}
      {away.length > 0 && <Notice text={away.slice(0, 3).join(' ')} />}
      {status === 'stalled' && <Notice text={ERROR_MESSAGES['match-stalled']} />}
      {departed.length > 0 && !match.result && (
        <Notice
          text={
            departed.length > 2
              ? `${departed.length} players have left.`
              : departed.map(({ seat, status }) => `${displayName(players, seat)} has ${status}.`).join(' ')
          }
        />
      )}
      <OpenVotes match={match} />
    </>
  );
}

/** Links to the most urgent other match that awaits the player. Shown after they seal a move in a slow match. */
export function NextMatch({ id }: { id: string }): VNode | undefined {
  const read = (cursor?: string): Promise<Page<Match>> =>
    client.get('/v1/me/matches', { params: { query: { awaiting: true, order: 'deadline', limit: 2, cursor } } });
  const isOther = (match: Match): boolean => match.id !== id;
  const next = useLoad(id, () => collectPages(read, (items) => items.some(isOther))).data?.items.find(isOther);
  return (
    next && (
      <Notice text={`It is your turn in ${gameName(next.game)} too.`}>
        <a class="button" href={matchHref(next.id)}>
          Next match
        </a>
      </Notice>
    )
  );
}
