import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { collectPages, useLoad } from './loaders.ts';
import { client } from './session.ts';

export type Game = Schemas['Game'];

/** The server's features and games. They are loaded once, before any screen renders. */
interface Deployment {
  server: Schemas['Server'];
  games: Game[];
}

export async function loadDeployment(): Promise<Deployment> {
  const [server, games] = await Promise.all([
    client.get('/v1/server'),
    collectPages((cursor) => client.get('/v1/games', { params: { query: { cursor } } })),
  ]);
  return { server, games: games.items };
}

export const DeploymentContext = createContext<Deployment | undefined>(undefined);

export function useDeployment(): Deployment {
  const deployment = useContext(DeploymentContext);
  if (!deployment) throw new Error('A screen was shown before the server had answered.');
  return deployment;
}

export function useGameName(id: string): string {
  return useDeployment().games.find((game) => game.id === id)?.name ?? id;
}

/** The game at a match's rules version, which may be older than the listed one. Undefined while it loads. */
export function useGameOf({ game: id, rulesVersion }: { game: string; rulesVersion: number }): Game | undefined {
  const listed = useDeployment().games.find((game) => game.id === id && game.rulesVersion === rulesVersion);
  const read = async (): Promise<Game> =>
    listed ?? client.get('/v1/games/{id}', { params: { path: { id }, query: { rulesVersion } } });
  return useLoad(`${id} ${rulesVersion}`, read).data ?? listed;
}
