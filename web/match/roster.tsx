import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { formatTimeLeft } from '../app/format.ts';
import { displayName, holderName } from '../app/player-names.ts';
import { isEverySeatHeld } from '../app/seating.ts';
import { SeatLink } from '../profile/player-link.tsx';
import { useSecondsUntil } from '../ui/countdown.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Avatar } from '../ui/parts.tsx';

type Player = Match['players'][number];

function stateOf(
  { status, toMove, ready, away, vacant, vacationUntil, playerId }: Player,
  isHidden: boolean,
  isHeld: boolean,
): [IconName, string] {
  if (status !== 'playing') return ['cross', status];
  if (vacant) return ['person', isHeld && playerId === null ? 'held' : 'on offer'];
  if (away) return ['bot', 'away'];
  if (vacationUntil && !ready) return ['pause', 'on vacation'];
  if (isHidden) return ['dots', 'hidden'];
  if (!toMove) return ['pause', 'sitting out'];
  return ready ? ['check', 'ready'] : ['dots', 'thinking'];
}

/** Lists who is ready. In a large match, the players who have yet to move come first. */
export function Roster({ match }: { match: Match }): VNode {
  const { players, secretTurn, you } = match;
  const isHeld = isEverySeatHeld(match);
  const awaited = ({ toMove, ready }: Player): number => Number(toMove && !ready);
  const shown = players.length > 10 ? players.toSorted((a, b) => awaited(b) - awaited(a)) : players;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area needs keyboard focus
    <ul class="roster" aria-label="Who is ready" tabIndex={0}>
      {shown.map((player) => {
        const [icon, state] = stateOf(player, secretTurn && player.seat !== you?.seat, isHeld);
        const former = player.holders?.at(-2);
        return (
          <li key={player.seat} data-state={state} title={`${displayName(players, player.seat)}: ${state}`}>
            <Avatar of={player.seat} players={players} />
            <SeatLink match={match} seat={player.seat}>
              <span class="clip">{displayName(players, player.seat)}</span>
            </SeatLink>
            {former && <small class="former clip">for {holderName(former)}</small>}
            <Bank player={player} isOwn={player.seat === you?.seat} />
            <span class="state">
              <Icon name={icon} /> <span>{state}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** A rival who is ready shows no bank, because a push of their readiness does not say what they drew from it. */
function Bank({ player, isOwn }: { player: Player; isOwn: boolean }): VNode | undefined {
  const { bankSeconds, clock, ready, away, status } = player;
  const timeLeft = useSecondsUntil((!ready && !away && clock?.runsOutAt) || undefined);
  if (bankSeconds === null || status !== 'playing' || (clock && ready && !isOwn)) return undefined;
  return <small title="Time bank">+{formatTimeLeft(Math.min(clock?.bankSeconds ?? bankSeconds, timeLeft))}</small>;
}
