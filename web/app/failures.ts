import { TurnsealError } from 'turnseal/client';
import { FIELD_WORDS, PROBLEM_WORDS } from './problem-words.ts';
import { session, setSession, wasSignedOut } from './session.ts';
import { toast } from './toast.ts';
import { humanize, roughly } from './words.ts';

/** What to tell the player. A token that the server no longer takes is forgotten on the way. */
export function explain(error: unknown): string {
  if (!(error instanceof TurnsealError)) return error instanceof Error ? error.message : String(error);
  const { code, errors, message, retryAfterSeconds } = error;
  if (code === 'unauthenticated' && session.value) {
    wasSignedOut.value = true;
    setSession(undefined);
  }
  // It holds the operator's reason.
  if (code === 'banned') return message;
  if (errors.length > 0) return errors.map(fieldWords).join(' ');
  const wait = code === 'rate-limited' && retryAfterSeconds ? ` Try again in ${roughly(retryAfterSeconds)}.` : '';
  return (PROBLEM_WORDS[code] ?? PROBLEM_WORDS['invalid-request']) + wait;
}

function fieldWords({ path, message }: TurnsealError['errors'][number]): string {
  const words = `${message.replace(/^(Required: e|E)xpected /, 'Give ').replace(/\.$/, '')}.`;
  const part = path
    .split('.')
    .slice(1)
    .findLast((name) => Number.isNaN(Number(name)));
  return FIELD_WORDS[path] ?? (part ? `${humanize(part)}: ${words}` : words);
}

export function hasCode(error: unknown, ...codes: TurnsealError['code'][]): boolean {
  return error instanceof TurnsealError && codes.includes(error.code);
}

/** Runs what the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(explain(error));
  }
}
