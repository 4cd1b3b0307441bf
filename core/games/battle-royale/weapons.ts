import { z } from 'zod';

const points = z.int().min(0).max(10_000);

export const weaponSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,31}$/, 'Expected up to 32 lower-case letters, digits and hyphens'),
  name: z.string().min(1).max(40),
  attack: points,
  attackCost: points,
  defense: points,
  defenseCost: points,
});
export type Weapon = z.infer<typeof weaponSchema>;

export const cardsSchema = weaponSchema.partial({ name: true }).extend({ count: z.int().min(0).max(100) });
type Cards = z.infer<typeof cardsSchema>;

export const themeSchema = z.enum(['classic', 'family']);
type Theme = z.infer<typeof themeSchema>;

export const SWORD = { id: 'sword', attack: 3, attackCost: 3, defense: 2, defenseCost: 1 };

export const STANDARD_DECK: Cards[] = [
  { id: 'dagger', attack: 3, attackCost: 1, defense: 1, defenseCost: 1, count: 3 },
  { id: 'spear', attack: 5, attackCost: 3, defense: 2, defenseCost: 1, count: 3 },
  { id: 'axe', attack: 6, attackCost: 4, defense: 1, defenseCost: 2, count: 3 },
  { id: 'warhammer', attack: 8, attackCost: 6, defense: 2, defenseCost: 3, count: 2 },
  { id: 'crossbow', attack: 5, attackCost: 2, defense: 0, defenseCost: 0, count: 2 },
  { id: 'shield', attack: 2, attackCost: 2, defense: 6, defenseCost: 0, count: 2 },
  { id: 'katana', attack: 6, attackCost: 3, defense: 3, defenseCost: 1, count: 1 },
];

const FAMILY_NAMES = new Map([
  ['sword', 'Pool Noodle'],
  ['dagger', 'Tickle Feather'],
  ['spear', 'Soggy Mop'],
  ['axe', 'Big Pillow'],
  ['warhammer', 'Squeaky Mallet'],
  ['crossbow', 'Water Blaster'],
  ['shield', 'Umbrella'],
  ['katana', 'Bubble Wand'],
]);

/** A card's own name wins over the theme's. */
export function nameWeapon(card: Omit<Cards, 'count'>, theme: Theme): Weapon {
  const { id, attack, attackCost, defense, defenseCost } = card;
  const themed = theme === 'family' ? FAMILY_NAMES.get(id) : undefined;
  const name = card.name ?? themed ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
  return { id, name, attack, attackCost, defense, defenseCost };
}
