import { expect, onTestFinished, test, vi } from 'vitest';
import { mailedMatch, newMail, SITE } from '../support/notifications.ts';
import { createNetwork } from './proxy.ts';
import { turnsOf, wired } from './wired.ts';

test.each([
  ['a visible page', { hidden: false }, false],
  ['a hidden tab', { hidden: true }, true],
  ['a program', undefined, true],
])("a turn's mail is spared only if a person is watching: %s", async (_name, document, isMailed) => {
  const { world, client } = await createNetwork({ config: { mailFrom: 'play@example.com', publicUrl: SITE } });
  const { id, players } = await mailedMatch(world, { game: 'battle-royale' });
  vi.stubGlobal('document', document);
  onTestFinished(() => vi.unstubAllGlobals());
  const watch = client({ token: players[0].token }).watch(id);
  await watch.next();
  await watch.return();
  expect((await newMail(world)).some(({ to }) => to === 'seat0@example.com')).toBe(isMailed);
});

test.each([
  [86_400, false, 1],
  [86_400, true, 0],
  [60, false, 0],
])('a pushed turn of %i seconds, in a page with hidden: %s, is read %i times', async (turnSeconds, hidden, reads) => {
  const { client, line, pass, watch, playTurn } = await wired({ turnSeconds });
  vi.stubGlobal('document', { hidden });
  onTestFinished(() => vi.unstubAllGlobals());
  const updates = await watch(client);
  await playTurn(1);
  await pass(3);
  expect([turnsOf(updates), line.reads]).toEqual([[1], reads]);
});
