/** Calls `fault(route)` for each request that matches, until the function that it returns is called. */
export async function breakRequests(page, pattern, fault = (route) => route.abort()) {
  await page.route(pattern, fault);
  return () => page.unroute(pattern, fault);
}

/** Holds each request that matches, until the function that it returns lets them all through. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** A fault for `breakRequests` that answers with an API error. */
export function failWith(status, code, headers) {
  const json = { status, code, detail: 'For developers' };
  return (route) => route.fulfill({ status, headers, contentType: 'application/problem+json', json });
}

/** Lets each edit of a move reach the server, and drops its reply. Reads of the API fail. Returns a function to stop. */
export function loseReplies(page) {
  return breakRequests(page, /\/(v1|health)/, async (route) => {
    if (route.request().method() !== 'GET') await route.fetch();
    await route.abort();
  });
}
