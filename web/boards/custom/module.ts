import type { BoardProps, Game } from 'turnseal/core';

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
