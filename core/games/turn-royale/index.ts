import { defineGame } from '../../engine/define-game.ts';
import { botOf } from '../bot-levels.ts';
import { livingSeats, resultOf, viewOf } from './board.ts';
import { normal, random } from './bot.ts';
import { describe, describeMove } from './describe.ts';
import { hard } from './hard-bot.ts';
import { legalMoves, whyIllegal } from './moves.ts';
import { notation } from './notation.ts';
import { report } from './report.ts';
import { eventSchema, optionsSchema, type Plan, planSchema, viewSchema } from './schemas.ts';
import { setUpBoard, whyUnplayable } from './setup.ts';
import { removePlayers, resolveTurn } from './turn.ts';

export const turnRoyale = defineGame({
  id: 'turn-royale',
  rulesVersion: 1,
  name: 'Turn Royale',
  description: 'A brawl on a shrinking grid: step, grab pips and hit the colour you beat. The last one alive wins.',
  seats: { min: 2, max: 100 },
  turnSeconds: 10,
  schemas: { options: optionsSchema, move: planSchema, view: viewSchema, event: eventSchema },
  whyUnplayable,
  setup: setUpBoard,
  playing: livingSeats,
  whyIllegal,
  legalMoves,
  defaultMove: (): Plan => ({}),
  remove: removePlayers,
  resolve: resolveTurn,
  result: resultOf,
  view: viewOf,
  bot: botOf({ normal, hard, random, randomPercent: 35 }),
  describe,
  describeMove,
  notation,
  report,
});
