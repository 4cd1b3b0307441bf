import { TurnsealError } from 'turnseal/client';
import { ERROR_MESSAGES, FIELD_MESSAGES } from './error-messages.ts';
import { plainMessageOf } from './failures.ts';
import { formatRoughDuration, humanize } from './format.ts';
import { mute } from './mute.ts';
import { describeSanction } from './sanctions.ts';
import { session, setSession, wasSignedOut } from './session.ts';

/** Returns the message to show for an error. If the server rejected the token, it also signs this device out. */
export function handleError(error: unknown): string {
  if (!(error instanceof TurnsealError)) return plainMessageOf(error);
  const { code, errors, message, sanction, retryAfterSeconds } = error;
  if (code === 'unauthenticated' && session.value) {
    wasSignedOut.value = true;
    setSession(undefined);
  }
  if (code === 'muted') mute.value = sanction;
  if (code === 'banned' || code === 'muted') return sanction ? describeSanction(code, sanction) : message;
  // This one has the two percentages, and the rule for newcomers.
  if (code === 'reliability-too-low') return message;
  if (errors.length > 0) return errors.map(fieldMessage).join(' ');
  const wait =
    code === 'rate-limited' && retryAfterSeconds ? ` Try again in ${formatRoughDuration(retryAfterSeconds)}.` : '';
  return (ERROR_MESSAGES[code] ?? ERROR_MESSAGES['invalid-request']) + wait;
}

function fieldMessage({ path, message }: TurnsealError['errors'][number]): string {
  const sentence = `${message.replace(/^(Required: e|E)xpected /, 'Give ').replace(/\.$/, '')}.`;
  const part = path
    .split('.')
    .slice(1)
    .findLast((name) => Number.isNaN(Number(name)));
  return FIELD_MESSAGES[path] ?? (part ? `${humanize(part)}: ${sentence}` : sentence);
}

export function hasCode(error: unknown, ...codes: TurnsealError['code'][]): boolean {
  return error instanceof TurnsealError && codes.includes(error.code);
}
