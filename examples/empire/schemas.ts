import { seat, z } from 'turnseal/core';
import { starName } from './map.ts';

/** This many orders fit in a move's 32 KB, even with the longest names and numbers. */
export const MAX_ORDERS = 500;
export const MAX_FLEET = 999;

const ships = z.int().min(1).max(MAX_FLEET);
const order = z.object({ ships, from: starName, to: starName });
/** A null seat is the natives of a star that no player holds. */
const force = z.object({ seat: seat.nullable(), ships: z.int() });

export const options = z.object({
  turns: z.int().min(1).max(100).default(20),
  ships: ships.default(30).describe('What each player starts with'),
});

export const move = z.object({ orders: z.array(order).max(MAX_ORDERS) });

export const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('battle'), star: starName, forces: z.array(force) }),
  z.object({ type: z.literal('captured'), star: starName, seat }),
  z.object({ type: z.literal('fell'), seat }),
  z.object({ type: z.literal('reinforced'), star: starName, seat, ships }),
  z.object({ type: z.literal('awarded'), star: starName, seat }),
  z.object({ type: z.literal('lapsed') }),
]);

export const amendment = z.discriminatedUnion('type', [
  z.object({ type: z.literal('reinforce'), seat, ships }).describe('Give ships to a player, at one of their stars'),
  z.object({ type: z.literal('award'), seat, star: starName }).describe('Hand a star and its ships to a player'),
]);

/** What the views of all versions have. */
export const chart = z.object({
  turnsLeft: z.int(),
  stars: z.array(
    z.object({ name: starName, owner: seat.nullable(), ships: z.int().nullable().describe('Null if out of sight') }),
  ),
});

export type Options = z.infer<typeof options>;
export type Order = z.infer<typeof order>;
export type Force = z.infer<typeof force>;
export type Move = z.infer<typeof move>;
export type Event = z.infer<typeof event>;
export type Amendment = z.infer<typeof amendment>;
export type Chart = z.infer<typeof chart>;
