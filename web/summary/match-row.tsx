import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { gameName } from '../app/deployment.ts';
import { formatList, humanize, pluralize } from '../app/format.ts';
import { editsAfter, unconfirmedEdits } from '../app/move-edits.ts';
import { displayName } from '../app/player-names.ts';
import { matchHref } from '../app/router.ts';
import { isMaster, mayTakeVacancy, vacanciesOf } from '../app/seating.ts';
import { client } from '../app/session.ts';
import { Icon } from '../ui/icon.tsx';
import { Clock, clockOf } from './clock.tsx';
import {
  describeClock,
  describeMissing,
  describeOffer,
  describeResult,
  isAwaited,
  matchName,
  otherSeatsOf,
} from './match-status.ts';

const URGENT_MS = 3_600_000;

/** The first line of a match's row. `others` names the other players, and is empty if there are none. */
export function RowTitle({ match, others }: { match: Match; others: string }): VNode {
  const about = [match.title !== null && `· ${gameName(match.game)}`, others && `with ${others}`];
  return (
    <p>
      <b>{matchName(match)}</b> <span class="muted">{about.filter(Boolean).join(' ')}</span>
    </p>
  );
}

/** `isOffer` marks the lobby of a rematch that the player has yet to join. */
export function MatchRow({ match, isOffer }: { match: Match; isOffer?: boolean }): VNode {
  const isUrgent = isAwaited(match) && Date.parse(clockOf(match)?.runsOutAt ?? '') - client.now() < URGENT_MS;
  const others = otherSeatsOf(match).map((seat) => displayName(match.players, seat));
  return (
    <li>
      <a class="match-row grow" href={matchHref(match.id)}>
        <div class="grow">
          <RowTitle match={match} others={formatList(others)} />
          <small>{isOffer ? describeOffer(match) : progressOf(match)}</small>{' '}
          {isUrgent && <span class="tag urgent">Urgent</span>}{' '}
          {tagsOf(match).map((tag) => (
            <span key={tag} class="tag">
              {tag}
            </span>
          ))}
        </div>
        <Clock match={match} />
        <Icon name="right" />
      </a>
    </li>
  );
}

function tagsOf(match: Match): string[] {
  const { rated, you, votes, heldSeats, minReliability, expiresAt } = match;
  const isUnconfirmed = editsAfter(match, unconfirmedEdits.value).length > 0;
  const hasDraft = you && you.move !== null && !you.ready && !isUnconfirmed;
  return [
    ...(isMaster(match) ? ['You are the game master'] : []),
    ...vacancyTagsOf(match),
    ...(rated ? ['Rated'] : []),
    ...(heldSeats > 0 ? [`${pluralize(heldSeats, 'seat')} held`] : []),
    ...(minReliability && (expiresAt || mayTakeVacancy(match)) ? [`Reliability ${minReliability}%+`] : []),
    ...(isUnconfirmed ? ['Move not confirmed'] : []),
    ...(hasDraft ? ['Draft saved'] : []),
    ...votes.map(({ kind }) => `Vote to ${kind}`),
  ];
}

function vacancyTagsOf(match: Match): string[] {
  const vacancies = vacanciesOf(match);
  if (vacancies.some(({ seat }) => seat === match.you?.seat)) return ['Your seat is on offer'];
  return vacancies.length > 0 && !describeMissing(match) ? [`${pluralize(vacancies.length, 'seat')} on offer`] : [];
}

function progressOf(match: Match): string {
  const { status, players, result, you } = match;
  if (result) return describeResult(result, players, you?.seat ?? null);
  if (match.movedTo) return 'Your search moved to another match';
  if (status === 'waiting') return `${players.length} of ${match.seats} seats taken · ${describeClock(match)}`;
  const progress = describeMissing(match) ?? (status === 'active' ? `Turn ${match.turn}` : humanize(status));
  return mayTakeVacancy(match) ? `${progress} · ${describeClock(match)}` : progress;
}
