import { defineConfig } from 'vite';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['index.html', 'oidc/index.html'] },
    license: { fileName: 'licenses.txt' },
  },
  server: { proxy: { '/v1': { target: 'http://127.0.0.1:8787', ws: true } } },
});
