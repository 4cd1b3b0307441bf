import { expect } from 'vitest';

const STEP_MS = 250;

/**
 * Opens a tab in a context whose clock is paused. `spend(seconds)` lets the tab's time pass, but never while it waits
 * for the server, so what it sends does not depend on the speed of the machine. What it does with
 * sockets is added to `log`.
 */
export async function openTab(context, address, log = []) {
  const page = await context.newPage();
  const [errors, unanswered] = [[], new Set()];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => unanswered.add(request));
  // The app does not read this body, so the request never finishes.
  page.on('response', (response) => response.url().endsWith('/health') && unanswered.delete(response.request()));
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => unanswered.delete(request));
  page.on('websocket', (socket) => {
    const waits = [socket];
    log.push({ method: 'SOCKET', url: 'open' });
    unanswered.add(socket);
    socket.on('framesent', ({ payload }) => {
      const { action, matchId } = JSON.parse(payload);
      log.push({ method: 'SOCKET', url: matchId ? `${action} ${matchId}` : action });
      unanswered.add(payload).delete(socket);
      waits.push(payload);
    });
    socket.on('framereceived', ({ payload }) => {
      const { type, id } = JSON.parse(payload);
      const request = waits.findLast((sent) => sent !== socket && JSON.parse(sent).id === id);
      if (id || type === 'pong') unanswered.delete(request);
    });
    socket.on('close', () => waits.map((wait) => unanswered.delete(wait)));
  });
  await page.goto(address);

  const pending = () => [...unanswered].map((wait) => wait.url?.() ?? wait);
  async function spend(seconds, stepMs = STEP_MS) {
    for (let left = seconds * 1000; left > 0; left -= stepMs) {
      await page.clock.runFor(stepMs);
      await expect.poll(pending, { timeout: 60_000, interval: 10 }).toEqual([]);
    }
    expect(errors).toEqual([]);
  }
  return Object.assign(page, { spend });
}

/** A request as bench/visits.ts writes it, with whatever differs between visits replaced by a name. */
export function lineOf({ method, url, body, status }, { id, turn }) {
  const path = url
    .replace(id, '{id}')
    .replace(/(?<=\/turns\/)\d+/, (n) => (n < turn ? `{n-${turn - n}}` : '{n}'))
    .replace(/(?<=^\/assets\/[^/]+-)[\w-]{8}(?=\.\w+$)/, '*')
    .replace(/(?<=^\/assets\/)\w+(?=\/)/, '{deployment}');
  const isDraft = method === 'PUT' && JSON.parse(body).ready === false;
  return [method, path, isDraft && 'draft', status >= 300 && status].filter(Boolean).join(' ');
}

/** Stops the clock of a page that was opened with `clock: true`, and returns its context, for `openTab`. */
export async function stopClock(page) {
  // `pauseAt` throws if its time has already passed.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  return page.context();
}
