import type { Spell, Weapon } from './gear.ts';
import type { Fighter } from './schemas.ts';

/** The values that damage reduces. */
export type Bars = Pick<Fighter, 'health' | 'armour' | 'ward'>;

/** What a roll is multiplied by, for a strike's power, for armour and for a ward. */
export const PER_PIP = 10;

export function sidesOf(weapon: Weapon): number {
  return weapon.die ?? 6;
}

export function strikePower(weapon: Weapon, roll: number): number {
  return weapon.damage + PER_PIP * roll;
}

export function spellPower(spell: Spell, roll: number): number {
  return spell.damage + roll;
}

/** Applies a weapon's damage to the target, in place, and returns what it lost. */
export function sufferStrike(target: Bars, power: number, weapon: Weapon): { armourLost: number; healthLost: number } {
  const { soaked, healthLost } = wound(target, power, weapon.piercing ? 0 : target.armour);
  target.armour -= soaked;
  return { armourLost: soaked, healthLost };
}

/** Applies elemental damage to the target, in place, and returns what it lost. */
export function sufferElement(target: Bars, power: number): { wardLost: number; healthLost: number } {
  const { soaked, healthLost } = wound(target, power, target.ward);
  target.ward -= soaked;
  return { wardLost: soaked, healthLost };
}

function wound(target: Bars, power: number, protection: number): { soaked: number; healthLost: number } {
  const damage = protection > 0 ? Math.ceil(power / 2) : power;
  const soaked = Math.min(damage, protection);
  const healthLost = Math.min(damage - soaked, target.health);
  target.health -= healthLost;
  return { soaked, healthLost };
}
