import type { BoardProps, Game } from 'turnseal/core';

export type Draw = (element: HTMLElement, props: BoardProps) => unknown;

/** What a deployment has added to the app with `--boards`. */
export const own: { boards: Map<string, Draw>; games: Game[]; failure?: unknown } = { boards: new Map(), games: [] };

const MODULE = '/boards/index.js';

/** It never throws: without its own board, a game can still be played on the generic one. */
export async function loadOwnBoards(): Promise<void> {
  if (own.boards.size > 0) return;
  try {
    const module: { default: Record<string, Draw>; games?: Game[] } = await import(/* @vite-ignore */ MODULE);
    own.boards = new Map(Object.entries(module.default));
    own.games = [module.games ?? []].flat();
    if (own.boards.size > 0)
      document.head.append(
        Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '/boards/index.css' }),
      );
  } catch (error) {
    own.failure = error;
    console.error(error);
  }
}
