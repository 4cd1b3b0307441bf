import { errorOf, isRetryable, TurnsealError } from './error.ts';
import { backoff, type ServerClock, sleep } from './time.ts';

interface Transport {
  fetch: typeof fetch;
  clock: ServerClock;
  retries: number;
  timeoutSeconds: number;
}

/** A longer Retry-After is thrown to the caller, so that a button never hangs for an hour. */
const MAX_RETRY_AFTER_SECONDS = 30;

/** Sends the same request until it succeeds. Throws if it is refused or runs out of retries. */
export async function sendWithRetries(transport: Transport, request: Request, signal?: AbortSignal): Promise<Response> {
  const { url, method, headers } = request;
  if (method === 'POST' && !headers.has('idempotency-key')) headers.set('idempotency-key', randomUuid());
  const body = (await request.text()) || undefined;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(transport, url, { method, headers, body }, signal);
    } catch (error) {
      signal?.throwIfAborted();
      const shouldRetry = isRetryable(error) && (error.retryAfterSeconds ?? 0) <= MAX_RETRY_AFTER_SECONDS;
      if (!shouldRetry || failures >= transport.retries) throw error;
      await sleep(backoff(failures, error.retryAfterSeconds), signal);
    }
  }
}

async function attempt(transport: Transport, url: string, init: RequestInit, signal?: AbortSignal): Promise<Response> {
  signal?.throwIfAborted();
  const { fetch, clock, timeoutSeconds } = transport;
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const timer = setTimeout(stop, (timeoutSeconds + Number(new URL(url).searchParams.get('wait'))) * 1000);
  signal?.addEventListener('abort', stop);
  try {
    const sentAt = Date.now();
    const response = await fetch(url, { ...init, signal: controller.signal });
    const { status, headers } = response;
    clock.observe(headers.get('server-time'), sentAt);
    // Read the body here, so that a connection that drops halfway through it is retried.
    const body = await response.text();
    // A captive portal, such as a Wi-Fi sign-in page, answers 200 with HTML.
    const isSuccess = status === 304 || (response.ok && !headers.get('content-type')?.includes('html'));
    if (!isSuccess) throw errorOf(response, body);
    return new Response(body || null, { status, headers });
  } catch (cause) {
    if (cause instanceof TurnsealError) throw cause;
    const detail = 'The server cannot be reached. Check the connection, and try again.';
    throw new TurnsealError({ status: 0, code: 'network-error', detail }, { cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}

/** `crypto.randomUUID` is missing from a page served over plain HTTP, as to a phone on the same network. */
function randomUuid(): string {
  const digit = (range: number): number => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % range;
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot) =>
    (slot === 'x' ? digit(16) : 8 + digit(4)).toString(16),
  );
}
