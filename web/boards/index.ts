import type { Game } from '../app/deployment.ts';
import { customBoardOf } from './custom/index.tsx';
import './boards.css';
import { battleRoyale } from './battle-royale/index.tsx';
import { diceCombat } from './dice-combat/index.tsx';
import { genericBoardOf } from './generic/index.tsx';
import type { Board, GameVersion } from './kit/board.ts';
import { turnRoyale } from './turn-royale/index.tsx';

const BOARDS = new Map<string, Board>([
  ['battle-royale', battleRoyale],
  ['turn-royale', turnRoyale],
  ['dice-combat', diceCombat],
]);

const cache = new Map<string, Board>();

export function boardOf({ game, rulesVersion }: GameVersion): Board {
  const [version, key] = [{ game, rulesVersion }, `${game}@${rulesVersion}`];
  const board = cache.get(key) ?? customBoardOf(version) ?? BOARDS.get(game) ?? genericBoardOf(version);
  cache.set(key, board);
  return board;
}

/** A built-in board has words of its own, and asks the server for none. */
export function hasBuiltInBoard(version: GameVersion): boolean {
  return boardOf(version) === BOARDS.get(version.game);
}

export function versionOf({ id, rulesVersion }: Game): GameVersion {
  return { game: id, rulesVersion };
}
