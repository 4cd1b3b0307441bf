import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { createWorld } from '../support/world.ts';
import { serve } from './serve.ts';

const run = promisify(execFile);

async function examplesIn(page, language) {
  const blocks = (await readFile(page, 'utf8')).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'));
  return [...blocks].map(([, code]) => code);
}

const bundling = { bundle: true, write: false, format: 'esm', alias: { 'turnseal/client': './client/index.ts' } };

test('the client bundles for a browser, with no Node import, in under 10 KB gzipped', async () => {
  const { outputFiles } = await build({
    ...bundling,
    entryPoints: ['client/index.ts'],
    platform: 'browser',
    minify: true,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(10_000);
});

test('moves, views, options and routes are typed for each game', () => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    ['tests/client/types.ts'],
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const faults = program.getSemanticDiagnostics(program.getSourceFile('tests/client/types.ts'));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});

test('the example in docs/client.md plays a match', async () => {
  const [example] = await examplesIn('docs/client.md', 'ts');
  const contents = example.replace('http://127.0.0.1:8787', await serve(await createWorld()));
  const { outputFiles } = await build({ ...bundling, stdin: { contents, loader: 'ts', resolveDir: '.' } });
  const { stdout } = await run(process.execPath, ['--input-type=module', '--eval', outputFiles[0].text]);
  expect(stdout).toMatch(/Turn 1.*winners/s);
});

const hasTools = await run('bash', ['-c', 'command -v curl && command -v jq']).catch(() => false);
if (!hasTools) process.stderr.write('Skipped the commands in the docs. They need bash, curl and jq.\n');

test.skipIf(!hasTools).each(['docs/curl.md', 'docs/opponents.md'])(
  'the commands in %s print what the page shows',
  async (page) => {
    const commands = (await examplesIn(page, 'sh')).join('\n');
    const script = commands.replace('http://127.0.0.1:8787', await serve(await createWorld()));
    const { stdout } = await run('bash', ['-euo', 'pipefail', '-c', script], {
      env: { ...process.env, no_proxy: '127.0.0.1' },
    });
    expect(stdout).toBe((await examplesIn(page, 'text')).join(''));
  },
);
