import type { Dice } from '../../engine/dice.ts';
import type { Result, Seat } from '../../engine/game.ts';
import { lastStanding, rankByScore } from '../../engine/ranking.ts';
import { CAMPAIGN_LENGTH } from './campaign.ts';
import { armourFrom, type Hero, isAlive, isHero, weaponFrom } from './fighters.ts';
import { elementSchema, onOffer, SPELLS } from './gear.ts';
import type { CombatEvent, CombatView, Fighter, Mode, Sheet } from './schemas.ts';

export interface Combat {
  mode: Mode;
  magic: boolean;
  /** True until the equip turn has been played. */
  equipping: boolean;
  /** Null for the built-in campaign, and in a duel. */
  encounters: Sheet[][] | null;
  /** The number of the current battle, from 1. */
  encounter: number;
  heroes: Hero[];
  monsters: Fighter[];
}

/** A turn in progress. Its combat is a copy, which the steps mutate. */
export interface Turn {
  combat: Combat;
  dice: Dice;
  events: CombatEvent[];
}

/** The heroes who are still in the match. In a quest that includes the fallen, who revive after a battle is won. */
export function party(combat: Combat): Hero[] {
  return combat.heroes.filter(({ outAt }) => outAt === null);
}

export function seatsOf(heroes: Hero[]): Seat[] {
  return heroes.map(({ seat }) => seat);
}

export function putOut(combat: Combat, heroes: Hero[]): void {
  const outSoFar = combat.heroes.length - party(combat).length;
  for (const hero of heroes) hero.outAt = outSoFar;
}

export function enemiesOf({ mode, heroes, monsters }: Combat, fighter: Fighter): Fighter[] {
  const others: Fighter[] = mode === 'quest' && isHero(fighter) ? monsters : heroes;
  return others.filter((other) => other.alive && other.id !== fighter.id);
}

export function questLength(combat: Combat): number {
  return combat.encounters?.length ?? CAMPAIGN_LENGTH;
}

export function resultOf(combat: Combat): Result | null {
  const outAt = combat.heroes.map((hero) => hero.outAt);
  if (combat.mode === 'duel') return lastStanding(outAt);
  const lost = !combat.heroes.some(isAlive);
  // Clearing any encounter but the last brings on the next one's monsters in the same turn.
  if (!lost && (combat.equipping || combat.monsters.some(isAlive))) return null;
  const scores = outAt.map((moment) => moment ?? Number.POSITIVE_INFINITY);
  const ranked = rankByScore(scores, lost ? 'quest-lost' : 'quest-won');
  return { ...ranked, winners: lost ? [] : seatsOf(party(combat)), draw: false };
}

export function viewOf(combat: Combat): CombatView {
  const { mode, magic, heroes, monsters } = combat;
  const open = combat.equipping ? 'equip' : 'battle';
  const phase = resultOf(combat) ? 'over' : open;
  return {
    mode,
    magic,
    phase,
    encounter: mode === 'quest' ? { number: combat.encounter, of: questLength(combat) } : null,
    fighters: [...heroes.map(({ outAt: _, ...hero }) => hero), ...monsters],
    catalogue: phase === 'equip' ? catalogueOf(magic) : null,
    spells: magic ? elementSchema.options.map((id) => ({ id, ...SPELLS[id] })) : [],
  };
}

export function loadoutOf(combat: Combat, seat: Seat): Record<string, string> {
  const gear = combat.heroes[seat]?.gear;
  return gear ? { weapon: gear.weapon.id, armour: gear.armour?.id ?? 'none' } : {};
}

function catalogueOf(magic: boolean): CombatView['catalogue'] {
  const { weapons, armours } = onOffer(magic);
  return { weapons: weapons.map(weaponFrom), armours: armours.map(armourFrom) };
}
