import { whenDue } from '../../platform/wake-ups.ts';
import { type Feature, nothingToErase, nothingToExport } from '../feature.ts';
import { regroup } from './regrouping.ts';
import { matchmakingRoutes } from './routes.ts';

export const matchmakingFeature = {
  routes: matchmakingRoutes,
  formats: { ticket: [], pool: [], regrouping: [] },
  jobs: { regrouping: whenDue(regroup) },
  // Its items name only matches. A search is in its lobby, and ends when its player leaves.
  erase: nothingToErase,
  export: nothingToExport({
    ticket: 'It names the lobby that a request led to. The search itself is exported with that match.',
    pool: 'It names the lobbies of a pool, and no player.',
    regrouping: 'A job that merges lobbies.',
  }),
} satisfies Feature;
