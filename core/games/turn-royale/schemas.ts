import { z } from 'zod';
import { seatSchema as seat } from '../../engine/record.ts';
import { normaliseTiebreak, tiebreakSchema } from '../tiebreak.ts';

export const optionsSchema = z
  .strictObject({
    size: z
      .int()
      .min(7)
      .max(41)
      .refine((size) => size % 2 === 1, 'Expected an odd number, so that the grid has a centre')
      .optional()
      .describe('Cells along a side; odd. By default 11, or the next size whose outer ring seats everyone'),
    hp: z.int().min(1).max(1000).default(10).describe('What everyone starts with'),
    startPips: z.int().min(0).max(1000).default(12).describe('Pips scattered at the start, as far as there is room'),
    pipsPerTurn: z.int().min(0).max(100).default(3).describe('Pips that spawn on safe cells as each later turn opens'),
    shrinkEvery: z.int().min(1).max(100).default(1).describe('Turns between shrinks'),
    tiebreak: tiebreakSchema.optional(),
  })
  .overwrite(normaliseTiebreak);
export type Options = z.infer<typeof optionsSchema>;

export const directionSchema = z.enum(['up', 'down', 'left', 'right']);
export type Direction = z.infer<typeof directionSchema>;

export const MAX_STEPS = 3;

export const planSchema = z.strictObject({
  steps: z.array(directionSchema).max(MAX_STEPS).optional().describe('Two are free, and a third costs 2 HP'),
  attack: z
    .union([seat, z.literal('any')])
    .optional()
    .describe('A seat, or "any" for whichever enemy is adjacent after the steps'),
});
export type Plan = z.infer<typeof planSchema>;

export const colorSchema = z.enum(['magenta', 'yellow', 'cyan']);
export type Color = z.infer<typeof colorSchema>;

const cellSchema = z.object({ x: z.int(), y: z.int() });
export type Cell = z.infer<typeof cellSchema>;

const squareSchema = z.object({ min: z.int(), max: z.int() });
export type Square = z.infer<typeof squareSchema>;

const pipSchema = cellSchema.extend({ color: colorSchema });
export type Pip = z.infer<typeof pipSchema>;

export const viewSchema = z.object({
  size: z.int(),
  safe: squareSchema.describe('The safe cells have both x and y in this range'),
  nextSafe: squareSchema.describe('Whoever ends this turn outside it burns'),
  players: z.array(
    z.object({
      seat,
      alive: z.boolean(),
      ...cellSchema.shape,
      hp: z.int(),
      color: colorSchema,
      rightOfWay: z.boolean(),
    }),
  ),
  pips: z.array(pipSchema),
});
export type BoardView = z.infer<typeof viewSchema>;

const step = z.int().min(1).max(MAX_STEPS).describe('Events with the same step happen at once');
const hp = z.int().describe('What the player is left with');
const stride = { seat, step, from: cellSchema, to: cellSchema };

/**
 * A bounce does not name the other player. For `contested`, the rivals have a `step` or `bounce` to the same cell in
 * the same step. For `swap` and `occupied`, it is whoever is on that cell.
 */
const bounceSchema = z.enum(['contested', 'swap', 'occupied']);
export type Bounce = z.infer<typeof bounceSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('removed'), seat }),
  z.object({ type: z.literal('sprint'), seat, cost: z.int(), hp }),
  z.object({ type: z.literal('step'), ...stride }),
  z.object({ type: z.literal('bounce'), ...stride, cause: bounceSchema }),
  z.object({ type: z.literal('pip'), seat, step, ...pipSchema.shape, hp }),
  z.object({ type: z.literal('hit'), seat, target: seat, damage: z.int() }),
  z.object({ type: z.literal('miss'), seat, target: seat.nullable().describe('Null when "any" found nobody') }),
  z.object({ type: z.literal('death'), seat, cause: z.enum(['wounds', 'burn']) }),
  z.object({ type: z.literal('shrink'), safe: squareSchema }),
  z.object({ type: z.literal('burn'), seat, damage: z.int(), hp }),
  z.object({ type: z.literal('spawn'), ...pipSchema.shape }),
]);
export type BoardEvent = z.infer<typeof eventSchema>;
