export const MAX_SEATS = 100;

export const TURN_SECONDS = { min: 2, max: 30 * 24 * 60 * 60 };

/** An amendment's size as JSON. */
export const MAX_AMENDMENT_BYTES = 2048;

/** The most that one seat's move may take as JSON: 32 KB, or its share of 256 KB. With 100 seats that is 2,621 bytes. */
export function moveBytesFor(seats: number): number {
  return Math.min(32 * 1024, Math.floor((256 * 1024) / seats));
}

/** A turn's moves, events and state together, as JSON. They must fit in one 400 KB item even if they do not compress. */
export const MAX_TURN_BYTES = 350_000;

/** Sizes as JSON. The entries and grants of a hundred seats must fit in one 400 KB item. */
export const MAX_ENTRANT_BYTES = { entry: 2048, grant: 1024 };

/** The most moves that the random bot picks among. A game with more needs `randomMove`. */
export const MAX_LISTED_MOVES = 1_000_000;

export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}
