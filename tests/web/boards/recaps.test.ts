import { expect } from 'vitest';
import { ok } from '../../support/world.ts';
import { openMatch } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { button, dockOf, press, waitForNoText, waitForText } from '../support/page.ts';

const logOf = (page) => page.getByRole('log', { name: 'Turns' });
const resultOf = (page) => page.getByRole('region', { name: 'Result' });
const rulesOf = (page) => page.locator('.rules').first().textContent();

/** Opens a duel with no pips on a grid of 7, and finds each seat's two directions out of its corner. */
async function openGrid(options) {
  const opened = await openMatch({
    game: 'turn-royale',
    options: { size: 7, startPips: 0, pipsPerTurn: 0, shrinkEvery: 100, ...options },
  });
  const { id, players } = opened;
  const inward = (await players[0].view(id)).state.players.map(({ x }) =>
    x === 0 ? ['right', 'down'] : ['left', 'up'],
  );
  /** Both seats play the same move, mirrored. In `steps`, 0 is a step across and 1 is a step along. */
  async function bothPlay(turn, steps, attack) {
    for (const [seat, player] of players.entries())
      ok(await player.move(id, turn, { steps: steps.map((axis) => inward[seat][axis]), attack }));
  }
  return { ...opened, across: inward[0][0], along: inward[0][1], bothPlay };
}

test('Turn Royale tells a walk, an attack that finds nobody, and who was in the way', async () => {
  const { page, across, along, bothPlay } = await openGrid();
  await bothPlay(1, [0, 1], 'any');
  await waitForText(logOf(page), `Ada walks ${across}, ${along}.`);
  await waitForText(logOf(page), 'Ada attacks, but nobody is in reach.');
  await bothPlay(2, [0, 1]);
  await bothPlay(3, [0, 1]);
  await waitForText(
    logOf(page),
    `Ada steps ${along} and bounces back: Grace steps for the same cell with the same HP (10), so neither gets it.`,
  );
  await bothPlay(4, []);
  await waitForText(logOf(page), 'Ada and Grace stand still, and do not attack.');
  expect(await rulesOf(page)).toMatch(/bounce.*right of way.*tie-break/);
});

test('Turn Royale warns of a sprint that will kill, on the board and in the move bar', async () => {
  const { page, across } = await openGrid({ hp: 2 });
  for (let step = 0; step < 3; step++) await press(page, `Step ${across}`);
  for (const place of [page.locator('.table'), dockOf(page)]) await waitForText(place, 'This sprint will kill you');
  await auditScreen(page, 'fatal-sprint');
  await press(page, 'Undo a step');
  await waitForNoText(page, 'will kill you');
});

test('Turn Royale warns of the grey, even before a move is chosen', async () => {
  const { page, across, along } = await openGrid({ hp: 2, shrinkEvery: 1 });
  await waitForText(page.locator('.table'), 'The grey will kill you if you stay');
  await press(page, `Step ${across}`);
  await waitForText(dockOf(page), 'The grey will kill you there');
  await press(page, `Step ${along}`);
  await waitForNoText(page, 'will kill you');
});

test('a tie that HP breaks shows the HP', async () => {
  const { id, page, players, bothPlay, along } = await openGrid({ hp: 2, tiebreak: true });
  for (const turn of [1, 2]) await bothPlay(turn, [0, 1]);
  await bothPlay(3, [0]);
  ok(await players[0].move(id, 4, { steps: [along], attack: 1 }));
  ok(await players[1].move(id, 4, { attack: 0 }));
  // The stronger colour hits for 6 and the weaker for 2, whoever was dealt which.
  await waitForText(
    resultOf(page),
    /^Ada and Grace fell together\. The tie goes to the most HP: \w+ has 0 and \w+ has −4\.$/,
  );
  await waitForText(logOf(page), /for 6: \w+ beats \w+\./);
});

test('Battle Royale tells a round in which both defend', async () => {
  const { id, page, players } = await openMatch();
  for (const player of players) ok(await player.move(id, 1, { type: 'defend' }));
  await waitForText(logOf(page), 'Ada and Grace defend, but no attack comes.');
  expect(await rulesOf(page)).toContain('tie-break');
});

test('a tie-break shows its numbers, in the result and at the end of the replay', async () => {
  const { id, page, players } = await openMatch({ options: { endurance: 4 } });
  ok(await players[0].move(id, 1, { type: 'attack', target: 1 }));
  ok(await players[1].move(id, 1, { type: 'defend' }));
  for (const [seat, player] of players.entries()) ok(await player.move(id, 2, { type: 'attack', target: 1 - seat }));
  // The damage of turn 1 counts, though this page has loaded only the last turns.
  await page.reload();
  const ending =
    'Ada and Grace fell together. They are level on health less fatigue, at −3, ' +
    'so the tie goes to the most damage dealt: Ada has 4 and Grace has 3.';
  await waitForText(resultOf(page), ending);
  await auditScreen(page, 'tie-break');
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await page.getByRole('slider', { name: 'Turn' }).fill('2');
  await waitForText(page, ending);
});

test('Dice Combat shows the way from the roll to the damage', async () => {
  const hero = { level: 9, armour: 'leather' };
  const { id, page, players } = await openMatch({ game: 'dice-combat', options: { heroes: [hero, hero] } });
  for (const player of players) ok(await player.move(id, 1, { type: 'strike' }));
  const { roll } = (await players[0].view(id)).lastTurn.events.find(({ attacker }) => attacker === 'h0');
  const sum = `Roll ${roll} × 10 \\+ 15 = ${10 * roll + 15} power, halved by armour to ${5 * roll + 8}\\.`;
  await waitForText(logOf(page), new RegExp(`^Ada strikes Grace, who loses .*${sum}`));
});

test('in Dice Combat an attack and its target are chosen in either order', async () => {
  const heroes = Array(3).fill({ weapon: 'storm-staff' });
  const { page, moveOf } = await openMatch({
    game: 'dice-combat',
    names: ['Ada', 'Grace', 'Joan'],
    options: { heroes },
  });
  await press(page, 'Aim at Joan');
  await expect.poll(() => moveOf(0)).toEqual({ type: 'strike', target: 'h2' });
  await page.getByRole('button', { name: /^Frost/ }).click();
  await expect.poll(() => moveOf(0)).toEqual({ type: 'cast', spell: 'frost', target: 'h2' });
  await press(page, 'Aim at Grace');
  await expect.poll(() => moveOf(0)).toEqual({ type: 'cast', spell: 'frost', target: 'h1' });
  expect(await button(page, 'Aim at Grace').getAttribute('aria-pressed')).toBe('true');
  await auditScreen(page, 'aimed-spell');
});
