import { expect } from 'vitest';
import { press, waitForTurn } from './page.ts';

export const boardButton = (page, name) =>
  page.locator('.table').getByRole('button', { name, disabled: false }).first();

/** For each game, the taps that choose a legal move on its board. */
export const CHOOSE_MOVE = {
  'battle-royale': (page, { turn }) => boardButton(page, turn === 1 ? 'Reach for it' : /^Attack/).click(),
  async 'turn-royale'(page, { state, you }) {
    const { x, y } = state.players[you.seat];
    const toward = (from) => from + Math.sign(5 - from);
    await tapCell(page, toward(x), toward(y));
  },
  'dice-combat': (page, { turn }) => boardButton(page, turn === 1 ? 'Greataxe' : /^Strike/).click(),
  'high-card': (page) => boardButton(page, /^Card \d/).click(),
};

export async function tapCell(page, x, y) {
  const grid = page.getByRole('img', { name: /^A grid/ });
  const cell = (await grid.boundingBox()).width / 11;
  await grid.click({ position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell } });
}

/** Plays a match to its end through the pages. It reads the API only to learn who has to move. */
export async function playToEnd({ id, players, pages }, onTurn) {
  for (let match = await players[0].view(id); !match.result; match = await players[0].view(id)) {
    for (const [seat, page] of pages.entries()) {
      if (!match.players[seat].toMove) continue;
      await waitForTurn(page, match.turn);
      await CHOOSE_MOVE[match.game](page, await players[seat].view(id));
      if (seat === 0) await onTurn?.(match.turn);
      await press(page, 'Seal move');
    }
    await expect
      .poll(async () => (await players[0].view(id)).lastTurn.turn, { timeout: 60_000 })
      .toBeGreaterThanOrEqual(match.turn);
  }
  return players[0].view(id);
}
