import type { Schemas } from 'turnseal/client';
import { collectPages, useLoad } from './loaders.ts';
import { client } from './session.ts';

export type Game = Schemas['Game'];

/** The server's features and games. They are loaded once, before any screen renders. */
interface Deployment {
  server: Schemas['Server'];
  games: Game[];
}

let loaded: Deployment | undefined;

export async function loadDeployment(): Promise<void> {
  const [server, games] = await Promise.all([
    client.get('/v1/server'),
    collectPages((cursor) => client.get('/v1/games', { params: { query: { cursor } } })),
  ]);
  loaded = { server, games: games.items };
}

export function deployment(): Deployment {
  if (!loaded) throw new Error('A screen was shown before the server had answered.');
  return loaded;
}

/** The newest version of a game. Undefined if the server does not offer it. */
export function listedGame(id: string): Game | undefined {
  return deployment().games.find((game) => game.id === id);
}

export function gameName(id: string): string {
  return listedGame(id)?.name ?? id;
}

/** The game at a match's rules version, which may be older than the listed one. Undefined while it loads. */
export function useGameOf({ game: id, rulesVersion }: { game: string; rulesVersion: number }): Game | undefined {
  const listed = deployment().games.find((game) => game.id === id && game.rulesVersion === rulesVersion);
  const read = async (): Promise<Game> =>
    listed ?? client.get('/v1/games/{id}', { params: { path: { id }, query: { rulesVersion } } });
  return useLoad(`${id} ${rulesVersion}`, read).data ?? listed;
}
