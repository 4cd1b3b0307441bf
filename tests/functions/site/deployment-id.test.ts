import { expect, test } from 'vitest';
import { filesIn } from '../../../functions/site/files.ts';
import { createSite } from '../../../functions/site/site.ts';

const bytes = (text) => new TextEncoder().encode(text);

async function deployed({ files = [], brand, apiVersion = '1' } = {}) {
  const all = new Map([...filesIn('web/public'), ['/index.html', 'web/index.html'], ...files]);
  const site = createSite(all, undefined, brand, apiVersion);
  const page = await (await site.request('/')).text();
  return { site, page, id: /<meta name="deployment" content="(\w+)"/.exec(page)[1] };
}

test.each([
  ['nothing', false, {}],
  ["the API's version", true, { apiVersion: '2' }],
  ['the brand', true, { brand: { name: 'Acme' } }],
  ['the boards', true, { files: [['/boards/index.js', bytes('export default { mine() {} }')]] }],
  ["the boards' styles", true, { files: [['/boards/index.css', bytes('.mine {}')]] }],
  ['the web app', true, { files: [['/index.html', bytes('<title>A later build</title>')]] }],
])('when %s changes, the page names another deployment: %s', async (_, isNew, change) => {
  expect((await deployed(change)).id !== (await deployed()).id).toBe(isNew);
});

test('a browser may keep only the files whose addresses change with them', async () => {
  const { site, page, id } = await deployed({ brand: { name: 'Acme' }, files: [['/boards/A1B2.png', bytes('')]] });
  const linked = page.match(/(?<=<link [^>]*href=")[^"]+/g);
  expect(linked).toHaveLength(3);
  const cacheControl = async (path) => (await site.request(path)).headers.get('cache-control');
  for (const path of [...linked, `/assets/${id}/boards/index.js`, '/boards/A1B2.png'])
    expect(await cacheControl(path), path).toContain('immutable');
  for (const path of ['/', '/icon.svg', '/boards/index.js', '/boards/index.css', '/service-worker.js'])
    expect(await cacheControl(path), path).toBe('no-cache');
  expect((await (await site.request(`/assets/${id}/manifest.webmanifest`)).json()).name).toBe('Acme');
  expect((await site.request('/assets/0123456789abcdef/boards/index.js')).status).toBe(404);
});
