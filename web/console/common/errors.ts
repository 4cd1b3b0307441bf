import { TurnsealError } from 'turnseal/client';
import { plainMessageOf } from '../../app/failures.ts';

/** The server's own words, which are written for staff. */
export function handleError(error: unknown): string {
  if (!(error instanceof TurnsealError)) return plainMessageOf(error);
  if (error.code === 'network-error')
    return 'The console did not answer. If this was a change, look in the audit log before you repeat it.';
  return error.errors.map(({ message }) => `${message.replace(/\.$/, '')}.`).join(' ') || error.message;
}
