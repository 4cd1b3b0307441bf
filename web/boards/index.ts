import { batch, signal } from '@preact/signals';
import { type Game, listedGame, readDeployment, savedDeployment, setDeployment } from '../app/deployment.ts';
import { isShortVisit } from '../app/short-visit.ts';
import { customBoardOf } from './custom/index.tsx';
import { readCustomBoards, setCustomBoards } from './custom/module.ts';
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

/** A signal, so that whatever shows a board renders again when the boards are replaced. */
const cache = signal(new Map<string, Board>());

/** Loads the server's games, and the boards that it supplies. */
export async function loadGames(): Promise<void> {
  const saved = isShortVisit.peek() ? savedDeployment() : undefined;
  const [deployment, boards] = await Promise.all([saved ?? readDeployment(), readCustomBoards()]);
  setDeployment(deployment);
  setCustomBoards(boards);
}

/**
 * Loads them again if this version was deployed after the page opened. Never throws: until it succeeds, that version
 * has the generic board.
 */
export async function loadGamesFor({ game, rulesVersion }: GameVersion): Promise<void> {
  const isKnown = (): boolean => rulesVersion <= (listedGame(game)?.rulesVersion ?? Infinity);
  const deployment = isKnown() ? undefined : await readDeployment().catch(() => undefined);
  const newest = deployment?.games.find(({ id }) => id === game)?.rulesVersion ?? 0;
  if (!deployment || newest < rulesVersion) return;
  const query = `?${game}=${newest}`;
  const boards = await readCustomBoards(query);
  if (isKnown()) return;
  // A board with no version draws the newest that is listed, so the list and the boards must change together.
  batch(() => {
    setDeployment(deployment);
    setCustomBoards(boards, query);
    cache.value = new Map();
  });
}

export function boardOf({ game, rulesVersion }: GameVersion): Board {
  const [version, key] = [{ game, rulesVersion }, `${game}@${rulesVersion}`];
  const board = cache.value.get(key) ?? customBoardOf(version) ?? BOARDS.get(game) ?? genericBoardOf(version);
  cache.value.set(key, board);
  return board;
}

/** A built-in board has words of its own, and asks the server for none. */
export function hasBuiltInBoard(version: GameVersion): boolean {
  return boardOf(version) === BOARDS.get(version.game);
}

export function versionOf({ id, rulesVersion }: Game): GameVersion {
  return { game: id, rulesVersion };
}
