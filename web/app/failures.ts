import { TurnsealError } from 'turnseal/client';
import { session, setSession } from './session.ts';
import { toast } from './toast.ts';

/** What to tell the player. A token that the server no longer takes is forgotten on the way. */
export function explain(error: unknown): string {
  if (!(error instanceof TurnsealError)) return error instanceof Error ? error.message : String(error);
  if (error.code === 'unauthenticated' && session.value) {
    setSession(undefined);
    toast('You have been signed out.');
  }
  return (
    WORDS[error.code] ??
    (error.errors.map(({ path, message }) => `${path}: ${message.replace(/\.$/, '')}.`).join(' ') || error.message)
  );
}

/** Where the API's own words are meant for a programmer. */
const WORDS: Partial<Record<TurnsealError['code'], string>> = {
  unauthenticated: 'You are signed out. Sign in to go on.',
  'invite-required': 'This match is private. Ask one of its players for the invitation link.',
  'match-not-found': 'There is no such match. Check the link.',
  'may-not-talk': 'The rules do not let you write there now.',
  'turn-closed': 'Too late: that turn had just ended.',
  'stale-revision': 'You changed this move on another device.',
};

/** Runs what the player asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(explain(error));
  }
}
