import type { Notation, Reading, Seat } from '../../engine/game.ts';
import { expected, indexFrom, tidy } from '../orders.ts';
import { armourIdSchema, elementSchema, weaponIdSchema } from './gear.ts';
import { type Action, type CombatView, MAX_HEROES } from './schemas.ts';

export const notation: Notation<Action, CombatView> = {
  parse,
  print(move) {
    if (move.type === 'equip') return `equip ${move.weapon} ${move.armour}`;
    const target = move.target ? targetName(move.target) : 'any';
    return move.type === 'cast' ? `cast ${move.spell} at ${target}` : `strike ${target}`;
  },
  whyIllegal,
  help: [
    'equip greataxe leather  On the first turn: a weapon, then armour.',
    'strike 2                Hit player 2, or in a quest monster 2.',
    'cast fire at 2          Cast frost, fire or lightning, for mana.',
    'strike any              "any" stands for a random enemy.',
  ].join('\n'),
};

/** A fighter as an order names it: `m0` is "monster 1". */
export function targetName(id: string): string {
  return `${id.startsWith('h') ? 'player' : 'monster'} ${Number(id.slice(1)) + 1}`;
}

function parse(text: string, view: CombatView): Reading<Action> {
  const order = tidy(text);
  const [, verb, rest = ''] = /^(\S+)(?: (.*))?$/.exec(order) ?? [];
  if (verb === 'equip') return parseOutfit(rest);
  if (verb === 'strike' || verb === 'attack') return aimed({ type: 'strike' }, rest, view);
  if (verb !== 'cast') return expected('"equip", "strike" or "cast"', order);
  const [, name = '', aim = ''] = /^(\S+)(?: at| on)?(?: (.*))?$/.exec(rest) ?? [];
  const spell = elementSchema.options.find((id) => id === name);
  if (!spell) return expected(`a spell (${elementSchema.options.join(', ')})`, name);
  return aimed({ type: 'cast', spell }, aim, view);
}

/** A bare number is an enemy: a monster in a quest, and a player in a duel. */
function aimed(blow: Exclude<Action, { type: 'equip' }>, aim: string, { mode }: CombatView): Reading<Action> {
  if (aim === 'any') return { move: blow };
  const enemy = mode === 'quest' ? 'monster' : 'player';
  const [, kind = enemy, number = ''] = /^(?:(player|monster) )?(\d+)$/.exec(aim) ?? [];
  const index = indexFrom(number, MAX_HEROES);
  if (index === undefined) return expected(`the order to end with "any" or a ${enemy}'s number, from 1`, aim);
  return { move: { ...blow, target: `${kind === 'player' ? 'h' : 'm'}${index}` } };
}

/** An id may have a space for its hyphen, and a comma or "and" may follow the weapon. */
function parseOutfit(text: string): Reading<Action> {
  const spaced = (words: string): string => words.replaceAll('-', ' ');
  const weapon = weaponIdSchema.options.find((id) => new RegExp(`^${spaced(id)}\\b`).test(spaced(text)));
  if (!weapon) return expected(`a weapon (${weaponIdSchema.options.join(', ')})`, text);
  const rest = text.slice(weapon.length).replace(/^,? ?(and )?/, '');
  const armour = armourIdSchema.options.find((id) => spaced(id) === spaced(rest));
  if (!armour) return expected(`the order to end with armour (${armourIdSchema.options.join(', ')})`, rest);
  return { move: { type: 'equip', weapon, armour } };
}

function whyIllegal(move: Action, { mode, phase, fighters }: CombatView, seat: Seat): string | undefined {
  if (phase !== 'battle' || move.type === 'equip' || !move.target) return undefined;
  const enemies = fighters
    .filter(({ id, alive }) => alive && (mode === 'quest' ? id.startsWith('m') : id !== `h${seat}`))
    .map(({ id }) => id);
  if (enemies.includes(move.target)) return undefined;
  return `The target must be a living enemy: one of ${enemies.map(targetName).join(', ')}.`;
}
