import { expect, onTestFinished, test, vi } from 'vitest';
import { mailedMatch, newMail, SITE } from '../support/notifications.ts';
import { createNetwork } from './proxy.ts';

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
