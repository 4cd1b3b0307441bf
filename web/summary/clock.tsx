import type { VNode } from 'preact';
import type { Match } from 'turnseal/client';
import { formatDateTime, formatTimeLeft } from '../app/format.ts';
import { displayName } from '../app/player-names.ts';
import { URGENT_SECONDS, useSecondsUntil } from '../ui/countdown.tsx';
import { Icon } from '../ui/icon.tsx';
import { awaitedRivalsOf } from './match-status.ts';

export interface ShownClock {
  runsOutAt: string;
  /** The last part of the time, which comes from a bank. Undefined if no bank is in use. */
  bankSeconds?: number;
  /** Whose time it is. Undefined if it is the player's own. */
  label?: string;
}

/** The player's own clock while the turn waits for them. Otherwise the clock of whoever can hold the turn longest. */
export function clockOf(match: Match): ShownClock | undefined {
  const { deadline, players, you, timeBank, secretTurn } = match;
  if (!deadline) return undefined;
  const me = you ? players[you.seat] : undefined;
  // The turn does not wait for a player who is away, so it may close before their own time runs out.
  const isOwn = me?.clock && !me.ready && (!me.away || me.clock.runsOutAt === you?.deadline);
  const [holder] = isOwn ? [me] : awaitedRivalsOf(match).toSorted((a, b) => endOf(b) - endOf(a));
  if (!holder?.clock?.runsOutAt) {
    const isShared = players.every(({ clock, vacationUntil }) => !clock && !vacationUntil);
    return { runsOutAt: deadline, label: isShared ? undefined : 'Turn ends' };
  }
  return {
    runsOutAt: holder.clock.runsOutAt,
    bankSeconds: timeBank && !secretTurn ? holder.clock.bankSeconds : undefined,
    label: isOwn ? undefined : displayName(players, holder.seat),
  };
}

function endOf({ clock }: Match['players'][number]): number {
  return Date.parse(clock?.runsOutAt ?? '') || 0;
}

/** Whether the player's own time has run out, while the turn stays open for someone else's. */
export function useIsTimeUp(match: Match): boolean {
  const clock = clockOf(match);
  const canOutlast = clock && !clock.label && clock.runsOutAt < (match.deadline ?? '');
  return useSecondsUntil(canOutlast ? clock.runsOutAt : undefined) === 0;
}

/** Counts down the free time, and then the bank. */
export function Clock({ match }: { match: Match }): VNode | undefined {
  const clock = clockOf(match);
  const left = useSecondsUntil(clock?.runsOutAt);
  const isTimeUp = useIsTimeUp(match);
  if (!clock) return undefined;
  const { runsOutAt, bankSeconds, label } = clock;
  const bank = Math.min(bankSeconds ?? 0, left);
  return (
    <span
      class="countdown"
      role="timer"
      data-urgent={left <= URGENT_SECONDS && !label}
      title={`Until ${formatDateTime(runsOutAt)}`}
    >
      {label ? <span class="clip">{label}:</span> : <Icon name="clock" />}{' '}
      {isTimeUp ? 'Time is up' : formatTimeLeft(left - bank)}{' '}
      {bankSeconds !== undefined && !isTimeUp && (
        <small class="bank" data-falling={bank === left}>
          bank {formatTimeLeft(bank)}
        </small>
      )}
    </span>
  );
}
