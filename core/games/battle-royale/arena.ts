import type { Result, Seat } from '../../engine/game.ts';
import { lastStanding, rankByScore } from '../../engine/ranking.ts';
import { breakTie } from '../tiebreak.ts';
import type { ArenaView, Options } from './schemas.ts';
import type { Weapon } from './weapons.ts';

/** An index into `Arena.weapons`. */
export type Card = number;

export interface Fighter {
  seat: Seat;
  health: number;
  fatigue: number;
  /** Null with the sword. */
  held: { card: Card; turnsLeft: number } | null;
  /** Null while alive. Twice the round for a death, and one less for a removal, so that a removal ranks lower. */
  outAt: number | null;
}

export interface Arena {
  rules: Pick<Options, 'recovery' | 'weaponTurns' | 'maxRounds'>;
  sword: Weapon;
  weapons: Weapon[];
  /** The open round, or the last one played. */
  round: number;
  /** True once round `maxRounds` has been played. */
  timeUp: boolean;
  /** The top card is last. Its order is the game's only secret. */
  deck: Card[];
  revealed: Card | null;
  fighters: Fighter[];
  /** With `tiebreak`, the damage that each seat has dealt. */
  dealt?: number[];
}

export function isAlive(fighter: Fighter): boolean {
  return fighter.outAt === null;
}

export function livingSeats(arena: Arena): Seat[] {
  const seats: Seat[] = [];
  for (const fighter of arena.fighters) if (isAlive(fighter)) seats.push(fighter.seat);
  return seats;
}

export function weaponOn(arena: Arena, card: Card | undefined): Weapon {
  return (card !== undefined && arena.weapons[card]) || arena.sword;
}

export function resultOf(arena: Arena): Result | null {
  const result = plainResultOf(arena);
  if (!result?.draw || !arena.dealt) return result;
  const haveResigned = arena.fighters.some(({ seat, outAt }) => result.ranks[seat] === 1 && (outAt ?? 0) % 2 === 1);
  const left = arena.fighters.map(({ health, fatigue }) => health - fatigue);
  return haveResigned ? result : breakTie(result, left, arena.dealt);
}

function plainResultOf(arena: Arena): Result | null {
  const fought = lastStanding(arena.fighters.map(({ outAt }) => outAt));
  if (fought || !arena.timeUp) return fought;
  const aboveTheDead = 2 * arena.round;
  const scores = arena.fighters.map(({ outAt, health, fatigue }) => outAt ?? aboveTheDead + health - fatigue);
  return rankByScore(scores, 'max-rounds');
}

export function viewOf(arena: Arena): ArenaView {
  return {
    round: arena.round,
    revealed: arena.revealed === null ? null : weaponOn(arena, arena.revealed),
    deckSize: arena.deck.length,
    players: arena.fighters.map((fighter) => ({
      seat: fighter.seat,
      alive: isAlive(fighter),
      health: fighter.health,
      fatigue: fighter.fatigue,
      weapon: weaponOn(arena, fighter.held?.card),
      turnsLeft: fighter.held?.turnsLeft ?? null,
    })),
  };
}
