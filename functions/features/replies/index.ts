import { type Feature, nothingToErase } from '../feature.ts';

/** Moves by mail. A host hands each mail to `receiveReply`, and notifications sends the keys and the receipts. */
export const repliesFeature = {
  routes: [],
  formats: { reply: [] },
  // An arrival holds only a time.
  erase: nothingToErase,
} satisfies Feature;
