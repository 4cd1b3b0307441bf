import { TurnsealError } from 'turnseal/client';
import { toast } from '../../app/toast.ts';

// This takes the place of app/errors.ts in the shared components, so it has the same exports. See vite.config.ts.

/** The server's own words, which are written for staff. */
export function handleError(error: unknown): string {
  if (!(error instanceof TurnsealError)) return error instanceof Error ? error.message : String(error);
  if (error.code === 'network-error')
    return 'The console did not answer. If this was a change, look in the audit log before you repeat it.';
  return error.errors.map(({ message }) => `${message.replace(/\.$/, '')}.`).join(' ') || error.message;
}

export function runAction(action: () => unknown): Promise<unknown> {
  return (async () => action())().catch((error: unknown) => toast(handleError(error)));
}
