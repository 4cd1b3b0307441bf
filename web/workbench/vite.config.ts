import { defineConfig } from 'vite';
import app from '../vite.config.ts';

// It is built apart from the app, so that no deployment serves it.
export default defineConfig({
  resolve: app.resolve,
  publicDir: '../public',
  build: { ...app.build, outDir: '../../dist/workbench', rolldownOptions: {} },
});
