import type { Notation, Reading } from '../../engine/game.ts';
import { MAX_SEATS } from '../../engine/limits.ts';
import { expected, indexFrom, tidy, whyNoRival } from '../orders.ts';
import { SPRINT_COST } from './board.ts';
import { type BoardView, type Direction, directionSchema, MAX_STEPS, type Plan } from './schemas.ts';

const STAND = 'stand still';

export const notation: Notation<Plan, BoardView> = {
  parse,
  print({ steps = [], attack }) {
    const walk = steps.length > 0 ? [`move ${steps.join(' ')}`] : [];
    const blow = attack === undefined ? [] : [`attack ${attack === 'any' ? attack : attack + 1}`];
    return [...walk, ...blow].join(', ') || STAND;
  },
  whyIllegal: ({ attack }, { players }, seat) =>
    typeof attack === 'number' ? whyNoRival(players, seat, attack) : undefined,
  help: [
    'move up left             Up to three steps: up, down, left or right.',
    `                         The third costs ${SPRINT_COST} HP.`,
    'move down, attack 2      Walk, and then hit player 2 if beside you.',
    'move right, attack any   Walk, and then hit whoever is beside you.',
    'attack any               Attack from where you stand.',
    `${STAND}              Do nothing.`,
  ].join('\n'),
};

function parse(text: string): Reading<Plan> {
  // A comma, "and" or "then" may stand between the parts of an order, but an order that ends in one is unfinished.
  const order = tidy(tidy(text).replace(/,(?= ?\w)/g, ' ')).replace(/ (?:and then|and|then)(?= )/g, '');
  const words = order.split(' ');
  const blowAt = words.indexOf('attack');
  if (blowAt < 0) return parseWalk(order);
  const walk = blowAt === 0 ? { move: {} } : parseWalk(words.slice(0, blowAt).join(' '));
  if (!walk.move) return walk;
  const aim = words.slice(blowAt + 1).join(' ');
  const attack = aim === 'any' ? aim : indexFrom(aim.replace(/^player /, ''), MAX_SEATS);
  if (attack === undefined) return expected(`only "any" or a player's number, from 1, after "attack"`, aim);
  return { move: { ...walk.move, attack } };
}

function parseWalk(text: string): Reading<Plan> {
  if (text === STAND) return { move: {} };
  const [verb, ...words] = text.split(' ');
  if (verb !== 'move') return expected(`"move", "attack" or "${STAND}"`, text);
  const steps = words.filter(isDirection);
  const stray = words.length === 0 ? '' : words.find((word) => !isDirection(word));
  if (stray !== undefined) return expected('up, down, left or right', stray);
  if (steps.length > MAX_STEPS) return { error: `A move has at most ${MAX_STEPS} steps, not ${steps.length}.` };
  return { move: { steps } };
}

function isDirection(word: string): word is Direction {
  return directionSchema.options.some((direction) => direction === word);
}
