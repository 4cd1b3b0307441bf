import { unavailable } from './problem.ts';

/** Twice the maximum number of seats. Each lost race means that another write won, so only a flood reaches this. */
export const MAX_ATTEMPTS = 200;

/** Runs a read-then-write until it wins its race. An attempt that lost returns undefined. */
export async function retryOnConflict<Outcome>(attempt: () => Promise<Outcome | undefined>): Promise<Outcome> {
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    const outcome = await attempt();
    if (outcome !== undefined) return outcome;
  }
  throw unavailable();
}
