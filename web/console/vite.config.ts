import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import app from '../vite.config.ts';

// The shared buttons, forms and loaders report failures through app/errors.ts, which words them for a player and
// loads the player's session. The console puts its own module in that place.
const ownErrors = {
  find: /^(\.\.\/app|\.)\/errors\.ts$/,
  replacement: fileURLToPath(new URL('common/errors.ts', import.meta.url)),
};

// The console is built separately from the app, so that deployments do not serve it.
export default defineConfig({
  resolve: { ...app.resolve, alias: [ownErrors] },
  publicDir: '../public',
  build: { ...app.build, outDir: '../../dist/console', rolldownOptions: {} },
});
