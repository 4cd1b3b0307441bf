import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from 'turnseal/client';
import { useGameName } from '../app/deployment.ts';
import type { Page } from '../app/loading.ts';
import { collect, useLoad } from '../app/loading.ts';
import { nameIn } from '../app/names.ts';
import { PROBLEM_WORDS } from '../app/problem-words.ts';
import { matchHref } from '../app/router.ts';
import { client } from '../app/session.ts';
import { moment } from '../app/words.ts';
import { Notice } from '../ui/notice.tsx';
import { OpenVotes } from './votes.tsx';

/** What has happened to a match, told wherever the player has scrolled to. */
export function News({ match }: { match: Match }): VNode {
  const { players, pausedUntil, status, you } = match;
  const [wasPlaying] = useState(() => players.filter(({ status }) => status === 'playing').map(({ seat }) => seat));
  const gone = players.filter(
    ({ seat, status }) =>
      wasPlaying.includes(seat) && seat !== you?.seat && (status === 'resigned' || status === 'forfeited'),
  );
  const away = players.flatMap(({ seat, vacationUntil }) =>
    vacationUntil ? `${nameIn(players, seat)} is on vacation until ${moment(vacationUntil)}.` : [],
  );
  return (
    <>
      {pausedUntil && (
        <Notice text={`Paused until ${moment(pausedUntil)} at the latest. You can still choose a move.`} />
      )}
      {away.length > 0 && <Notice text={away.slice(0, 3).join(' ')} />}
      {status === 'stalled' && <Notice text={PROBLEM_WORDS['match-stalled']} />}
      {gone.length > 0 && !match.result && (
        <Notice
          text={
            gone.length > 2
              ? `${gone.length} players have left.`
              : gone.map(({ seat, status }) => `${nameIn(players, seat)} has ${status}.`).join(' ')
          }
        />
      )}
      <OpenVotes match={match} />
    </>
  );
}

/** For after a move in a slow match: the most urgent of the others that wait for the player. */
export function NextMatch({ id }: { id: string }): VNode | undefined {
  const read = (cursor?: string): Promise<Page<Match>> =>
    client.get('/v1/me/matches', { params: { query: { awaiting: true, order: 'deadline', limit: 2, cursor } } });
  const next = useLoad(id, () => collect(read, 2)).data?.items.find((match) => match.id !== id);
  const name = useGameName(next?.game ?? '');
  return (
    next && (
      <Notice text={`It is your turn in ${name} too.`}>
        <a class="button" href={matchHref(next.id)}>
          Next match
        </a>
      </Notice>
    )
  );
}
