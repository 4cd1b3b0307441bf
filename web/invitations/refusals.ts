import { TurnsealError } from 'turnseal/client';

const MESSAGES: Partial<Record<TurnsealError['code'], string>> = {
  'player-blocked': 'You have blocked them. You can undo that in your account.',
  'match-full': 'Each free seat is held for someone. Withdraw an invitation first.',
  'match-started': 'No seat is free any more.',
};

/** Rethrows the refusal to send an invitation. The usual messages of these codes are for someone who tries to join. */
export function explainRefusal(error: unknown): never {
  if (!(error instanceof TurnsealError)) throw error;
  const wasKicked = error.errors[0]?.path === 'playerId';
  const message = wasKicked ? 'The host removed them from this match, so they cannot come back.' : MESSAGES[error.code];
  throw message ? new Error(message) : error;
}
