import { z } from 'zod';

/** A seat's number, for a game's schemas. Its JSON Schema has `x-seat: true`, so that a client can show a name. */
export const seat = z.int().min(0).meta({ 'x-seat': true });
