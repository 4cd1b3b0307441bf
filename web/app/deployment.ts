import { signal } from '@preact/signals';
import type { Schemas } from 'turnseal/client';
import { deploymentId } from './deployment-id.ts';
import { collectPages, useLoad } from './loaders.ts';
import { client } from './session.ts';
import { storedSignal } from './stored-signal.ts';

export type Game = Schemas['Game'];

/** The server's features and games. They are loaded before any screen renders. */
interface Deployment {
  server: Schemas['Server'];
  games: Game[];
}

let loaded: Deployment | undefined;

/** It is public, so it belongs to no account. */
const saved = storedSignal<(Deployment & { id: string }) | undefined>('deployment', undefined);

/** Local storage holds about 5 MB, and unsent moves must always fit. */
const MAX_SAVED_CHARACTERS = 500_000;

/** What an earlier visit read, if there has been no deploy since. */
export function savedDeployment(): Deployment | undefined {
  return deploymentId && saved.peek()?.id === deploymentId ? saved.peek() : undefined;
}

export async function readDeployment(): Promise<Deployment> {
  const [server, games] = await Promise.all([
    client.get('/v1/server'),
    collectPages((cursor) => client.get('/v1/games', { params: { query: { cursor } } })),
  ]);
  const read = { server, games: games.items };
  // The key is missing only in an outage, which must not outlast this page.
  const isWorthSaving = server.webPushKey !== null && JSON.stringify(read).length <= MAX_SAVED_CHARACTERS;
  if (deploymentId && isWorthSaving) saved.value = { ...read, id: deploymentId };
  return read;
}

export function setDeployment(next: Deployment): void {
  const before = loaded?.games;
  loaded = next;
  if (before) olderGames.value = [...olderGames.value, ...before];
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

type Version = { game: string; rulesVersion: number };

/** The versions that are not listed, and have been loaded. */
const olderGames = signal<Game[]>([]);

/** The game at a match's rules version, which may be older than the listed one. Undefined until it has been loaded. */
export function gameAt({ game, rulesVersion }: Version): Game | undefined {
  return [...deployment().games, ...olderGames.value].find((it) => it.id === game && it.rulesVersion === rulesVersion);
}

export async function loadGameAt(version: Version): Promise<Game> {
  const known = gameAt(version);
  if (known) return known;
  const { game: id, rulesVersion } = version;
  const game = await client.get('/v1/games/{id}', { params: { path: { id }, query: { rulesVersion } } });
  olderGames.value = [...olderGames.value, game];
  return game;
}

/** Loads the game at a match's rules version. Undefined until then. */
export function useGameOf(version: Version): Game | undefined {
  useLoad(`${version.game} ${version.rulesVersion}`, () => loadGameAt(version));
  return gameAt(version);
}
