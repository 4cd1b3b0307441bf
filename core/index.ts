// The entry point of `turnseal/core`. Every export here is public API.
export { z } from 'zod';
export type { BoardProps } from './engine/board.ts';
export { type DefinedGame as Game, defineGame } from './engine/define-game.ts';
export type { Dice } from './engine/dice.ts';
export type {
  BotLevel,
  BotTurn,
  Entrant,
  Moves,
  Notation,
  OpenTurn,
  Reading,
  Resolved,
  Result,
  Seat,
  SeenTurn,
  Talk,
} from './engine/game.ts';
export { lastStanding, rankByScore, rankByTeam } from './engine/ranking.ts';
export type { Replay } from './engine/record.ts';
export { type Verdict, verifyReplay } from './engine/replay.ts';
export { seat } from './engine/seat.ts';
export { textTable, wrapText } from './engine/text.ts';
export { builtInGames } from './games/index.ts';
