import { expect } from 'vitest';
import { openMatch } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { DESKTOP, PHONE, test } from '../support/browser.ts';
import { dockOf, press, waitForText } from '../support/page.ts';
import { CHOOSE_MOVE } from '../support/play.ts';

const names = ['Ada Lovelace', 'Grace Hopper', 'Joan Clarke', 'Katherine Johnson'];

test.for([
  ['battle-royale', 'tie'],
  ['turn-royale', 'right of way'],
  ['dice-combat', 'halve'],
])(
  'with four seats, a long title and a notice, %s fits one screen, and its rules are one tap away',
  async ([game, rule]) => {
    const title = 'The very long winter league of the computing society, second division';
    const settings = { game, names, title, timeBank: { seconds: 1800 }, rated: true };
    const { id, path, page, players } = await openMatch(settings);
    await players[3].put(`${path}/vacancy`);
    await players[1].put(`${path}/votes/pause`);
    await waitForText(page, 'voted to pause');
    await CHOOSE_MOVE[game](page, await players[0].view(id));
    await press(page, 'Seal move');
    await waitForText(dockOf(page), 'You can still change it');

    for (const size of [DESKTOP, PHONE]) {
      await page.setViewportSize(size);
      await page.evaluate(() => scrollTo(0, 0));
      const parts = [
        page.locator('.tray'),
        page.getByRole('timer'),
        page.locator('.roster'),
        page.locator('.table'),
        dockOf(page),
      ];
      let bottom = 0;
      for (const part of parts) {
        const { y, height } = await part.boundingBox();
        expect(y, `${part} at ${size.width} px`).toBeGreaterThanOrEqual(bottom);
        bottom = y + height;
      }
      expect(bottom).toBeLessThanOrEqual(size.height + 1);
    }
    await auditScreen(page, `four-${game}`);

    await press(page, 'How to play');
    await waitForText(page.getByRole('dialog'), rule);
    await auditScreen(page, `rules-${game}`);
  },
);

test('on a phone, the story of the last turn is one tap away', async () => {
  const { id, page, players } = await openMatch();
  for (const player of players) await player.move(id, 1, { type: 'defend' });
  await dockOf(page).getByText('Last turn').waitFor();
  await auditScreen(page, 'next-turn');
  await press(page, 'Last turn');
  await waitForText(page.getByRole('dialog', { name: 'What happened in turn 1' }), /Ada and Grace defend|Ada defends/);
  await auditScreen(page, 'last-turn');
});
