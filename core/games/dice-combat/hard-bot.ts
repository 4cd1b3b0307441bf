import type { Dice } from '../../engine/dice.ts';
import type { BotTurn } from '../../engine/game.ts';
import { pickByWeight } from '../mixed-strategy.ts';
import { attacksOn, attackWith, normal, turnsToKill } from './bot.ts';
import type { Bars } from './damage.ts';
import type { ArmourId, Weapon, WeaponId } from './gear.ts';
import { affordable } from './moves.ts';
import type { Action, CombatView, Options } from './schemas.ts';

type Opening = [WeaponId, ArmourId, weight: number];

/** Every outfit loses to some other, so a duel picks one at random. The weights come from simulating every pairing. */
const DUEL: Opening[] = [
  ['spear', 'light-leather', 50],
  ['longsword', 'gambeson', 32],
  ['storm-staff', 'light-leather', 18],
];
const DUEL_WITHOUT_MAGIC: Opening[] = [
  ['greataxe', 'leather', 26],
  ['longsword', 'leather', 21],
  ['longsword', 'gambeson', 20],
  ['spear', 'gambeson', 18],
  ['spear', 'leather', 15],
];

/** With three or more heroes: the outfits that win most often. */
const CROWD: Opening[] = [
  ['spear', 'runed-robe', 50],
  ['spear', 'gambeson', 35],
  ['greataxe', 'runed-robe', 15],
];
const CROWD_WITHOUT_MAGIC: Opening[] = [
  ['spear', 'gambeson', 60],
  ['spear', 'leather', 20],
  ['longsword', 'gambeson', 20],
];

/** The assumed chance of surviving each turn beyond the two that are searched. */
const SURVIVAL = 0.35;

/** Takes the normal bot's target, and makes the attack most likely to kill it before it kills the bot. */
export function hard(turn: BotTurn<Options, CombatView>): Action {
  const { view, seat, dice } = turn;
  if (view.phase === 'equip') return outfitFor(view, dice);
  const usual = normal(turn);
  const me = view.fighters[seat];
  const enemy = view.fighters.find(({ id }) => usual.type !== 'equip' && id === usual.target);
  if (!me || !enemy) return usual;
  const chanceToOutlive = (turns: number): number =>
    1 - Math.max(...worthsOf(enemy.gear.weapon, enemy.mana, me, (lasts) => Number(lasts <= turns), turns));
  const alive = [1, chanceToOutlive(1), chanceToOutlive(2)] as const;
  const standing = (turns: number): number => alive[turns] ?? alive[2] * SURVIVAL ** (turns - 2);
  // Either may act first in the turn of the kill. Other things being equal, sooner is better.
  const worthOf = (turns: number): number => (standing(turns - 1) + standing(turns)) / 2 - turns / 1000;
  const worths = worthsOf(me.gear.weapon, me.mana, enemy, worthOf, 2);
  return attackWith(affordable(me.mana)[worths.indexOf(Math.max(...worths)) - 1], enemy);
}

function outfitFor({ mode, magic, fighters }: CombatView, dice: Dice): Action {
  if (mode === 'quest') return { type: 'equip', weapon: 'longsword', armour: magic ? 'runed-robe' : 'leather' };
  const [duel, crowd] = magic ? [DUEL, CROWD] : [DUEL_WITHOUT_MAGIC, CROWD_WITHOUT_MAGIC];
  const openings = fighters.length > 2 ? crowd : duel;
  const weights = openings.map(([, , weight]) => weight);
  const [weapon, armour] = pickByWeight(openings, weights, dice);
  return { type: 'equip', weapon, armour };
}

/** The value of a strike and of each affordable spell. `worthOf` gives the value of a kill in that many turns. */
function worthsOf(
  weapon: Weapon,
  mana: number,
  target: Bars,
  worthOf: (turns: number) => number,
  depth: number,
  turn = 1,
): number[] {
  return attacksOn(target, weapon, mana, (after, manaLeft) => {
    if (after.health === 0) return worthOf(turn);
    if (turn < depth) return Math.max(...worthsOf(weapon, manaLeft, after, worthOf, depth, turn + 1));
    return worthOf(turn + turnsToKill(after, weapon, manaLeft));
  }).map(({ average }) => average);
}
