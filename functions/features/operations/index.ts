import { type Feature, nothingToErase } from '../feature.ts';
import { serverRoutes } from './routes.ts';

/** The deployment as a whole: its health, its settings, and the items that platform/, http/ and the hosts store. */
export const operationsFeature = {
  routes: serverRoutes,
  formats: {
    deployment: [],
    gate: [],
    uptime: [],
    limit: [],
    seating: [],
    bookmark: [],
    claim: [],
    slot: [],
    scrub: [],
    erased: [],
  },
  // Counters and idempotency keys are stored under hashes, and expire within a day.
  erase: nothingToErase,
} satisfies Feature;
