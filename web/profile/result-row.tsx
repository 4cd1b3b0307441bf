import type { VNode } from 'preact';
import type { Match, Schemas } from 'turnseal/client';
import { formatDate } from '../app/format.ts';
import { listPlayers } from '../app/player-names.ts';
import { matchHref } from '../app/router.ts';
import { RowTitle } from '../summary/match-row.tsx';
import { Icon } from '../ui/icon.tsx';

interface Props {
  match: Match;
  result: Schemas['Result'];
  /** The player from whose side the result is told. They have no seat if they were the game master. */
  playerId: string;
}

export function ResultRow({ match, result, playerId }: Props): VNode {
  const { players } = match;
  const own = players.find((player) => player.playerId === playerId);
  const others = players.flatMap(({ seat }) => (seat === own?.seat ? [] : seat));
  const verdict = own && verdictOf(result, own.seat);
  const isRanked = players.length > 2 && (result.draw || result.winners.length > 0);
  const details = [
    formatDate(match.createdAt),
    own ? isRanked && `#${result.ranks[own.seat]} of ${players.length}` : 'As the game master',
    typeof own?.ratingChange === 'number' &&
      `Rating ${own.ratingChange.toLocaleString('en', { signDisplay: 'always' })}`,
  ];
  return (
    <li>
      <a class="match-row grow" href={matchHref(match.id)}>
        <div class="grow">
          <RowTitle match={match} others={listPlayers(players, others, 3)} />
          <small>{details.filter(Boolean).join(' · ')}</small>
        </div>
        {verdict && (
          <span class="verdict" data-verdict={verdict}>
            {verdict}
          </span>
        )}
        <Icon name="right" />
      </a>
    </li>
  );
}

function verdictOf({ draw, winners, ranks }: Schemas['Result'], seat: number): 'Won' | 'Drew' | 'Lost' {
  if (draw) return ranks[seat] === 1 ? 'Drew' : 'Lost';
  return winners.includes(seat) ? 'Won' : 'Lost';
}
