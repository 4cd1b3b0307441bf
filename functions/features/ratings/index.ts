import { type Feature, nothingToErase } from '../feature.ts';
import { rateMatch } from './rate-match.ts';
import { ratingRoutes } from './routes.ts';

export const ratingsFeature = {
  routes: ratingRoutes,
  formats: { rating: [], rated: [], field: [] },
  tasks: { ratings: rateMatch },
  // Ratings are in their player's partition.
  erase: nothingToErase,
} satisfies Feature;
