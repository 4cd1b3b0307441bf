import type { BoardProps, Game } from 'turnseal/core';
import type { GameVersion } from '../kit/board.ts';

export type Draw = (element: HTMLElement, props: BoardProps) => unknown;

/** The boards and game rules that the deployment added with `--boards`. */
export const custom: { boards: Map<string, Draw>; games: Game[]; failure?: unknown } = { boards: new Map(), games: [] };

const MODULE = '/boards/index.js';

/** Never throws, because a game can still be played on the generic board if its custom one fails to load. */
export async function loadCustomBoards(): Promise<void> {
  if (custom.boards.size > 0) return;
  try {
    const module: { default: Record<string, Draw>; games?: Game[] } = await import(/* @vite-ignore */ MODULE);
    custom.boards = new Map(Object.entries(module.default));
    custom.games = [module.games ?? []].flat();
    if (custom.boards.size > 0)
      document.head.append(
        Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/boards/index.css' }),
      );
  } catch (error) {
    custom.failure = error;
    console.error(error);
  }
}

/**
 * The board given for exactly this version, as `my-game@1`. One given with no version draws only the newest, since it
 * could misread an older one's views. `newestOnServer` is undefined for a game that the server does not list.
 */
export function drawOf({ game, rulesVersion }: GameVersion, newestOnServer: number | undefined): Draw | undefined {
  const exported = custom.games.filter(({ id }) => id === game).map((rules) => rules.rulesVersion);
  const newest = newestOnServer ?? Math.max(rulesVersion, ...exported);
  return (
    custom.boards.get(`${game}@${rulesVersion}`) ?? (rulesVersion === newest ? custom.boards.get(game) : undefined)
  );
}

/** Asks the rules of exactly this version for words. Undefined if the boards file does not export them, or they throw. */
export function askExportedRules<Words>(version: GameVersion, ask: (rules: Game) => Words): Words | undefined {
  const rules = custom.games.find(
    ({ id, rulesVersion }) => id === version.game && rulesVersion === version.rulesVersion,
  );
  try {
    return rules && ask(rules);
  } catch {
    return undefined;
  }
}
