import { type Feature, nothingToErase, nothingToExport } from '../feature.ts';

/** Moves by mail. A host hands each mail to `receiveReply`, and notifications sends the keys and the receipts. */
export const repliesFeature = {
  routes: [],
  formats: { reply: [] },
  // An arrival holds only a time.
  erase: nothingToErase,
  export: nothingToExport({
    reply: 'The time at which a mail arrived, under a hash. The turn has the receipt of its move.',
  }),
} satisfies Feature;
