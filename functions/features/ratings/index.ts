import type { Feature } from '../feature.ts';
import { ratingsExport } from './export.ts';
import { keepStandings } from './field.ts';
import { rateMatch } from './rate-match.ts';
import { ratingRoutes } from './routes.ts';

export const ratingsFeature = {
  routes: ratingRoutes,
  formats: { rating: [], rated: [], field: [], standing: [] },
  tasks: { ratings: rateMatch },
  // Ratings are in their player's partition, which is deleted after this.
  erase: keepStandings,
  export: ratingsExport,
} satisfies Feature;
