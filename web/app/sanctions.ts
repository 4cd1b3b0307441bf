import type { Schemas } from 'turnseal/client';
import { ERROR_MESSAGES } from './error-messages.ts';
import { formatDateTime, isolate } from './format.ts';

export type Sanction = NonNullable<Schemas['Problem']['sanction']>;

/** A ban or a mute in words, with its end in this device's time zone. */
export function describeSanction(kind: 'banned' | 'muted', { until, reason }: Sanction): string {
  const end = until && `That ends on ${formatDateTime(until)}.`;
  return [ERROR_MESSAGES[kind], end, reason && `The reason given: ${isolate(reason)}`].filter(Boolean).join(' ');
}
