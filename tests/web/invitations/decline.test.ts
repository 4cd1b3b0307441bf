import { expect } from 'vitest';
import { auditScreen } from '../support/audit.ts';
import { test } from '../support/browser.ts';
import { giveName, takeSeat } from '../support/campaign.ts';
import { startFriends } from '../support/invitations.ts';
import { linkMailedTo } from '../support/mail.ts';
import { button, dockOf, noticesOf, press, waitForText } from '../support/page.ts';

const address = 'joan@example.com';

test('a mailed invitation is declined with no account, which frees its seat and tells the host', async () => {
  const { world, ada, open, host } = await startFriends();
  const match = await host({}, { address });
  const hostPage = await open(ada, match.address);
  await waitForText(hostPage.getByRole('list', { name: 'Invited' }), address);
  const page = await open(undefined, await linkMailedTo(world, address));
  await button(page, 'Decline').waitFor();
  await auditScreen(page, 'invited-by-mail');
  await press(page, 'Decline');
  await press(page, 'Decline it');
  await waitForText(page, 'You have declined');
  await hostPage.getByLabel('By handle or mail').waitFor();
  await world.pass();
  await waitForText(noticesOf(hostPage), 'An invitation was declined');
  expect((await world.dump()).filter(({ sk }) => sk === 'profile')).toHaveLength(2);
});

test.for([false, true])("a mail's reader signs up and gets the held seat, with startNow %s", async (startNow) => {
  const { world, open, host } = await startFriends();
  await host({ startNow }, { address });
  const page = await open(undefined, await linkMailedTo(world, address));
  await giveName(page, 'Joan');
  await button(page, 'Take a seat').waitFor();
  await button(page, 'Decline').waitFor();
  await (startNow ? takeSeat(page) : press(page, 'Take a seat'));
  await waitForText(dockOf(page), 'Attack, defend');
});

test('a reader who looks at the match first still gets the held seat', async () => {
  const { world, open, host } = await startFriends();
  await host({ startNow: true }, { address });
  const page = await open(undefined, await linkMailedTo(world, address));
  await press(page, 'Look at the match first');
  await takeSeat(page);
  await giveName(page, 'Joan');
  await waitForText(dockOf(page), 'Attack, defend');
});
