import { type DefinedGame, defineGame } from '../../engine/define-game.ts';
import { botOf } from '../bot-levels.ts';
import { livingSeats, resultOf, viewOf } from './arena.ts';
import { normal, random } from './bot.ts';
import { describe, describeMove } from './describe.ts';
import { hard } from './hard-bot.ts';
import { legalMoves, whyIllegal } from './moves.ts';
import { notation } from './notation.ts';
import { report } from './report.ts';
import { removeFighters, resolveRound, setUpArena } from './round.ts';
import { type Action, actionSchema, eventSchema, optionsSchema, optionsSchemaV1, viewSchema } from './schemas.ts';

export const battleRoyale = defineGame({
  id: 'battle-royale',
  rulesVersion: 2,
  name: 'Battle Royale',
  description: 'A card brawl: attack, defend or reach for a better weapon. The last one alive wins.',
  seats: { min: 2, max: 100 },
  turnSeconds: 24 * 60 * 60,
  schemas: { options: optionsSchema, move: actionSchema, view: viewSchema, event: eventSchema },
  setup: setUpArena,
  playing: livingSeats,
  whyIllegal,
  legalMoves,
  defaultMove: (): Action => ({ type: 'defend' }),
  remove: removeFighters,
  resolve: resolveRound,
  result: resultOf,
  view: viewOf,
  bot: botOf({ normal, hard, random, randomPercent: 50 }),
  describe,
  describeMove,
  notation,
  report,
});

/** Version 1 differs only in that `tiebreak` is off by default. */
export const battleRoyaleV1: DefinedGame = {
  ...battleRoyale,
  rulesVersion: 1,
  schemas: { ...battleRoyale.schemas, options: optionsSchemaV1 },
};
