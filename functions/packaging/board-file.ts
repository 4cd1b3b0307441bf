import { basename, resolve } from 'node:path';
import { build, type Loader } from 'esbuild';
import { englishOnly, explainBuild, OWN_EXPORTS, requireFile } from './game-file.ts';

/** What a board or its stylesheet may import, besides code. */
const ASSET_TYPES = ['.avif', '.gif', '.jpeg', '.jpg', '.png', '.svg', '.webp', '.woff', '.woff2'];
export const ASSET_LOADERS = Object.fromEntries(ASSET_TYPES.map((type): [string, Loader] => [type, 'file']));

/** Bundles a module of boards for the browser. Returns its files by their paths on the site. */
export async function bundleBoards(file: string): Promise<Map<string, Uint8Array>> {
  try {
    await requireFile(file);
    const { outputFiles, metafile } = await build({
      entryPoints: { index: resolve(file) },
      outdir: 'boards',
      publicPath: '/boards',
      assetNames: '[hash]',
      write: false,
      metafile: true,
      bundle: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      logLevel: 'silent',
      alias: OWN_EXPORTS,
      plugins: [englishOnly],
      loader: ASSET_LOADERS,
      // Zod would otherwise try to compile its schemas, which the content security policy forbids.
      banner: { js: '(globalThis.__zod_globalConfig??={}).jitless=true;' },
    });
    if (!Object.values(metafile.outputs).some(({ exports }) => exports.includes('default'))) {
      throw new Error("Its default export must give each game's id its board: export default { 'my-game': draw }.");
    }
    return new Map(outputFiles.map(({ path, contents }) => [`/boards/${basename(path)}`, contents]));
  } catch (error) {
    throw new Error(`Cannot load boards from ${file}. ${explainBuild(error)}`, { cause: error });
  }
}
