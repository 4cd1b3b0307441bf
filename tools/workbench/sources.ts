import { EventEmitter, once } from 'node:events';
import { resolve } from 'node:path';
import { context } from 'esbuild';
import type { Catalogue } from '../../core/engine/catalogue.ts';
import { ASSET_LOADERS, bundleBoards } from '../../functions/packaging/board-file.ts';
import { loadGames } from '../../functions/packaging/game-file.ts';

export interface SourceFiles {
  games: string;
  boards?: string;
}

/** The author's files as last saved. A file that fails to load adds an entry to `errors`. */
export interface Sources {
  catalogue?: Catalogue;
  boards: Map<string, Uint8Array>;
  errors: Error[];
}

export interface Watched {
  current(): Promise<Sources>;
  saves: EventEmitter<{ save: [] }>;
  stop(): Promise<void>;
}

/** Loads the files again whenever one of them, or anything of the author's that they import, is saved. */
export async function watchSources(files: SourceFiles): Promise<Watched> {
  const saves: Watched['saves'] = new EventEmitter();
  let loading: Promise<Sources> | undefined;
  function onEnd(): void {
    loading = undefined;
    saves.emit('save');
  }
  // The build's output is unused. esbuild is only the watcher: it knows the imports, and notices replaced files.
  const watcher = await context({
    entryPoints: [files.games, files.boards ?? []]
      .flat()
      .map((file, index) => ({ in: resolve(file), out: `${index}` })),
    outdir: 'unused',
    write: false,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    loader: ASSET_LOADERS,
    logLevel: 'silent',
    plugins: [{ name: 'saves', setup: (build) => build.onEnd(onEnd) }],
  });
  const firstBuild = once(saves.setMaxListeners(0), 'save');
  await Promise.all([watcher.watch(), firstBuild]);
  return { current: () => (loading ??= load(files)), saves, stop: () => watcher.dispose() };
}

async function load({ games, boards }: SourceFiles): Promise<Sources> {
  const errors: Error[] = [];
  const note = (error: Error): undefined => void errors.push(error);
  const [catalogue, bundled] = await Promise.all([
    loadGames(games, false).catch(note),
    boards === undefined ? undefined : bundleBoards(boards).catch(note),
  ]);
  return { catalogue, boards: bundled ?? new Map(), errors };
}
