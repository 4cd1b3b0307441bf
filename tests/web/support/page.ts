export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const messageBox = (page) => page.getByLabel('Message', { exact: true });
export const noticesOf = (page) => page.getByRole('region', { name: 'Notices' });

export function press(scope, name) {
  return button(scope, name).click();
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

/** Two taps on one spot, as a thumb makes them: the page has time to change between them. */
export async function doubleTap(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  const page = locator.page();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(120);
  await page.mouse.click(x + width / 2, y + height / 2);
}
