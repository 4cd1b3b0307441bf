export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const dockOf = (page) => page.getByRole('region', { name: 'Your move', exact: true });
export const messageBox = (page) => page.getByLabel('Message', { exact: true });
export const noticesOf = (page) => page.getByRole('region', { name: 'Notices' });

export function press(scope, name) {
  return button(scope, name).click();
}

/** Opens the tray, which otherwise shows only one notice. */
export function openNotices(page) {
  return page.getByRole('button', { name: /^\d+ notices? in full$/, expanded: false }).click();
}

export function waitForText(scope, text) {
  return scope.getByText(text).first().waitFor();
}

export function waitForNoText(scope, text) {
  return scope.getByText(text).first().waitFor({ state: 'detached' });
}

export function waitForTurn(page, turn) {
  return page.locator('.turn', { hasText: new RegExp(`^Turn ${turn}$`) }).waitFor();
}

/** Stops the timers of a page that was opened with `clock: true`. They then run only in `page.clock.runFor`. */
export async function pauseTimers(page) {
  // `pauseAt` throws if its time has already passed, so stop `Date` first.
  const now = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
}

/** Comes back to the tab of a match with long turns. That ends its short visit, so it follows each change from then on. */
export async function returnTo(page) {
  await page.getByRole('heading', { level: 1 }).first().waitFor();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  return page;
}

/** All of local storage as text, except the copy of what the server tells anyone about its games. */
export function privateStorageOf(page) {
  return page.evaluate(() => JSON.stringify({ ...localStorage, 'turnseal.deployment': undefined }));
}
