import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { test as baseTest, expect, onTestFinished } from 'vitest';
import { disableTapGuard } from './tap-guard.ts';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

const { PATH = '', TURNSEAL_CHROMIUM, TURNSEAL_REQUIRE_BROWSER, TURNSEAL_SCREENSHOTS } = process.env;
const onPath = (name) => PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath =
  TURNSEAL_CHROMIUM ??
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath).find(existsSync);

if (!executablePath) {
  const why = 'No Chromium is on the PATH, and TURNSEAL_CHROMIUM names none.';
  if (TURNSEAL_REQUIRE_BROWSER) throw new Error(why);
  process.stderr.write(`Skipped the browser tests. ${why}\n`);
}

let browser;

// biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern
async function launchBrowser({}, use) {
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  await use(browser);
  await browser.close();
}

/** A test that needs Chromium. All files of a worker share one browser. */
export const test = executablePath
  ? baseTest.extend({ browser: [launchBrowser, { scope: 'worker', auto: true }] })
  : baseTest.skip;

/**
 * A blank page with its own storage, which closes with the test. The test fails if the page throws, logs an error or
 * breaks the content security policy. A test that expects an error removes it from `page.errors`.
 *
 * `tapGuard` leaves the app's double-tap guard on. `clock` lets the test skip the page's timers forward with
 * `page.clock`. Other options are those of Playwright's `newContext`.
 */
export async function newPage({ viewport = DESKTOP, tapGuard = false, clock = false, ...options } = {}) {
  const context = await browser.newContext({
    viewport,
    hasTouch: viewport === PHONE,
    serviceWorkers: 'block',
    ...options,
  });
  const page = Object.assign(await context.newPage(), { errors: [] });
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => {
    const isFailedRequest = message.text().startsWith('Failed to load resource');
    if (message.type() === 'error' && !isFailedRequest) page.errors.push(message.text());
  });
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(`Blocked: ${event.violatedDirective}`)),
  );
  if (!tapGuard) await disableTapGuard(page);
  if (clock) await page.clock.install();
  onTestFinished(async ({ task }) => {
    if (task.result.state === 'fail') await saveScreenshot(page, `failed-${Date.now()}`);
    await context.close();
    expect(page.errors).toEqual([]);
  });
  return page;
}

/** Does nothing unless TURNSEAL_SCREENSHOTS names a folder. */
export async function saveScreenshot(page, name) {
  if (!TURNSEAL_SCREENSHOTS) return;
  // A picture of the whole page shows the sticky bars wherever they are, so take it from the top.
  const scrolled = await page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(TURNSEAL_SCREENSHOTS, `${name}.png`), fullPage: true });
  await page.evaluate((y) => scrollTo(0, y), scrolled);
}
