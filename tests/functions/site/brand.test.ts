import { expect, test } from 'vitest';
import { brandSchema } from '../../../functions/platform/settings.ts';
import { filesIn } from '../../../functions/site/files.ts';
import { createSite } from '../../../functions/site/site.ts';
import { runCommand } from '../../support/command.ts';
import { serve, temporaryFolder } from '../../support/server.ts';

const LOGO = 'https://img.example.com/logo.png?a=1&b=2';
const PAGES = [
  ['/index.html', 'web/index.html'],
  ['/oidc/index.html', 'web/oidc/index.html'],
];

function siteOf(brand) {
  const site = createSite(new Map([...filesIn('web/public'), ...PAGES]), undefined, brand && brandSchema.parse(brand));
  return { get: (path) => site.request(path), text: async (path) => (await site.request(path)).text() };
}

test("a brand's name, colour and logo take the place of ours", async () => {
  const { get, text } = siteOf({ name: 'Acme', color: 'F80', logo: LOGO });
  for (const path of ['/', '/oidc/', '/manifest.webmanifest', '/icon.svg']) {
    expect(await text(path)).not.toMatch(/turnseal|"\/icon/i);
    expect((await get(path)).headers.get('content-security-policy')).toContain(
      "img-src 'self' https://img.example.com;",
    );
  }
  const page = await text('/');
  expect(page).toContain('<title>Acme</title>');
  expect(page).toContain('<link rel="icon" href="https://img.example.com/logo.png?a=1&amp;b=2"');
  expect(page.match(/(?<="theme-color" content=")[^"]+/g)).toEqual(['#ff8800', '#ff8800']);
  const manifest = JSON.parse(await text('/manifest.webmanifest'));
  expect(manifest).toMatchObject({ name: 'Acme', theme_color: '#ff8800', icons: [{ src: LOGO }], start_url: '/' });
  expect((await get('/icon-192.png')).headers.get('location')).toBe(LOGO);
});

test('a name stays text, and gives its first letter to the icon if there is no logo', async () => {
  const name = `<b>"Turnseal's" $& $'`;
  const escaped = '&lt;b&gt;&quot;Turnseal&#39;s&quot; $&amp; $&#39;';
  const { get, text } = siteOf({ name });
  const page = await text('/');
  expect(page).toContain(`<title>${escaped}</title>`);
  expect(/<meta name="brand" content="([^"<]*)"/.exec(page)[1].replaceAll('&quot;', '"')).toBe(
    JSON.stringify({ name: escaped.replaceAll('&quot;', '"'), color: null, logo: null }),
  );
  expect(JSON.parse(await text('/manifest.webmanifest')).name).toBe(name);
  expect(await text('/icon.svg')).toContain('>&lt;</text>');
  expect((await get('/')).headers.get('content-security-policy')).toContain("img-src 'self';");
});

test('without a brand the page is ours', async () => {
  const page = await siteOf().text('/');
  expect(page).toContain('<title>Turnseal</title>');
  expect(page).not.toContain('name="brand"');
});

test.each([' Acme Games ', ' {"name":"Acme Games","color":"#123"}'])(
  'serve --brand %j names the site',
  async (brand) => {
    const { request } = await serve(await temporaryFolder(), '--brand', brand);
    expect((await request('GET', '/')).text).toContain('<title>Acme Games</title>');
    expect((await request('GET', '/v1/server')).body.brand.name).toBe('Acme Games');
  },
);

test.each([
  ['', 'Expected a name of 1 to 60 characters'],
  ['{name: Acme}', 'Expected JSON'],
  ['{"name":"Acme","colour":"#123"}', 'colour'],
  ['{"name":"Acme","color":"blue"}', 'Expected a colour such as'],
  ['{"name":"Acme","logo":"logo.png"}', 'URL of a picture'],
  ['{"name":"Acme","logo":"https://a;b/logo.png"}', 'URL of a picture'],
  ['{"name":"Acme","logo":"HTTP://example.com/logo.png"}', 'a logo that starts with https://'],
])('a public server refuses --brand %s, and says what would be right', async (brand, advice) => {
  const flags = ['--port', '0', '--data', await temporaryFolder(), '--proxies', '1', '--brand', brand];
  expect(await runCommand('serve', ...flags)).toMatchObject({ code: 1, stderr: expect.stringContaining(advice) });
});
