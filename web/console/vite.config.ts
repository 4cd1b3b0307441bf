import { defineConfig } from 'vite';
import app from '../vite.config.ts';

// The console is built separately from the app, so that deployments do not serve it.
export default defineConfig({
  resolve: app.resolve,
  publicDir: '../public',
  build: { ...app.build, outDir: '../../dist/console', rolldownOptions: {} },
});
