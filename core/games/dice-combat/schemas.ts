import { z } from 'zod';
import { seatSchema } from '../../engine/record.ts';
import {
  armourIdSchema,
  armourSchema,
  elementSchema,
  nameSchema,
  spellSchema,
  weaponIdSchema,
  weaponSchema,
} from './gear.ts';

export const MAX_HEROES = 10;

const sheetSchema = z.strictObject({
  name: nameSchema.optional(),
  level: z.int().min(1).max(100).optional().describe('1 by default'),
  health: z.int().min(1).max(10_000).optional().describe('By default 25 for each level, and 25 more for a hero'),
  weapon: z.union([weaponIdSchema, weaponSchema]).optional().describe('The longsword by default'),
  armour: z.union([armourIdSchema, armourSchema]).optional().describe('None by default'),
});
/** A hero or monster as the options state it. */
export type Sheet = z.infer<typeof sheetSchema>;

const modeSchema = z.enum(['quest', 'duel']);
export type Mode = z.infer<typeof modeSchema>;

export const optionsSchema = z.strictObject({
  mode: modeSchema.optional().describe('By default a quest for one seat, and otherwise a duel'),
  magic: z.boolean().default(true).describe('Mana, spells, and magic gear in the catalogue and the campaign'),
  heroes: z.array(sheetSchema).min(1).max(MAX_HEROES).optional().describe('One for each seat; skips the equip turn'),
  encounters: z
    .array(z.array(sheetSchema).min(1).max(10))
    .min(1)
    .max(20)
    .optional()
    .describe("The monsters of each of a quest's battles; by default the built-in campaign"),
});
export type Options = z.infer<typeof optionsSchema>;

const id = z.string().regex(/^[hm][0-9]$/, 'Expected a hero from h0 to h9, or a monster from m0 to m9');
const target = id.optional().describe('By default a random living enemy');
const outfit = { weapon: weaponIdSchema, armour: armourIdSchema };

export const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('strike'), target }),
  z.strictObject({ type: z.literal('cast'), spell: elementSchema, target }),
  z.strictObject({ type: z.literal('equip'), ...outfit }),
]);
export type Action = z.infer<typeof actionSchema>;

const label = { id: z.string().describe('"custom" unless it is from the catalogue'), name: z.string() };
const labelledWeapon = weaponSchema.extend(label);
const labelledArmour = armourSchema.extend(label);

const fighterSchema = z.object({
  id,
  name: z.string(),
  alive: z.boolean(),
  level: z.int(),
  health: z.int(),
  maxHealth: z.int(),
  armour: z.int().describe('Points left'),
  maxArmour: z.int().describe('As rolled for this battle, like maxWard and maxMana'),
  ward: z.int(),
  maxWard: z.int(),
  mana: z.int(),
  maxMana: z.int(),
  gear: z.object({ weapon: labelledWeapon, armour: labelledArmour.nullable() }),
});
export type Fighter = z.infer<typeof fighterSchema>;

const heroSchema = fighterSchema.extend({
  seat: seatSchema,
  orbs: z.int(),
  removed: z.boolean().describe('Resigned or forfeited. Unlike the fallen, they do not return'),
});
export type HeroView = z.infer<typeof heroSchema>;

export const viewSchema = z.object({
  mode: modeSchema,
  magic: z.boolean(),
  phase: z.enum(['equip', 'battle', 'over']),
  encounter: z.object({ number: z.int(), of: z.int() }).nullable().describe('From 1; null in a duel'),
  fighters: z.array(z.union([heroSchema, fighterSchema])).describe('The heroes in seat order, then the monsters'),
  catalogue: z
    .object({ weapons: z.array(labelledWeapon), armours: z.array(labelledArmour) })
    .nullable()
    .describe('What may be equipped; null outside the equip turn'),
  spells: z.array(spellSchema.extend({ id: elementSchema })).describe('Power is damage plus one roll of the die'),
});
export type CombatView = z.infer<typeof viewSchema>;

const roll = z.int().min(1);
const blow = { attacker: id, target: id, power: z.int(), healthLost: z.int() };

/** Each `…Lost` is what really came off the bar. A `power` was halved exactly if `armourLost` or `wardLost` is above 0. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('removed'), fighter: id }),
  z.object({ type: z.literal('equip'), fighter: id, ...outfit }),
  z.object({ type: z.literal('encounter'), number: z.int(), monsters: z.array(fighterSchema) }),
  z.object({ type: z.enum(['armour', 'ward', 'mana']), fighter: id, roll, points: z.int() }),
  z.object({ type: z.literal('order'), fighters: z.array(id) }),
  z.object({ type: z.literal('strike'), ...blow, roll, armourLost: z.int() }),
  z.object({ type: z.literal('imbued'), ...blow, element: elementSchema, wardLost: z.int() }),
  z.object({ type: z.literal('cast'), ...blow, spell: elementSchema, cost: z.int(), roll, wardLost: z.int() }),
  z.object({ type: z.literal('death'), fighter: id, killer: id, orbs: z.int().describe('What the killer gained') }),
  z.object({ type: z.literal('cleared'), number: z.int() }),
  z.object({ type: z.literal('level'), fighter: id, level: z.int(), orbs: z.int().describe('Left unspent') }),
  z.object({ type: z.literal('rest'), fighter: id, health: z.int().describe('Full health, now regained') }),
]);
export type CombatEvent = z.infer<typeof eventSchema>;
