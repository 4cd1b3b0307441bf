import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, waitForText } from '../support/page.ts';

const entry = { countries: ['north'] };
const settings = { game: 'marches', seats: 2 };

async function startMarches() {
  const { world, visit } = await startApp({ games: 'examples/marches/game.ts' });
  return { visit, ada: await world.player('Ada'), bo: await world.player('Bo') };
}

const choiceIn = (page) => page.getByRole('combobox', { name: /^Your entry/ });

async function bringNone(page, action) {
  await choiceIn(page).selectOption('Bring none');
  await press(page.getByRole('dialog'), action);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('"Bring none" takes the entry back, and the dialog then opens at "Bring none" in every tab', async () => {
  const { visit, ada } = await startMarches();
  const { id } = ok(await ada.post('/v1/matches', { ...settings, entry }));
  const [page, other] = await Promise.all([1, 2].map(() => visit(`/#/matches/${id}`, { as: ada })));
  await waitForText(other, 'You bring an entry.');
  await auditScreen(page, 'lobby');
  await press(page, 'Change your entry');
  await auditScreen(page, 'change-entry');
  await bringNone(page, 'Save');
  expect((await ada.view(id)).you.entry).toBeUndefined();

  await waitForText(other, 'You bring no entry.');
  await press(other, 'Change your entry');
  expect(await choiceIn(other).inputValue()).toBe('no');
});

test('an entry that is taken back after the start is said to be unchanged', async () => {
  const { visit, ada, bo } = await startMarches();
  const { id } = ok(await ada.post('/v1/matches', { ...settings, entry }));
  const page = await visit(`/#/matches/${id}`, { as: ada });
  await press(page, 'Change your entry');
  ok(await bo.post(`/v1/matches/${id}/join`));
  await bringNone(page, 'Save');
  await waitForText(page, 'your entry was not changed');
});

test('asking again for a quick match with "Bring none" leaves no entry', async () => {
  const { visit, ada } = await startMarches();
  const request = { ...settings, turnSeconds: 60, rated: true, entry };
  const { id } = ok(await ada.post('/v1/quick-match', request));
  const page = await visit('/', { as: ada });
  await press(page.getByRole('region', { name: 'Marches' }), 'Quick match');
  await page.getByLabel('If nobody comes').selectOption('rated');
  await bringNone(page, 'Find a match');
  expect(page.url()).toContain(id);
  expect((await ada.view(id)).you.entry).toBeUndefined();
});

test('asking again for a rematch with "Bring none" leaves no entry, and a change after its start is said to fail', async () => {
  const { visit, ada, bo } = await startMarches();
  const { id } = ok(await ada.post('/v1/matches', { ...settings, entry }));
  for (const action of ['join', 'resign']) ok(await bo.post(`/v1/matches/${id}/${action}`));
  const [page, other] = await Promise.all([1, 2].map(() => visit(`/#/matches/${id}`, { as: ada })));
  for (const tab of [page, other]) await press(tab, 'Play again');
  const rematch = ok(await ada.post(`/v1/matches/${id}/rematch`, { entry }));
  await bringNone(page, 'Play');
  expect((await ada.view(rematch.id)).you.entry).toBeUndefined();

  ok(await bo.post(`/v1/matches/${id}/rematch`));
  await press(other.getByRole('dialog'), 'Play');
  await waitForText(other, 'your entry was not changed');
});
