import type { VNode } from 'preact';
import { localTimeZone, pluralize } from '../../app/format.ts';
import { storedSignal } from '../../app/stored-signal.ts';
import { Checkbox } from '../../ui/form.tsx';
import { client } from './session.ts';

const showsExactTimes = storedSignal('console.exact-times', false);

/** A time in the operator's zone. Its tooltip is the exact instant, as the logs have it. */
export function Time({ at, withSeconds }: { at: string; withSeconds?: boolean }): VNode {
  const style = { dateStyle: 'medium', timeStyle: withSeconds ? 'medium' : 'short' } as const;
  return (
    <time dateTime={at} title={at}>
      {showsExactTimes.value ? at : new Date(at).toLocaleString(undefined, style)}
    </time>
  );
}

/** Names the zone, and offers the exact instants to those who cannot point at a tooltip. */
export function TimeChoice(): VNode {
  return (
    <footer class="time-choice">
      <small>Times are in {showsExactTimes.value ? 'UTC' : localTimeZone()}.</small>
      <Checkbox
        label="Show exact times"
        checked={showsExactTimes.value}
        onChange={({ currentTarget }) => {
          showsExactTimes.value = currentTarget.checked;
        }}
      />
    </footer>
  );
}

/** By the console's clock. */
export function secondsSince(time: string): number {
  return (client.now() - Date.parse(time)) / 1000;
}

/** How long ago, rounded down: "3 hours". */
export function ageOf(time: string): string {
  const minutes = Math.floor(secondsSince(time) / 60);
  if (minutes < 1) return 'under a minute';
  if (minutes < 120) return pluralize(minutes, 'minute');
  return minutes < 2880 ? `${Math.floor(minutes / 60)} hours` : `${Math.floor(minutes / 1440)} days`;
}
