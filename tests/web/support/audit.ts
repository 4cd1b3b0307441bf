import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import { DESKTOP, PHONE, saveScreenshot } from './browser.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/**
 * Checks that the screen has no serious or critical accessibility violation, does not scroll sideways, and has no
 * notice over a control. It checks a phone in the dark theme and a desktop in the light one.
 */
export async function auditScreen(page, name) {
  const original = page.viewportSize();
  await page.locator('.pending').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: size === PHONE ? 'dark' : 'light' });
    await saveScreenshot(page, `${name}-${size.width}`);
    const { violations, width } = await page.evaluate(inspect);
    expect(violations, `${name} at ${size.width} px`).toEqual([]);
    expect(await page.evaluate(controlsUnderNotices), `${name} at ${size.width} px`).toEqual([]);
    expect(width, name).toBeLessThanOrEqual(size.width);
  }
  await page.setViewportSize(original);
}

/** Runs in the page. The rules of lower impact are not run at all, because some of them are slow. */
async function inspect() {
  const { axe } = window;
  const skipped = axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
  const rules = Object.fromEntries(skipped.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, preload: false, selectors: false, resultTypes: ['violations'] });
  return {
    violations: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    width: document.documentElement.scrollWidth,
  };
}

/** Runs in the page. It measures from the top of the page, where nothing has scrolled under the masthead. */
function controlsUnderNotices() {
  const tray = document.querySelector('.tray[data-open=false] .notices');
  const { scrollY } = window;
  scrollTo(0, 0);
  const notice = tray?.getBoundingClientRect();
  const covered = [...document.querySelectorAll('a, button, input, select, summary')].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const overlaps =
      notice?.height && left < notice.right && right > notice.left && top < notice.bottom && bottom > notice.top;
    return overlaps && !control.closest('.tray, dialog');
  });
  scrollTo(0, scrollY);
  return covered.map(({ outerHTML }) => outerHTML);
}
