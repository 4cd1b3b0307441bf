import type { BoardProps, Game } from 'turnseal/core';
import { cacheableUrl } from '../../app/deployment-id.ts';
import type { GameVersion } from '../kit/board.ts';

export type Draw = (element: HTMLElement, props: BoardProps) => unknown;

interface CustomBoards {
  boards: Map<string, Draw>;
  games: Game[];
  failure?: unknown;
}

/** The boards and game rules that the deployment added with `--boards`. */
export const custom: CustomBoards = { boards: new Map(), games: [] };

let styleSheet: HTMLLinkElement | undefined;

/** With a `query`, the file is that of a later deployment than the page's. */
function addressOf(path: string, query: string): string {
  return query ? path + query : cacheableUrl(path);
}

/**
 * Never throws, because a game can still be played on the generic board if its custom one fails to load. A browser
 * imports each address only once, so reading the file of a later deployment takes a new `query`.
 */
export async function readCustomBoards(query = ''): Promise<CustomBoards> {
  const address = addressOf('/boards/index.js', query);
  try {
    const module: { default: Record<string, Draw>; games?: Game[] } = await import(/* @vite-ignore */ address);
    return { boards: new Map(Object.entries(module.default)), games: [module.games ?? []].flat() };
  } catch (failure) {
    console.error(failure);
    return { boards: new Map(), games: [], failure };
  }
}

export function setCustomBoards({ boards, games, failure }: CustomBoards, query = ''): void {
  Object.assign(custom, { boards, games, failure });
  styleSheet?.remove();
  if (boards.size === 0) return;
  styleSheet = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: addressOf('/boards/index.css', query),
  });
  document.head.append(styleSheet);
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
