import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { useGameName } from '../app/deployment.ts';
import { matchHref } from '../app/router.ts';
import { humanize, listOf, nameIn } from '../app/words.ts';
import { Icon } from '../ui/icon.tsx';
import { Countdown } from '../ui/parts.tsx';
import { ownDeadlineOf, paceOf, verdictOf } from './words.ts';

export function MatchRow({ match }: { match: Match }): VNode {
  const { players, you } = match;
  const deadline = ownDeadlineOf(match);
  const others = players.filter(({ seat }) => seat !== you?.seat).map(({ seat }) => nameIn(players, seat));
  return (
    <li>
      <a class="match-row grow" href={matchHref(match.id)}>
        <div class="grow">
          <p>
            <b>{useGameName(match.game)}</b> {others.length > 0 && <span class="muted">with {listOf(others)}</span>}
          </p>
          <small>{progressOf(match)}</small>
        </div>
        {deadline && <Countdown until={deadline} />}
        <Icon name="right" />
      </a>
    </li>
  );
}

function progressOf(match: Match): string {
  const { status, players, result, you } = match;
  if (result) return verdictOf(result, players, you?.seat ?? null);
  if (status === 'waiting') return `${players.length} of ${match.seats} seats taken · ${paceOf(match)}`;
  return status === 'active' ? `Turn ${match.turn}` : humanize(status);
}
