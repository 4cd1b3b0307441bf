import { type Feature, nothingToErase, nothingToExport } from '../feature.ts';
import { addToFeed } from './results.ts';
import { serviceRoutes } from './routes.ts';
import { serviceRulingRoutes } from './rulings.ts';

/** The routes for the operator's own backend. */
export const serviceFeature = {
  routes: [...serviceRoutes, ...serviceRulingRoutes],
  formats: { result: [] },
  tasks: { result: addToFeed },
  // The feed of results names players only by id, as a match does.
  erase: nothingToErase,
  export: nothingToExport({
    result: "The backend's copy of a match's result, with the backend's own metadata.",
  }),
} satisfies Feature;
