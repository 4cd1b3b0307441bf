import type { VNode } from 'preact';
import { displayName } from '../../app/player-names.ts';
import type { TableProps } from './board.ts';

export function PlayerName({ of, players, seat }: { of: number } & Pick<TableProps, 'players' | 'seat'>): VNode {
  return (
    <>
      <b class="clip">{displayName(players, of)}</b>
      {of === seat && <span class="tag gold">You</span>}
    </>
  );
}

/** An animated number that pops up over a fighter who takes damage. */
export function DamageNumber({ amount }: { amount: number }): VNode | false {
  return (
    amount > 0 && (
      <span class="loss" aria-hidden="true">
        −{amount}
      </span>
    )
  );
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function percent(part: number, whole: number): string {
  return `${Math.max(0, Math.min(100, (100 * part) / (whole || 1)))}%`;
}
