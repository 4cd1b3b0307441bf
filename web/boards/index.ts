import type { Game } from '../app/deployment.ts';
import { customBoardOf } from './custom/index.tsx';
import './boards.css';
import { battleRoyale } from './battle-royale/index.tsx';
import { diceCombat } from './dice-combat/index.tsx';
import { generic } from './generic/index.tsx';
import type { Board, GameVersion } from './kit/board.ts';
import { turnRoyale } from './turn-royale/index.tsx';

const BOARDS = new Map<string, Board>([
  ['battle-royale', battleRoyale],
  ['turn-royale', turnRoyale],
  ['dice-combat', diceCombat],
]);

const cache = new Map<string, Board>();

export function boardOf({ game }: GameVersion): Board {
  const board = cache.get(game) ?? customBoardOf(game) ?? BOARDS.get(game) ?? generic;
  cache.set(game, board);
  return board;
}

export function versionOf({ id, rulesVersion }: Game): GameVersion {
  return { game: id, rulesVersion };
}
