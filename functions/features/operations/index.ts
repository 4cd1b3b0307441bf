import { type Feature, nothingToErase, nothingToExport } from '../feature.ts';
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
  export: nothingToExport({
    deployment: 'It is about the deployment, and no player.',
    gate: 'It is about the deployment, and no player.',
    uptime: 'It is about the deployment, and no player.',
    limit: 'A counter under a hash, which expires within a day.',
    seating: 'It holds a player to a cap, and repeats the ids of their matches, blocks or channels.',
    bookmark: "It holds a message's number, which would show hidden messages, and whether it was reported.",
    claim: 'A reply that the player has had, kept for a day under the hash of their Idempotency-Key.',
    slot: 'It counts a held request, and names no player.',
    scrub: "It is about the data folder's files, and no player.",
    erased: 'It exists only once the account has gone.',
  }),
} satisfies Feature;
