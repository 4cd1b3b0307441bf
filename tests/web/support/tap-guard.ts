// The app ignores taps for 350 ms after a tap or a change: see web/ui/tap-guard.ts. Tests neither wait for that time
// to pass nor race against it.

/** Turns the guard off in every document that the page loads. */
export function disableTapGuard(page) {
  return page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.shield { display: none }');
    document.adoptedStyleSheets = [sheet];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      return animate.call(this, keyframes, keyframes.pointerEvents ? 0 : options);
    };
  });
}

/**
 * Taps one spot twice, and waits for `firstTapDone` in between, so that the second tap meets the changed page. For
 * the guard, the taps are 120 ms apart however long that takes.
 */
export async function doubleTap(locator, firstTapDone) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  const page = locator.page();
  const release = await page.evaluateHandle(holdGuardsLongerThan, 120);
  await page.mouse.click(x + width / 2, y + height / 2);
  await firstTapDone();
  await page.mouse.click(x + width / 2, y + height / 2);
  await release.evaluate((run) => run());
}

/** Runs in the page. Stops new timers and animations of between `gap` and a second from ending, until released. */
function holdGuardsLongerThan(gap) {
  const { setTimeout } = window;
  const { animate } = Element.prototype;
  const { promise: released, resolve } = Promise.withResolvers();
  const isGuard = (duration) => duration > gap && duration < 1000;
  window.setTimeout = (work, delay) => setTimeout(isGuard(delay) ? () => released.then(work) : work, delay);
  Element.prototype.animate = function (keyframes, duration) {
    const animation = animate.call(this, keyframes, duration);
    if (isGuard(duration)) {
      animation.pause();
      released.then(() => animation.finish());
    }
    return animation;
  };
  return () => {
    window.setTimeout = setTimeout;
    Element.prototype.animate = animate;
    resolve();
  };
}
