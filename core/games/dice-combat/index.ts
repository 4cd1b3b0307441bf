import { defineGame } from '../../engine/define-game.ts';
import { botOf } from '../bot-levels.ts';
import { normal, random } from './bot.ts';
import { type Combat, loadoutOf, party, resultOf, seatsOf, viewOf } from './combat.ts';
import { describe, describeMove } from './describe.ts';
import { isAlive } from './fighters.ts';
import { hard } from './hard-bot.ts';
import { defaultMove, legalMoves, whyIllegal } from './moves.ts';
import { notation } from './notation.ts';
import { report } from './report.ts';
import { actionSchema, eventSchema, MAX_HEROES, optionsSchema, viewSchema } from './schemas.ts';
import { setUpCombat, whyUnplayable } from './setup.ts';
import { removeHeroes, resolveTurn } from './turn.ts';

export const diceCombat = defineGame({
  id: 'dice-combat',
  rulesVersion: 1,
  name: 'Dice Combat',
  description: 'A dice RPG in which armour halves damage until it is gone. Quest together, or duel to the last hero.',
  seats: { min: 1, max: MAX_HEROES },
  turnSeconds: 24 * 60 * 60,
  schemas: { options: optionsSchema, move: actionSchema, view: viewSchema, event: eventSchema },
  whyUnplayable,
  setup: setUpCombat,
  playing: (combat: Combat) => seatsOf(party(combat)),
  toMove: (combat: Combat) => seatsOf(combat.heroes.filter(isAlive)),
  whyIllegal,
  legalMoves,
  defaultMove,
  remove: removeHeroes,
  resolve: resolveTurn,
  result: resultOf,
  view: viewOf,
  bot: botOf({ normal, hard, random, randomPercent: 90 }),
  describe,
  describeMove,
  notation,
  report,
  loadout: loadoutOf,
});
