import { startApp } from '../support/app.ts';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { press, returnTo, waitForText } from '../support/page.ts';

const game = 'battle-royale';

test("the countdown follows the server's clock, and players vote to extend, pause, resume and draw", async () => {
  const { pages } = await (await startApp()).startMatch(['Ada', 'Grace'], { game, turnSeconds: 7500 });
  const [ada, grace] = pages;
  await waitForText(ada.getByRole('timer'), /2h [45]m/);
  // Ada's own vote ends her short visit.
  await returnTo(grace);
  await press(ada, 'Ask for time');
  await waitForText(grace, 'Ada voted to add 125 minutes');
  await auditScreen(grace, 'vote');
  await press(grace, 'Agree');
  await waitForText(ada.getByRole('timer'), /4h (9|10)m/);
  await press(ada, 'Vote to pause');
  await waitForText(grace, 'Ada voted to pause');
  await press(grace, 'Agree');
  await waitForText(ada, 'Paused until');
  await press(ada, 'Vote to resume');
  await waitForText(grace, 'Ada voted to resume');
  await press(grace, 'Agree');
  await grace.getByRole('timer').waitFor();
  await press(ada, 'Offer a draw');
  await press(ada.getByRole('dialog'), 'Offer a draw');
  await press(grace, 'Agree');
  await press(grace, 'Agree to a draw');
  await waitForText(ada.getByRole('region', { name: 'Result' }), 'A draw');
});
