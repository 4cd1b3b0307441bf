import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { ownFile } from '../../functions/packaging/own-package.ts';
import { compiledFiles, isDevDependency } from './dist.ts';
import { type Import, importsIn } from './imports.ts';
import { licencesOf } from './licences.ts';

const FOLDER = ownFile('dist/libraries');

/**
 * Bundles what the compiled code uses of each dev dependency into dist/libraries, and points its imports there. So a
 * library is bundled or installed according to where package.json lists it. Our own modules stay one file each.
 */
export async function bundleLibraries(): Promise<void> {
  const modules = compiledFiles('.js').map((file) => {
    const source = readFileSync(file, 'utf8');
    return { file, source, imports: importsIn(source).filter(({ specifier }) => isDevDependency(specifier)) };
  });
  await bundle(modules.flatMap(({ imports }) => imports));
  for (const { file, source, imports } of modules.filter(({ imports }) => imports.length > 0)) {
    const folder = relative(dirname(file), FOLDER).replaceAll(sep, '/');
    const redirect = (text: string, { specifier, start, end }: Import): string =>
      `${text.slice(0, start)}${folder}/${fileNameOf(specifier)}.js${text.slice(end)}`;
    writeFileSync(file, imports.reduceRight(redirect, source));
  }
}

function fileNameOf(specifier: string): string {
  return specifier.replace('@', '').replaceAll('/', '-');
}

async function bundle(imports: Import[]): Promise<void> {
  const specifiers = new Set(imports.map(({ specifier }) => specifier));
  rmSync(FOLDER, { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: [...specifiers].map((specifier) => ({ in: `used:${specifier}`, out: fileNameOf(specifier) })),
    outdir: FOLDER,
    chunkNames: 'chunks/[name]-[hash]',
    metafile: true,
    bundle: true,
    // The SDK's clients share one copy of its core, and each still loads only when it is needed.
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    // A library that extends zod must use the same copy as our schemas.
    external: ['zod'],
    plugins: [usedExports(imports), withoutUnusedStdlib],
    // A CommonJS library requires Node's own modules. The name must differ from that in infra/bundler.ts, which bundles this again.
    banner: {
      js: "import { createRequire as __libraryRequire } from 'node:module';\nconst require = __libraryRequire(import.meta.url);",
    },
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const included = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
  writeFileSync(join(FOLDER, 'LICENSES.txt'), licencesOf(included));
}

/** Makes each entry point: a module that exports only what we import from one library. */
function usedExports(imports: Import[]): Plugin {
  return {
    name: 'used-exports',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^used:/ }, ({ path }) => ({ path: path.slice('used:'.length), namespace: 'used' }));
      onLoad({ filter: /./, namespace: 'used' }, ({ path }) => {
        const names = new Set(imports.filter(({ specifier }) => specifier === path).flatMap(({ names }) => names));
        const clauses = [...names].map((name) => (name === '*' ? name : `{ ${name} }`));
        const contents = clauses.map((clause) => `export ${clause} from '${path}';`).join('\n');
        return { contents, resolveDir: ownFile('') };
      });
    },
  };
}

/** openskill imports @stdlib for models that we do not use. It is plain maths, but does not declare itself free of effects. */
const withoutUnusedStdlib: Plugin = {
  name: 'without-unused-stdlib',
  setup: ({ onResolve, resolve }) =>
    onResolve({ filter: /^@stdlib\// }, async ({ path, importer, kind, resolveDir }) =>
      importer.includes('openskill')
        ? { ...(await resolve(path, { kind, resolveDir })), sideEffects: false }
        : undefined,
    ),
};
