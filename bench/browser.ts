import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { SECOND } from '../functions/platform/clock.ts';
import { packagedFiles } from '../functions/site/files.ts';
import type { Fleet } from './fleet.ts';
import type { Visit } from './visits.ts';

/** The turn that a visit is for, and the move that it makes. */
interface Errand {
  matchId: string;
  turn: number;
  move: unknown;
}

/** One player's browser, which sends what a real one was recorded to send. */
export class Browser {
  readonly #fleet: Fleet;
  readonly #ip: string;
  readonly #emailCode: string;
  readonly #etags = new Map<string, string>();
  #token?: string;
  #page = '';

  constructor(fleet: Fleet, ip: string, emailCode: string) {
    [this.#fleet, this.#ip, this.#emailCode] = [fleet, ip, emailCode];
  }

  /** Returns for how many minutes a socket was open, which is taken to be the whole visit. */
  async replay({ seconds, requests }: Visit, errand: Errand): Promise<number> {
    let socket: Awaited<ReturnType<Fleet['connect']>> | undefined;
    for (const line of requests) {
      const [method = '', target = '', detail] = line.split(' ');
      if (method !== 'SOCKET') await this.#request(method, this.#pathOf(target, errand), detail, errand);
      else if (target === 'open') socket = await this.#fleet.connect();
      else if (target === 'ping') await socket?.({ action: 'ping' });
      else await socket?.({ action: 'subscribe', matchId: errand.matchId, token: this.#token, ready: true });
      await this.#fleet.pass((seconds * SECOND) / requests.length);
    }
    await socket?.();
    return socket ? seconds / 60 : 0;
  }

  async #request(method: string, path: string, detail: string | undefined, { move }: Errand): Promise<void> {
    const headers = new Headers({ 'accept-encoding': 'gzip' });
    if (this.#token && path.startsWith('/v1/')) headers.set('authorization', `Bearer ${this.#token}`);
    if (detail === '304') headers.set('if-none-match', this.#etags.get(path.replace(/\?.*/, '')) ?? '');
    if (method === 'POST') headers.set('idempotency-key', randomUUID());
    const bodies: Record<string, unknown> = {
      POST: { emailCode: this.#emailCode },
      PUT: { move, ready: detail !== 'draft' },
    };
    const response = await this.#fleet.fetch(path, { method, headers, body: JSON.stringify(bodies[method]) }, this.#ip);
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = String(bytes.length > 0 && response.headers.has('content-encoding') ? gunzipSync(bytes) : bytes);
    if (response.status >= 400) throw new Error(`${method} ${path}: ${text}`);
    this.#etags.set(path.replace(/\?.*/, ''), response.headers.get('etag') ?? '');
    if (path === '/' && text) this.#page = text;
    if (path === '/v1/sessions') this.#token = JSON.parse(text).token;
  }

  #pathOf(target: string, { matchId, turn }: Errand): string {
    const path = target
      .replace('{id}', matchId)
      .replace(/\{n(-\d+)?\}/, (_, offset = '0') => String(Math.max(0, turn + Number(offset))))
      .replace('{deployment}', /"deployment" content="(\w+)"/.exec(this.#page)?.[1] ?? '');
    return path.includes('*') ? this.#assetLike(path) : path;
  }

  /** Two assets may differ only in their hashes, so one that the page names comes first. */
  #assetLike(pattern: string): string {
    const like = new RegExp(`^${pattern.replace('*', '[\\w-]{8}')}$`);
    const assets = [...packagedFiles().keys()].filter((path) => like.test(path));
    const asset = assets.find((path) => this.#page.includes(path)) ?? assets[0];
    if (!asset) throw new Error(`The web app has no ${pattern}. Build it with: npm run build:web`);
    return asset;
  }
}
