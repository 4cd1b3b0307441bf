import type { BoardProps, Game } from 'turnseal/core';

export type Draw = (element: HTMLElement, props: BoardProps) => unknown;

/** What a deployment has added to the app with `--boards`. */
export const custom: { boards: Map<string, Draw>; games: Game[]; failure?: unknown } = { boards: new Map(), games: [] };

const MODULE = '/boards/index.js';

/** It never throws: without its own board, a game can still be played on the generic one. */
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
