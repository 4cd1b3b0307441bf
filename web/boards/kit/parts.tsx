import type { VNode } from 'preact';
import { displayName } from '../../app/player-names.ts';
import { Button } from '../../ui/button.tsx';
import type { TableProps } from './board.ts';

export function PlayerName({ of, players, seat }: { of: number } & Pick<TableProps, 'players' | 'seat'>): VNode {
  return (
    <>
      <b class="clip">{displayName(players, of)}</b>
      {of === seat && <span class="tag gold">You</span>}
    </>
  );
}

/** Covers the card that it is in, so that a tap anywhere on a rival aims at them. */
export function AimButton(props: { label: string; pressed: boolean; onPress: (() => unknown) | undefined }): VNode {
  return (
    <Button class="aim-cover" {...props}>
      {null}
    </Button>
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

/** The viewer's own fighter first, and the others as they were. */
export function ownFirst<Fighter extends { seat: number }>(fighters: Fighter[], seat: number | null): Fighter[] {
  return fighters.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
}
