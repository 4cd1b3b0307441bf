import { whenDue } from '../../platform/wake-ups.ts';
import { type Feature, nothingToErase } from '../feature.ts';
import { regroup } from './regrouping.ts';
import { matchmakingRoutes } from './routes.ts';

export const matchmakingFeature = {
  routes: matchmakingRoutes,
  formats: { ticket: [], pool: [], regrouping: [] },
  jobs: { regrouping: whenDue(regroup) },
  // Its items name only matches. A search is in its lobby, and ends when its player leaves.
  erase: nothingToErase,
} satisfies Feature;
