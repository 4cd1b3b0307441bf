import type { Dice } from '../../engine/dice.ts';
import type { BotTurn, Seat } from '../../engine/game.ts';
import type { Action, ArenaView, Options } from './schemas.ts';
import type { Weapon } from './weapons.ts';

export type Player = ArenaView['players'][number];
export type Stance = Action['type'];

/** The assumed probability of each move by a rival. Reaching counts only while a card is revealed. */
const EXPECTED: Record<Stance, number> = { attack: 0.45, defend: 0.3, reach: 0.25 };

// Weights for scoring a move, in points of health.
const LIFE = 25;
const FATIGUE = 0.5;
const NOISE = 1;

/** Picks a rival, and weighs each move by how one round against that rival would leave them both. */
export function normal({ view, seat, options, dice }: BotTurn<Options, ArenaView>): Action {
  const me = view.players[seat];
  const rivals = rivalsOf(view, seat);
  if (!me || rivals.length === 0) return { type: 'defend' };
  const rival = chooseRival(me, rivals, dice);
  const card = view.revealed;
  const stances: Stance[] = card ? ['attack', 'defend', 'reach'] : ['attack', 'defend'];

  function worth(player: Player, own: Stance, other: Player, theirs: Stance): number {
    const { health, fatigue } = afterRound(player, own, other.weapon, theirs);
    if (fatigue >= health) return -LIFE;
    const gain = card && own === 'reach' ? (edge(card) - edge(player.weapon)) * Math.min(options.weaponTurns, 3) : 0;
    // Fatigue that the next round sheds costs nothing.
    return health - FATIGUE * Math.max(0, fatigue - options.recovery) + gain * (theirs === 'reach' ? 0.5 : 1);
  }

  const scored = stances.map((own) => {
    const outcomes = stances.map(
      (theirs) => EXPECTED[theirs] * (2 * worth(me, own, rival, theirs) - 1.5 * worth(rival, theirs, me, own)),
    );
    // Without this noise, two bots would mirror each other into a draw.
    return { own, score: outcomes.reduce((sum, outcome) => sum + outcome) + (NOISE * dice.roll(100)) / 25 };
  });
  const type = scored.reduce((best, next) => (next.score > best.score ? next : best)).own;
  return type === 'attack' ? { type, target: rival.seat } : { type };
}

export function random({ view, seat, dice }: BotTurn<Options, ArenaView>): Action {
  const type = dice.pick(stancesWith(view.revealed));
  const rivals = rivalsOf(view, seat);
  return type === 'attack' ? { type, target: dice.pick(rivals).seat } : { type };
}

export function rivalsOf({ players }: ArenaView, seat: Seat): Player[] {
  return players.filter((player) => player.alive && player.seat !== seat);
}

export function stancesWith(card: Weapon | null): Stance[] {
  return card ? ['attack', 'defend', 'reach'] : ['attack', 'defend'];
}

/** Prefers a rival that one attack could kill. The dice choose among equals, so that no seat is always the target. */
export function chooseRival(me: Player, rivals: Player[], dice: Dice): Player {
  const nearDeath = rivals.filter(({ health, fatigue }) => health - fatigue <= me.weapon.attack);
  return dice.pick(nearDeath.length > 0 ? nearDeath : rivals);
}

export function afterRound(
  player: Pick<Player, 'weapon' | 'health' | 'fatigue'>,
  own: Stance,
  against: Weapon,
  theirs: Stance,
): Pick<Player, 'health' | 'fatigue'> {
  const { weapon, health, fatigue } = player;
  const blow = theirs === 'attack' ? against.attack : 0;
  if (own === 'defend' && theirs === 'attack') {
    return { health: health - Math.max(0, blow - weapon.defense), fatigue: fatigue + weapon.defenseCost };
  }
  return { health: health - blow, fatigue: fatigue + (own === 'attack' ? weapon.attackCost : 0) };
}

/** Roughly what a weapon is worth in each round that it serves. */
export function edge({ attack, attackCost, defense, defenseCost }: Weapon): number {
  return 0.6 * (attack - FATIGUE * attackCost) + 0.1 * (defense - defenseCost);
}
