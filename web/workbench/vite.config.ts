import { defineConfig, mergeConfig } from 'vite';
import app from '../vite.config.ts';

// It is built apart from the app, so that no deployment serves it.
export default mergeConfig(app, defineConfig({ publicDir: '../public', build: { outDir: '../../dist/workbench' } }));
