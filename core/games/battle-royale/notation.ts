import type { Notation, Reading } from '../../engine/game.ts';
import { MAX_SEATS } from '../../engine/limits.ts';
import { expected, indexFrom, tidy, whyNoRival } from '../orders.ts';
import type { Action, ArenaView } from './schemas.ts';

/** A bare "reach" is no order, because many signatures say "reach me at". */
const REACH = 'reach for card';

export const notation: Notation<Action, ArenaView> = {
  parse,
  print(move) {
    if (move.type === 'attack') return `attack ${move.target + 1}`;
    return move.type === 'reach' ? REACH : 'defend';
  },
  whyIllegal: (move, { players }, seat) =>
    move.type === 'attack' ? whyNoRival(players, seat, move.target) : undefined,
  help: [
    'attack 2        Hit player 2. The report gives the numbers.',
    'defend          Block every blow at you.',
    `${REACH}  Go for the weapon on offer, with your guard down.`,
  ].join('\n'),
};

function parse(text: string): Reading<Action> {
  const order = tidy(text);
  if (order === 'defend') return { move: { type: 'defend' } };
  if (/^reach (for )?(the )?card$/.test(order)) return { move: { type: 'reach' } };
  const [isAttack, number = ''] = /^attack(?: player)?(?: (.*))?$/.exec(order) ?? [];
  if (!isAttack) return expected(`only "attack" and a number, "defend" or "${REACH}"`, order);
  const target = indexFrom(number, MAX_SEATS);
  if (target === undefined) return expected(`only a player's number, from 1, after "attack"`, number);
  return { move: { type: 'attack', target } };
}
