import type { Seat } from '../../engine/game.ts';
import { textTable } from '../../engine/text.ts';
import { type NameOf, paragraphs, rowName, sentences } from '../reports.ts';
import { PER_PIP, sidesOf } from './damage.ts';
import { describe, fighterName } from './describe.ts';
import { type Armour, MANA_DIE, type Weapon } from './gear.ts';
import { targetName } from './notation.ts';
import type { CombatEvent, CombatView, Fighter, HeroView } from './schemas.ts';

const ARMOUR_RULE = 'Armour halves a strike, and soaks what it can, until it is gone.';
const WARD_RULE = 'Magic passes armour. A ward halves and soaks it in the same way.';

export function report(view: CombatView, events: CombatEvent[], reader: Seat | null, nameOf: NameOf): string {
  const { catalogue, mode, phase, magic } = view;
  const goesOn = phase !== 'over';
  return paragraphs(
    sentences(...events.map((event) => tell(event, nameOf))),
    heading(view),
    fighterTable(view, reader, nameOf),
    catalogue ? catalogueTables(catalogue) : goesOn && gearTable(view),
    goesOn && magic && spellTable(view),
    goesOn &&
      sentences(
        mode === 'quest' && phase === 'battle' && orbsOf(view, nameOf),
        ARMOUR_RULE,
        magic && WARD_RULE,
        magic && phase === 'equip' && `Each battle gives you d${MANA_DIE} mana, and what your gear adds.`,
      ),
  );
}

/** The board shows the bars and the order of play, so `describe` leaves them out. */
function tell(event: CombatEvent, nameOf: NameOf): string | undefined {
  const who = (id: string): string => fighterName(id, nameOf);
  switch (event.type) {
    case 'armour':
    case 'ward':
    case 'mana':
      return `${who(event.fighter)} rolled ${event.roll}, for ${event.points} ${event.type}.`;
    case 'order':
      return `The order of play: ${event.fighters.map(who).join(', ')}.`;
    case 'rest':
      return `${who(event.fighter)} rested, and has ${event.health} health.`;
    default:
      return describe(event, nameOf);
  }
}

function heading({ encounter, phase }: CombatView): string {
  const match = encounter ? `Quest, encounter ${encounter.number} of ${encounter.of}.` : 'Duel.';
  return match + { equip: ' Choose a weapon and armour.', battle: '', over: ' It is over.' }[phase];
}

function fighterTable({ fighters, phase }: CombatView, reader: Seat | null, nameOf: NameOf): string {
  // Until the heroes are equipped, their bars mean nothing.
  const inBattle = <Cell>(...cells: Cell[]): Cell[] => (phase === 'equip' ? [] : cells);
  const rows = fighters.map((fighter) => {
    const { id, level, armour, ward, mana } = fighter;
    const name = 'seat' in fighter ? rowName(fighter.seat, reader, nameOf) : fighter.name;
    return [targetName(id), level, healthOf(fighter), ...inBattle(armour, ward, mana), name];
  });
  return textTable([['Fighter', 'Level', 'Health', ...inBattle('Armour', 'Ward', 'Mana'), 'Name'], ...rows]);
}

function healthOf(fighter: Fighter | HeroView): string {
  if (fighter.alive) return `${fighter.health}/${fighter.maxHealth}`;
  return 'removed' in fighter && fighter.removed ? '(left)' : '(dead)';
}

function orbsOf({ fighters }: CombatView, nameOf: NameOf): string {
  const held = fighters.flatMap((it) => ('seat' in it && !it.removed ? `${nameOf(it.seat)} ${it.orbs}` : []));
  return `Orbs, which kills earn and which buy levels: ${held.join(', ')}.`;
}

function gearTable({ fighters }: CombatView): string {
  const rows = fighters
    .filter(({ alive }) => alive)
    .map(({ id, gear: { weapon } }) => [targetName(id), powerOf(weapon), weapon.id === 'custom' ? '' : weapon.id]);
  return textTable([['Fighter', 'Power of a strike', 'Weapon'], ...rows]);
}

function catalogueTables({ weapons, armours }: NonNullable<CombatView['catalogue']>): string {
  return paragraphs(
    textTable([['Weapon', 'Power of a strike', 'Extras'], ...weapons.map((it) => [it.id, powerOf(it), extrasOf(it)])]),
    textTable([['Armour', 'Points', 'Extras'], ...armours.map((it) => [it.id, rolled(it.base), extrasOf(it)])]),
  );
}

function spellTable({ spells }: CombatView): string {
  const rows = spells.map(({ id, cost, damage, die }) => [id, cost, `${damage} + d${die}`]);
  return textTable([['Spell', 'Mana', 'Power'], ...rows]);
}

function rolled(base: number, sides = 6): string {
  return `${base > 0 ? `${base} + ` : ''}${PER_PIP} x d${sides}`;
}

function powerOf(weapon: Weapon): string {
  const { damage, piercing, imbued } = weapon;
  const traits = [piercing && 'ignores armour', imbued && `+${imbued.damage} ${imbued.element}`];
  return [rolled(damage, sidesOf(weapon)), ...traits].filter(Boolean).join(', ');
}

function extrasOf({ ward, health, mana }: Partial<Armour>): string {
  const extras = [
    ward !== undefined && `a ward of ${rolled(ward)}`,
    health && `+${health} health`,
    mana && `+${mana} mana`,
  ];
  return extras.filter(Boolean).join(', ');
}
