import { expect } from 'vitest';
import { startApp } from './support/app.ts';
import { test } from './support/browser.ts';
import { waitForText } from './support/page.ts';

test('the app and the API reference each work under their content security policy', async () => {
  const { url, visit } = await startApp();
  const { headers } = await fetch(url);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
  const page = await visit('/', { serviceWorkers: 'allow' });
  await page.getByRole('link', { name: 'Build on the API' }).click();
  await waitForText(page, 'Create a guest account');
});
