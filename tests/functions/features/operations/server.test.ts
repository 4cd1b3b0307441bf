import { expect, test } from 'vitest';
import { createWorld, ok } from '../../../support/world.ts';

const serverWith = async (settings) => ok(await (await createWorld(settings)).anyone.get('/v1/server'));

test('a server names its brand and its languages', async () => {
  expect(await serverWith({})).toMatchObject({ brand: null, languages: ['en'] });
  expect(await serverWith({ config: { brand: { name: 'Rook' } }, messages: { de: {}, en: {} } })).toMatchObject({
    brand: { name: 'Rook', color: null, logo: null },
    languages: ['en', 'de'],
  });
});

test('a server takes replies only if it has a domain for them, and sends mail', async () => {
  const mail = { mailFrom: 'play@example.com', publicUrl: 'https://play.example.com' };
  const domain = { replyDomain: 'reply.example.com' };
  const servers = await Promise.all([mail, domain, { ...mail, ...domain }].map((config) => serverWith({ config })));
  expect(servers.map(({ features }) => features.replies)).toEqual([false, false, true]);
});
