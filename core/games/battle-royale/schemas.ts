import { z } from 'zod';
import { normaliseTiebreak, tiebreakSchema } from '../tiebreak.ts';
import { cardsSchema, STANDARD_DECK, SWORD, themeSchema, weaponSchema } from './weapons.ts';

const seat = z.int().min(0).max(99);

const deckSchema = z
  .array(cardsSchema)
  .max(50)
  .superRefine((deck, context) => {
    deck.forEach(({ id }, index) => {
      if (id !== SWORD.id && deck.findIndex((other) => other.id === id) === index) return;
      context.addIssue({ code: 'custom', path: [index, 'id'], message: 'Expected an id of its own, and not "sword"' });
    });
  });

export const optionsSchema = z.strictObject({
  endurance: z.int().min(1).max(10_000).default(20).describe('The length of the bar'),
  recovery: z.int().min(0).max(10_000).default(2).describe('Fatigue shed each round'),
  weaponTurns: z.int().min(1).max(10_000).default(3).describe('Rounds that a card lasts'),
  maxRounds: z.int().min(1).max(10_000).default(100).describe('After this many, the survivors are ranked'),
  deck: deckSchema.default(STANDARD_DECK).describe('The cards. Everyone starts with the sword, whatever the deck'),
  theme: themeSchema.default('classic').describe('"family" gives the weapons names fit for ages 7 and up'),
  tiebreak: tiebreakSchema.default(true),
});

export const optionsSchemaV1 = optionsSchema
  .extend({ tiebreak: tiebreakSchema.optional() })
  .overwrite(normaliseTiebreak);

/** The options of either rules version. */
export type Options = z.infer<typeof optionsSchemaV1>;

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('attack'), target: seat }),
  z.strictObject({ type: z.literal('defend') }),
  z.strictObject({ type: z.literal('reach') }),
]);
export type Action = z.infer<typeof actionSchema>;

export const viewSchema = z.object({
  round: z.int(),
  revealed: weaponSchema.nullable(),
  deckSize: z.int(),
  players: z.array(
    z.object({
      seat,
      alive: z.boolean(),
      health: z.int(),
      fatigue: z.int(),
      weapon: weaponSchema,
      turnsLeft: z.int().nullable().describe('Rounds that the card still serves, this one too; null for the sword'),
    }),
  ),
});
export type ArenaView = z.infer<typeof viewSchema>;

const throwSchema = z.array(z.object({ seat, dice: z.array(z.int().min(1).max(6)).length(2) }));
export type Throw = z.infer<typeof throwSchema>;

/** Events come in the order in which they happened. A turn's last ones, `recover` and `reveal`, open the next round. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('recover'), seat, amount: z.int() }),
  z.object({ type: z.literal('reveal'), weapon: weaponSchema }),
  z.object({
    type: z.literal('attack'),
    seat,
    target: seat,
    weapon: z.string(),
    cost: z.int().describe("Added to the attacker's fatigue"),
    damage: z.int(),
    defended: z.boolean(),
    defenseCost: z.int().describe("Added to the target's fatigue"),
  }),
  z.object({ type: z.literal('miss'), seat, target: seat, weapon: z.string(), cost: z.int() }),
  z.object({ type: z.literal('death'), seat }),
  z.object({ type: z.literal('removed'), seat }),
  z.object({ type: z.literal('return'), seat, weapon: weaponSchema, cause: z.enum(['out', 'broke', 'replaced']) }),
  z.object({ type: z.literal('contest'), rolls: z.array(throwSchema), winner: seat }),
  z.object({ type: z.literal('take'), seat, weapon: weaponSchema }),
  z.object({ type: z.literal('untaken'), weapon: weaponSchema }),
]);
export type ArenaEvent = z.infer<typeof eventSchema>;
