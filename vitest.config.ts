import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: {
      'turnseal/client': fileURLToPath(new URL('client/index.ts', import.meta.url)),
      'turnseal/core': fileURLToPath(new URL('core/index.ts', import.meta.url)),
      'turnseal/testing': fileURLToPath(new URL('core/testing/index.ts', import.meta.url)),
    },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/setup.ts',
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    server: { deps: { external: [/turnseal-games-/] } },
    maxWorkers: availableParallelism() + 1,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    env: {
      AWS_EC2_METADATA_DISABLED: 'true',
      CDK_DISABLE_CLI_TELEMETRY: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    },
  },
});
