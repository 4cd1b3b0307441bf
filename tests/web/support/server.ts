import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, inject, onTestFinished } from 'vitest';
import { bundleBoards } from '../../../functions/packaging/board-file.ts';
import { loadGames } from '../../../functions/packaging/game-file.ts';
import { filesIn, packagedFiles } from '../../../functions/site/files.ts';
import { createSite } from '../../../functions/site/site.ts';
import { serve } from '../../client/serve.ts';
import { createWorld } from '../../support/world.ts';

/** Caches a function of one argument for the whole run. */
function memoize(load) {
  const results = new Map();
  return (key) => results.get(key) ?? results.set(key, load(key)).get(key);
}

/** Builds `web`, `web/workbench` or `web/console` from its source, and returns the output folder. */
export const buildOnce = memoize(async (source) => {
  const outDir = await mkdtemp(join(inject('scratch'), 'web-'));
  const root = fileURLToPath(new URL(`../../../${source}`, import.meta.url));
  await build({ root, logLevel: 'error', build: { outDir, reportCompressedSize: false } });
  return outDir;
});

const loadGamesOnce = memoize(loadGames);

/** Serves the API and the web app on loopback until the test ends. Mail is on, and High Card is a custom game. */
export function startServer({ host = process.env.TURNSEAL_TEST_HOST, games = 'examples/high-card.ts', ...config }) {
  return (host === 'lambda' ? onLambda : inProcess)({ games, ...config });
}

async function inProcess({ live = true, games, boards, ...config }) {
  const world = await createWorld({ games: (await loadGamesOnce(games)).all, live });
  const docs = [...packagedFiles()].filter(([path]) => /^\/(docs|openapi)/.test(path));
  const files = [...docs, ...filesIn(await buildOnce('web'))];
  const siteWith = async (boards) =>
    createSite(
      new Map([...files, ...(boards ? await bundleBoards(boards) : [])]),
      undefined,
      config.brand,
      randomUUID(),
    );
  let site = await siteWith(boards);
  const url = await serve(world, () => site);
  world.restart({ ...world.settings, config: { publicUrl: url, mailFrom: 'play@example.com', ...config } });
  /** Replaces the games and the boards under the pages that are open. */
  async function deploy(next) {
    site = await siteWith(next.boards);
    world.restart({ ...world.settings, games: (await loadGamesOnce(next.games)).all });
  }
  return { world, url, deploy };
}

/** Runs the synthesized Lambda functions behind fake gateways. The CDK is imported here because it is slow to load. */
async function onLambda({ live = true, longPolling, limits, games, boards }) {
  const [outDir, { Turnseal }, { newStack, synthesize }, { deployOnPort }] = await Promise.all([
    buildOnce('web'),
    import('../../../infra/index.ts'),
    import('../../infra/support/synth.ts'),
    import('../../infra/support/front.ts'),
  ]);
  const stack = newStack();
  new Turnseal(stack, 'Turnseal', { games, boards, mail: { from: 'play@example.com' }, live, longPolling, limits });
  const assembly = synthesize(stack);
  const site = readdirSync(assembly.folder)
    .map((name) => join(assembly.folder, name, 'files'))
    .find(existsSync);
  cpSync(outDir, site, { recursive: true, filter: (path) => !boards || path !== join(outDir, 'boards') });
  const deployed = await deployOnPort(assembly);
  onTestFinished(() => expect(deployed.stack.denied).toEqual([]));
  return deployed;
}
