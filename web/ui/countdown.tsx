import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatDateTime, formatTimeLeft } from '../app/format.ts';
import { client } from '../app/session.ts';
import { Icon } from './icon.tsx';

export const URGENT_SECONDS = 5;

export function secondsUntil(time: string | undefined): number {
  return time ? Math.max(0, Math.ceil((Date.parse(time) - client.now()) / 1000)) : Infinity;
}

/** The whole seconds until a time on the server's clock, or Infinity with no time. Renders again as they fall. */
export function useSecondsUntil(time: string | undefined): number {
  const seconds = useMemo(() => signal(secondsUntil(time)), [time]);
  useEffect(() => {
    if (!time) return;
    const timer = setInterval(() => {
      seconds.value = secondsUntil(time);
    }, 200);
    return () => clearInterval(timer);
  }, [time]);
  return seconds.value;
}

export function Countdown({ until }: { until: string }): VNode {
  const seconds = useSecondsUntil(until);
  return (
    <span
      class="countdown"
      role="timer"
      data-urgent={seconds <= URGENT_SECONDS}
      title={`Until ${formatDateTime(until)}`}
    >
      <Icon name="clock" /> {formatTimeLeft(seconds)}
    </span>
  );
}
