import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand } from '../support/command.ts';
import { serve, temporaryFolder } from '../support/server.ts';

async function fileOf(content) {
  const file = join(await temporaryFolder(), 'words.json');
  if (content !== undefined) await writeFile(file, content);
  return file;
}

test('what `turnseal messages` prints can be served as another language, with a BOM and CRLF', async () => {
  const { stdout } = await runCommand('messages');
  const file = await fileOf(`\uFEFF${stdout.replace('"en"', '"DE"').replaceAll('\n', '\r\n')}`);
  const { request } = await serve(await temporaryFolder(), '--messages', file);
  expect((await request('GET', '/v1/server')).body.languages.sort()).toEqual(['de', 'en']);
});

test.each([
  ['is missing', undefined, /no such file/],
  ['is not JSON', '{"de": {,}}', /It is not JSON/],
  ['is in Latin-1', Buffer.from('{"de": {"link.move": "Züge"}}', 'latin1'), /It is not UTF-8/],
  ['has a broken message', '{"de": {"link.move": "Zieh {jetzt"}}', /"de".*"link.move".*ICU/],
])('a file of messages that %s is refused by name', async (_name, content, fault) => {
  const file = await fileOf(content);
  const { code, stderr } = await runCommand(
    'serve',
    '--port',
    '0',
    '--data',
    await temporaryFolder(),
    '--messages',
    file,
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining(`Cannot load messages from ${file}.`)]);
  expect(stderr).toMatch(fault);
});
