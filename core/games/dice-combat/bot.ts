import type { BotTurn } from '../../engine/game.ts';
import { type Bars, sidesOf, spellPower, strikePower, sufferElement, sufferStrike } from './damage.ts';
import { isHero } from './fighters.ts';
import { type Element, SPELLS, type Weapon } from './gear.ts';
import { affordable, outfits } from './moves.ts';
import type { Action, CombatView, Fighter, Options } from './schemas.ts';

interface Choice {
  move: Action;
  /** About how many more turns the target would last. */
  turnsLeft: number;
}

/** Equips at random, since the catalogue is balanced. Then it makes whichever attack brings a kill nearest. */
export function normal({ view, seat, dice }: BotTurn<Options, CombatView>): Action {
  if (view.phase === 'equip') return dice.pick(outfits(view.magic));
  const me = view.fighters[seat];
  if (!me) return { type: 'strike' };
  const enemies = view.fighters.filter(
    (other) => other.alive && other !== me && (view.mode === 'duel' || !isHero(other)),
  );
  const choices = enemies.flatMap((enemy) => choicesAgainst(me, enemy));
  const fewest = Math.min(...choices.map(({ turnsLeft }) => turnsLeft));
  // A roll breaks ties between targets. Otherwise every bot would attack the lowest seat.
  const best = choices.filter(({ turnsLeft }) => turnsLeft === fewest);
  const strikes = best.filter(({ move }) => move.type === 'strike');
  return dice.pick(strikes.length > 0 ? strikes : best).move;
}

export function random({ view, seat, dice }: BotTurn<Options, CombatView>): Action {
  if (view.phase === 'equip') return dice.pick(outfits(view.magic));
  const casts = affordable(view.fighters[seat]?.mana ?? 0).map((spell): Action => ({ type: 'cast', spell }));
  return dice.pick<Action>([{ type: 'strike' }, ...casts]);
}

function choicesAgainst({ mana, gear: { weapon } }: Fighter, enemy: Fighter): Choice[] {
  return attacksOn(enemy, weapon, mana, (after, manaLeft) => turnsToKill(after, weapon, manaLeft)).map(
    ({ spell, average }) => ({ move: attackWith(spell, enemy), turnsLeft: average }),
  );
}

export function attackWith(spell: Element | undefined, { id: target }: Fighter): Action {
  return spell ? { type: 'cast', spell, target } : { type: 'strike', target };
}

/** Every attack available, the strike first and then each affordable spell, with its average `score` over all rolls. */
export function attacksOn(
  target: Bars,
  weapon: Weapon,
  mana: number,
  score: (after: Bars, manaLeft: number) => number,
): { spell?: Element; average: number }[] {
  function averageOver(sides: number, manaLeft: number, attack: (after: Bars, roll: number) => void): number {
    let total = 0;
    for (let roll = 1; roll <= sides; roll++) {
      const after = { health: target.health, armour: target.armour, ward: target.ward };
      attack(after, roll);
      total += score(after, manaLeft);
    }
    return total / sides;
  }

  const striking = averageOver(sidesOf(weapon), mana, (after, roll) => {
    sufferStrike(after, strikePower(weapon, roll), weapon);
    sufferElement(after, weapon.imbued?.damage ?? 0);
  });
  const casting = affordable(mana).map((id) => {
    const spell = SPELLS[id];
    const average = averageOver(spell.die, mana - spell.cost, (after, roll) => {
      sufferElement(after, spellPower(spell, roll));
    });
    return { spell: id, average };
  });
  return [{ average: striking }, ...casting];
}

/** An estimate from average rolls: the quicker of only striking, and casting one spell a few times first. */
export function turnsToKill(target: Bars, weapon: Weapon, mana: number): number {
  let fewest = strikesToKill(target, weapon);
  for (const id of affordable(mana)) {
    const spell = SPELLS[id];
    const after = { ...target };
    for (let casts = 1; casts * spell.cost <= mana && casts < fewest; casts++) {
      sufferElement(after, spellPower(spell, (spell.die + 1) / 2));
      fewest = Math.min(fewest, casts + strikesToKill(after, weapon));
    }
  }
  return fewest;
}

function strikesToKill({ health, armour, ward }: Bars, weapon: Weapon): number {
  if (health <= 0) return 0;
  const power = strikePower(weapon, (sidesOf(weapon) + 1) / 2);
  const elemental = ward > 0 ? 0 : (weapon.imbued?.damage ?? 0);
  const throughArmour = weapon.piercing ? 0 : (2 * armour) / power;
  const strikes = (throughArmour * power + health) / (power + elemental);
  // On average half of the killing blow is wasted.
  return Math.max(1, strikes + 0.5);
}
