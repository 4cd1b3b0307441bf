import type { Dice } from '../../engine/dice.ts';
import type { Moves, Resolved, Seat } from '../../engine/game.ts';
import { addDamageDealt } from '../tiebreak.ts';
import { type Arena, type Fighter, isAlive, resultOf, weaponOn } from './arena.ts';
import type { Action, ArenaEvent, Options, Throw } from './schemas.ts';
import { nameWeapon, SWORD } from './weapons.ts';

/** A round in progress. Its arena is a copy, which the steps mutate. */
interface Round {
  arena: Arena;
  moves: Moves<Action>;
  dice: Dice;
  events: ArenaEvent[];
}

export function setUpArena(options: Options, seats: number, dice: Dice): Resolved<Arena, ArenaEvent> {
  const { endurance, recovery, weaponTurns, maxRounds, deck, theme } = options;
  const arena: Arena = {
    rules: { recovery, weaponTurns, maxRounds },
    sword: nameWeapon(SWORD, theme),
    weapons: deck.map((cards) => nameWeapon(cards, theme)),
    round: 0,
    timeUp: false,
    deck: dice.shuffle(deck.flatMap(({ count }, card) => Array.from({ length: count }, () => card))),
    revealed: null,
    fighters: Array.from({ length: seats }, (_, seat) => ({
      seat,
      health: endurance,
      fatigue: 0,
      held: null,
      outAt: null,
    })),
    ...(options.tiebreak && { dealt: Array(seats).fill(0) }),
  };
  const round = beginRound(arena, new Map(), dice);
  openNextRound(round);
  return { state: round.arena, events: round.events };
}

export function resolveRound(before: Arena, moves: Moves<Action>, dice: Dice): Resolved<Arena, ArenaEvent> {
  const round = beginRound(before, moves, dice);
  landAttacks(round);
  if (before.dealt) round.arena.dealt = addDamageDealt(before.dealt, round.events);
  removeTheDead(round);
  wearWeapons(round);
  contestCard(round);
  round.arena.timeUp = round.arena.round >= round.arena.rules.maxRounds;
  if (!resultOf(round.arena)) openNextRound(round);
  return { state: round.arena, events: round.events };
}

export function removeFighters(before: Arena, seats: readonly Seat[], dice: Dice): Resolved<Arena, ArenaEvent> {
  const round = beginRound(before, new Map(), dice);
  const leaving = living(round).filter(({ seat }) => seats.includes(seat));
  for (const fighter of leaving) {
    fighter.outAt = 2 * before.round - 1;
    round.events.push({ type: 'removed', seat: fighter.seat });
  }
  shuffleBack(round, leaving, 'out');
  return { state: round.arena, events: round.events };
}

function beginRound(before: Arena, moves: Moves<Action>, dice: Dice): Round {
  // Copying field by field is several times faster than a spread.
  const fighters = before.fighters.map(({ seat, health, fatigue, held, outAt }) => ({
    seat,
    health,
    fatigue,
    held,
    outAt,
  }));
  const arena = { ...before, deck: [...before.deck], fighters };
  return { arena, moves, dice, events: [] };
}

function landAttacks(round: Round): void {
  const { arena, moves, events } = round;
  for (const attacker of living(round)) {
    const move = moves.get(attacker.seat);
    if (move?.type !== 'attack') continue;
    const { id: weapon, attack, attackCost: cost } = weaponOn(arena, attacker.held?.card);
    const target = arena.fighters[move.target];
    attacker.fatigue += cost;
    if (!target || !isAlive(target)) {
      events.push({ type: 'miss', seat: attacker.seat, target: move.target, weapon, cost });
      continue;
    }
    const defended = moves.get(target.seat)?.type === 'defend';
    const { defense, defenseCost } = defended ? weaponOn(arena, target.held?.card) : { defense: 0, defenseCost: 0 };
    const damage = Math.max(0, attack - defense);
    target.health -= damage;
    target.fatigue += defenseCost;
    events.push({
      type: 'attack',
      seat: attacker.seat,
      target: target.seat,
      weapon,
      cost,
      damage,
      defended,
      defenseCost,
    });
  }
}

function removeTheDead(round: Round): void {
  const dead = round.arena.fighters.filter((fighter) => fighter.fatigue >= fighter.health && isAlive(fighter));
  for (const fighter of dead) {
    fighter.outAt = 2 * round.arena.round;
    round.events.push({ type: 'death', seat: fighter.seat });
  }
  shuffleBack(round, dead, 'out');
}

function wearWeapons(round: Round): void {
  for (const fighter of round.arena.fighters) {
    if (fighter.held) fighter.held = { card: fighter.held.card, turnsLeft: fighter.held.turnsLeft - 1 };
  }
  const wornOut = round.arena.fighters.filter(({ held }) => held?.turnsLeft === 0);
  shuffleBack(round, wornOut, 'broke');
}

function contestCard(round: Round): void {
  const { arena, events } = round;
  const card = arena.revealed;
  if (card === null) return;
  arena.revealed = null;
  const reachers = living(round).filter(({ seat }) => round.moves.get(seat)?.type === 'reach');
  const winner = reachers.length > 1 ? rollOff(round, reachers) : reachers[0];
  if (!winner) {
    arena.deck.unshift(card);
    events.push({ type: 'untaken', weapon: weaponOn(arena, card) });
    return;
  }
  shuffleBack(round, [winner], 'replaced');
  winner.held = { card, turnsLeft: arena.rules.weaponTurns };
  events.push({ type: 'take', seat: winner.seat, weapon: weaponOn(arena, card) });
}

function rollOff({ dice, events }: Round, reachers: Fighter[]): Fighter | undefined {
  const rolls: Throw[] = [];
  let leaders = reachers;
  while (leaders.length > 1) {
    const thrown = leaders.map(({ seat }) => ({ seat, dice: [dice.roll(), dice.roll()] }));
    const totals = thrown.map((roll) => roll.dice.reduce((sum, die) => sum + die));
    const highest = totals.reduce((best, total) => Math.max(best, total));
    leaders = leaders.filter((_, index) => totals[index] === highest);
    rolls.push(thrown);
  }
  const [winner] = leaders;
  if (winner) events.push({ type: 'contest', rolls, winner: winner.seat });
  return winner;
}

function openNextRound(round: Round): void {
  const { arena, events } = round;
  arena.round += 1;
  for (const fighter of living(round)) {
    const amount = Math.min(fighter.fatigue, arena.rules.recovery);
    fighter.fatigue -= amount;
    if (amount > 0) events.push({ type: 'recover', seat: fighter.seat, amount });
  }
  arena.revealed = arena.deck.pop() ?? null;
  if (arena.revealed !== null) events.push({ type: 'reveal', weapon: weaponOn(arena, arena.revealed) });
}

function shuffleBack({ arena, dice, events }: Round, fighters: Fighter[], cause: 'out' | 'broke' | 'replaced'): void {
  const sizeBefore = arena.deck.length;
  for (const fighter of fighters) {
    if (!fighter.held) continue;
    arena.deck.push(fighter.held.card);
    events.push({ type: 'return', seat: fighter.seat, weapon: weaponOn(arena, fighter.held.card), cause });
    fighter.held = null;
  }
  if (arena.deck.length > sizeBefore) arena.deck = dice.shuffle(arena.deck);
}

function living({ arena }: Round): Fighter[] {
  return arena.fighters.filter(isAlive);
}
