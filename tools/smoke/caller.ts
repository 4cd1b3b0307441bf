import { z } from 'zod';
import { SECOND } from '../../functions/platform/clock.ts';
import { inOneLine } from '../../functions/platform/terminal.ts';

/** Slightly longer than API Gateway's own timeout. */
const TIMEOUT = 35 * SECOND;

export interface Reply<Body> {
  body: Body;
  serverTime: number;
}

/** Sends each request once. The client library would retry, and so hide what a smoke test is there to find. */
export class Caller {
  token: string | undefined;
  readonly #url: string;
  readonly #fetch: typeof fetch;

  constructor(url: string, send: typeof fetch) {
    this.#url = url.replace(/\/+$/, '');
    this.#fetch = send;
  }

  async json<Body>(schema: z.ZodType<Body>, method: string, path: string, body?: object): Promise<Reply<Body>> {
    const response = await this.send(method, path, body);
    const { data, error } = schema.safeParse(await response.json().catch(() => undefined));
    const serverTime = Date.parse(response.headers.get('server-time') ?? '');
    if (!error && !Number.isNaN(serverTime)) return { body: data, serverTime };
    throw new Error(`${method} ${this.#url}${path} did not answer as Turnseal does. Check the URL.`);
  }

  /** Throws unless the request succeeds. */
  async send(method: string, path: string, body?: object): Promise<Response> {
    const request = `${method} ${this.#url}${path}`;
    const response = await this.#fetch(this.#url + path, {
      method,
      headers: { 'Content-Type': 'application/json', ...(this.token && { Authorization: `Bearer ${this.token}` }) },
      body: body && JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT),
    }).catch((error: Error) => {
      throw new Error(
        `${request} got no answer: ${(error.cause instanceof Error && error.cause.message) || error.message}`,
      );
    });
    if (response.ok) return response;
    const problem = z.object({ detail: z.string() }).safeParse(await response.json().catch(() => undefined)).data;
    const notes = ['Location', 'Request-Id'].flatMap((name) => {
      const value = response.headers.get(name);
      return value ? [`${name}: ${value}`] : [];
    });
    throw new Error(
      [`${request} answered ${response.status}.`, problem && inOneLine(problem.detail), ...notes]
        .filter(Boolean)
        .join(' '),
    );
  }
}
