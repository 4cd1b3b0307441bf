import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const BROWSER = 'tests/web/**/*.test.ts';
const LONG = 'tests/**/*.long.test.ts';
const BUILT = 'tests/**/*.built.test.ts';

/** The tests that run a second time, on the store that production uses. */
const ON_DYNAMODB = [
  'tests/functions/{app,http,match,players}/**/*.test.ts',
  'tests/functions/features/{accounts,challenges,chat,matchmaking,profiles,ratings,service,staff}/*.test.ts',
];

/** The tests that run a second time on dist/, where some libraries are bundled. */
const ON_DIST = [
  'tests/infra/{deployed,live,mail,replies}.test.ts',
  'tests/cli/{admin,messages,offline-commands}.test.ts',
  'tests/functions/hosts/local/{serve,reply-server}.test.ts',
  'tests/tools/doctor.test.ts',
];

/** The modules through which those tests reach the package. */
const toDist = {
  find: /^[./]+\/(cli\/program|infra\/index|tools\/doctor\/examine)\.ts$/,
  replacement: `${fileURLToPath(new URL('dist', import.meta.url))}/$1.js`,
};

const alias = {
  'turnseal/client': fileURLToPath(new URL('client/index.ts', import.meta.url)),
  'turnseal/core': fileURLToPath(new URL('core/index.ts', import.meta.url)),
  'turnseal/testing': fileURLToPath(new URL('core/testing/index.ts', import.meta.url)),
};

function project(name: string, { env, ...settings }: { env?: Record<string, string>; [setting: string]: unknown }) {
  return {
    resolve: { alias },
    test: {
      name,
      // Loading the source and its libraries for each file would take longer than most files' tests.
      isolate: false,
      restoreMocks: true,
      unstubEnvs: true,
      // A games file is bundled before it is imported, so Vite need not compile it again.
      server: { deps: { external: [/turnseal-games-/] } },
      // Each worker loads the source and CDK for itself, so a spare one costs more than it saves.
      maxWorkers: availableParallelism(),
      // A guard against hangs on a busy machine. No test measures time.
      testTimeout: 180_000,
      hookTimeout: 180_000,
      env: {
        AWS_EC2_METADATA_DISABLED: 'true',
        CDK_DISABLE_CLI_TELEMETRY: 'true',
        AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
        ...env,
      },
      ...settings,
    },
  };
}

export default defineConfig({
  test: {
    globalSetup: 'tests/support/setup.ts',
    projects: [
      project('quick', { include: ['tests/**/*.test.ts'], exclude: [BROWSER, LONG, BUILT] }),
      project('long', { include: [LONG], exclude: [BROWSER] }),
      project('dynamodb', { include: ON_DYNAMODB, exclude: [LONG], env: { TURNSEAL_TEST_STORE: 'dynamodb' } }),
      {
        ...project('built', {
          include: [BUILT, ...ON_DIST],
          globalSetup: 'tests/support/build.ts',
          server: { deps: { external: [/turnseal-games-/, /\/dist\//] } },
          env: { TURNSEAL_TEST_CLI: 'dist/cli/main.js' },
        }),
        resolve: { alias: [toDist, ...Object.entries(alias).map(([find, replacement]) => ({ find, replacement }))] },
      },
      // A browser needs the cores to itself, so these files run one at a time, after all the others.
      project('browser', { include: [BROWSER], maxWorkers: 1, sequence: { groupOrder: 1 } }),
      ...(process.env.TURNSEAL_SEED_RANGE ? [project('seeds', { include: ['tests/seeds.ts'] })] : []),
      ...(process.env.TURNSEAL_RECORD ? [project('record', { include: ['tests/release/recordings/record.ts'] })] : []),
    ],
  },
});
