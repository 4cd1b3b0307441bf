import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { DESKTOP, PHONE, test } from '../support/browser.ts';
import { button, pauseTimers, press } from '../support/page.ts';

/** The room that the match screen leaves for a board. */
const ROOM = new Map([
  [PHONE, 400],
  [DESKTOP, 540],
]);
const TURNS = 4;
const MIN_TARGET = 40;

const wolf = { name: 'Wolf', level: 2, health: 30, weapon: { damage: 10, die: 4 } };
const mage = { level: 6, weapon: 'storm-staff', armour: 'runed-robe' };
const MATCHES = {
  'battle-2': { game: 'battle-royale', bots: 1 },
  'battle-3': { game: 'battle-royale', bots: 2, options: { endurance: 6 } },
  'battle-4': { game: 'battle-royale', bots: 3, options: { theme: 'family' } },
  'grid-2': { game: 'turn-royale', bots: 1, options: { size: 13 } },
  'grid-4': { game: 'turn-royale', bots: 3, options: { hp: 5 } },
  'duel-2': { game: 'dice-combat', bots: 1 },
  'duel-3': { game: 'dice-combat', bots: 2, options: { heroes: Array(3).fill(mage) } },
  'duel-4': { game: 'dice-combat', bots: 3, options: { heroes: Array(4).fill(mage) } },
  'quest-1': { game: 'dice-combat', bots: 0, seed: '5e'.repeat(32) },
  'quest-4': { game: 'dice-combat', bots: 3, options: { mode: 'quest' } },
  // The campaign's largest encounter has eight wolves.
  'quest-pack': {
    game: 'dice-combat',
    bots: 3,
    options: { mode: 'quest', heroes: Array(4).fill(mage), encounters: [Array(8).fill(wolf)] },
  },
};

/** Runs in the page. Finds the table's height, its small buttons, and whatever sticks out of its card or the table. */
function measure(table, minTarget) {
  const faults = [];
  for (const element of table.querySelectorAll('button, li, p, b, small, h2, .portrait, .tag')) {
    const box = element.getBoundingClientRect();
    if (element.closest('.sr-only') || box.width <= 1) continue;
    const outer = element.parentElement.closest('button, li, .offer, .table').getBoundingClientRect();
    const excess = Math.max(
      outer.top - box.top,
      box.bottom - outer.bottom,
      outer.left - box.left,
      box.right - outer.right,
    );
    if (excess > 1) faults.push(`sticks out: ${element.outerHTML}`);
    if (element.matches('button') && Math.round(Math.min(box.width, box.height)) < minTarget)
      faults.push(`too small: ${element.outerHTML}`);
  }
  for (const list of table.querySelectorAll('.rivals'))
    if (list.scrollHeight > list.clientHeight) faults.push('the list of players scrolls');
  return { height: table.offsetHeight, faults };
}

// Plays the first turns of each match, and measures the board at both sizes: in each turn, and in each scene of a reveal.
test.for(Object.keys(MATCHES))('the board fits its room and keeps one height: %s', async (name) => {
  const { id, players, pages } = await (await startApp()).startMatch(['Ada Lovelace'], MATCHES[name], { clock: true });
  const [[ada], [page]] = [players, pages];
  const heights = new Map();
  async function check() {
    for (const [size, room] of ROOM) {
      await page.setViewportSize(size);
      const { height, faults } = await page.locator('.table').evaluate(measure, MIN_TARGET);
      expect(faults, `at ${size.width} px`).toEqual([]);
      expect(height).toBeLessThanOrEqual(room);
      expect(height).toBe(heights.get(size) ?? height);
      heights.set(size, height);
    }
  }

  await page.locator('.table').waitFor();
  await page.evaluate(() => document.fonts.load('1rem "Outfit Variable"'));
  await check();
  for (let match = await ada.view(id); match.turn <= TURNS && !match.result; match = await ada.view(id)) {
    const { items } = ok(await ada.get(`/v1/matches/${id}/legal-moves`));
    ok(await ada.move(id, match.turn, items.at(-1)));
    await button(page, `Watch turn ${match.turn}`).waitFor();
    await check();
  }
  await auditScreen(page, `fit-${name}`);

  await pauseTimers(page);
  await press(page, 'Watch turn 1');
  await button(page, 'Skip').waitFor();
  while (await button(page, 'Skip').isVisible()) {
    await check();
    await page.clock.runFor(850);
  }
});

test.for(['battle-royale', 'turn-royale', 'dice-combat'])(
  'a large match of %s lists the viewer first',
  async (game) => {
    const options = game === 'dice-combat' ? { heroes: Array(10).fill(mage) } : {};
    const { pages } = await (await startApp()).startMatch(['Ada', 'Grace'], { game, bots: 8, options });
    expect(await pages[1].locator('.table li').first().textContent()).toMatch(/^GraceYou/);
    await auditScreen(pages[1], `large-${game}`);
  },
);
