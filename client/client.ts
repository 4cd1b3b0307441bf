import createFetchClient, {
  type ClientPathsWithMethod,
  type Client as FetchClient,
  type MaybeOptionalInit,
  type MethodResponse,
} from 'openapi-fetch';
import { retryAfterOf } from './error.ts';
import { joinExport } from './export.ts';
import { Feed } from './feed.ts';
import { revisionCounter } from './revisions.ts';
import type { paths } from './schema.gen.ts';
import type { WebSocketClass } from './socket.ts';
import { type Listener, Subscriptions } from './subscriptions.ts';
import { ServerClock } from './time.ts';
import { sendWithRetries } from './transport.ts';
import type { Match, Move, NewChallenge, NewMatch, Schemas, Turn, Update } from './types.ts';
import { updatesOf } from './watch.ts';

interface ClientOptions {
  /** Such as `http://127.0.0.1:8787`. */
  baseUrl: string;
  token?: string;
  /** How often a request is sent again after a lost connection, a 429 or a 5xx. 5 by default. */
  retries?: number;
  /** For each attempt, beyond the time that the server was asked to hold it. 10 by default. */
  timeoutSeconds?: number;
  fetch?: typeof fetch;
  /** By default the global one, unless `fetch` is given. Without one, `watch` polls. */
  WebSocket?: WebSocketClass;
}

interface WatchOptions {
  inviteCode?: string;
  /** False turns off the pushes of other seats' readiness, which are most of what a live match costs. */
  ready?: boolean;
  /**
   * Until this resolves there is no socket and no polling. The match is read once, and again only after this client
   * has changed it. It saves most of the cost of a short visit to a slow match.
   */
  followAfter?: Promise<unknown>;
  /** Ends the loop, without an error. */
  signal?: AbortSignal;
  /** Called with false when the server stops answering, and with true when it is back. */
  onConnection?(connected: boolean): void;
}

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Api = FetchClient<paths>;
type Init<Path extends keyof paths, M extends Method> = MaybeOptionalInit<paths[Path], M>;

/** Calls a route of openapi.yaml, and gives the body of its reply. */
type Route<M extends Method> = <Path extends ClientPathsWithMethod<Api, M>>(
  path: Path,
  ...init: undefined extends Init<Path, M> ? [Init<Path, M>?] : [Init<Path, M>]
) => Promise<MethodResponse<Api, M, Path>>;

type RouteInit = { signal?: AbortSignal; params?: { path?: { id?: string } } };

type Routes = { [M in Method]: Route<M> };

export interface Client extends Routes {
  /** Sent with each request. `signUp` sets it. */
  token: string | undefined;
  /** The server's time in milliseconds: count down to a deadline with this, not the device's clock. */
  now(): number;
  signUp(name: string): Promise<Schemas['SignedIn']>;
  createMatch<Game extends string>(settings: NewMatch<Game>): Promise<Match<Game>>;
  /** Creates a private match, by default for two people, and holds a seat in it for another player. */
  challenge<Game extends string>(playerId: string, settings: NewChallenge<Game>): Promise<Match<Game>>;
  /** Takes a seat in the lobby that has this join code. */
  joinByCode(code: string, options?: { entry?: unknown }): Promise<Match>;
  /** Seals or replaces your move in the turn that `match` shows, and never in a later one. */
  move<Game extends string>(
    match: Match<Game>,
    move: NoInfer<Move<Game>>,
    options?: { ready?: boolean },
  ): Promise<Schemas['Receipt']>;
  withdraw(match: Match): Promise<void>;
  /** The replay of a finished match, however many requests that takes. */
  replay(id: string, options?: { inviteCode?: string }): Promise<Schemas['Replay']>;
  /** Everything that is stored about you, however many requests that takes. It throws rather than give a part. */
  exportData(options?: { signal?: AbortSignal }): Promise<Schemas['DataExport']>;
  /**
   * Yields the match now and after each change, until it is finished or cancelled. It retries through any outage. If
   * quick match moves you to another lobby, it goes on with that one, so take the `id` from each update.
   */
  watch<Game extends string = string>(id: string, options?: WatchOptions): AsyncGenerator<Update<Game>, void>;
  /** Subscribes to messages about a match, or to the player's notices. Returns a function to unsubscribe. */
  listen(listener: Listener): () => void;
}

const MOVE = '/v1/matches/{id}/turns/{n}/move';
const WAIT_SECONDS = 25;

export function createClient(options: ClientOptions): Client {
  const { baseUrl, retries = 5, timeoutSeconds = 10, fetch = (...args) => globalThis.fetch(...args) } = options;
  const clock = new ServerClock();
  const nextRevision = revisionCounter(clock);
  const api = createFetchClient<paths>({ baseUrl });
  const feeds = new Map<Feed, string>();
  let { token } = options;
  let liveUrl: string | null | undefined;

  async function url(): Promise<string | null> {
    if (liveUrl === undefined)
      liveUrl = (await api.GET('/v1/server', { fetch: sender(undefined, 0) })).data?.liveUrl ?? null;
    return liveUrl;
  }
  // A custom fetch may lead through a proxy or to a server in the same process, where a socket would not follow.
  const WebSocket = options.WebSocket ?? (options.fetch ? undefined : Reflect.get(globalThis, 'WebSocket'));
  const subscriptions = WebSocket ? new Subscriptions({ WebSocket, url }, () => token) : undefined;

  // Use the caller's signal, not `request.signal`: Node may garbage-collect the latter, and then it never aborts.
  function sender(signal?: AbortSignal, tries = retries): (request: Request) => Promise<Response> {
    return (request) => {
      if (token) request.headers.set('authorization', `Bearer ${token}`);
      return sendWithRetries({ fetch, clock, retries: tries, timeoutSeconds }, request, signal);
    };
  }

  function route<M extends Method>(method: M): Route<M> {
    const request = api.request as (method: M, path: string, init: object) => Promise<{ data?: unknown }>;
    async function call(path: string, { signal, ...init }: RouteInit = {}): Promise<unknown> {
      const sentAs = token;
      const isChange = method !== 'get' && !path.includes('/chat');
      const changedFeeds = (): Feed[] =>
        [...feeds].flatMap(([feed, id]) =>
          isChange && (id === init.params?.path?.id || path.includes(id)) ? feed : [],
        );
      const { data } = await request(method, path, { ...init, fetch: sender(signal) }).catch((error: unknown) => {
        for (const feed of changedFeeds()) feed.onFailedChange();
        throw error;
      });
      for (const feed of changedFeeds()) {
        if (method === 'put' && path === MOVE && sentAs === token) feed.onReceipt(data as Schemas['Receipt']);
        else feed.readNow();
      }
      return data;
    }
    return call as Route<M>;
  }

  async function* watch(id: string, watchOptions: WatchOptions = {}): AsyncGenerator<Update, void> {
    for await (const update of watchOne(id, watchOptions)) {
      if (update.movedTo) yield* watch(update.movedTo, watchOptions);
      else yield update;
    }
  }

  async function* watchOne(id: string, watchOptions: WatchOptions): AsyncGenerator<Update, void> {
    const { inviteCode, ready = true } = watchOptions;
    const feed = new Feed({
      async read({ etag, hold }, signal) {
        // A turn that only a hidden tab or a program has read is still mailed to its player.
        const isInBackground = !isWatched();
        // The server's default is that only a long poll is in the background.
        const background = isInBackground === hold ? undefined : isInBackground;
        const query = { inviteCode, wait: hold ? WAIT_SECONDS : undefined, background };
        const params = { path: { id }, query, header: { 'If-None-Match': etag } };
        const { data, response } = await api.GET('/v1/matches/{id}', { params, fetch: sender(signal, 0) });
        const { headers } = response;
        return {
          match: data as Match | undefined,
          etag: headers.get('etag') ?? undefined,
          retryAfterSeconds: retryAfterOf(headers),
          answeredAt: Date.parse(headers.get('server-time') ?? ''),
        };
      },
      isWatched,
      now: client.now,
      onMissedPush: () => subscriptions?.sync(id),
    });
    const listener: Listener = {
      matchId: id,
      inviteCode,
      ready,
      onMessage: (message) => feed.onMessage(message),
      onLive: (live) => feed.onLive(live),
    };
    feeds.set(feed, id);
    try {
      yield* updatesOf({
        ...watchOptions,
        feed,
        listen: () => client.listen(listener),
        async turn(n) {
          const init = { params: { path: { id, n }, query: { inviteCode } }, fetch: sender(watchOptions.signal, 0) };
          return (await api.GET('/v1/matches/{id}/turns/{n}', init)).data as Turn;
        },
      });
    } finally {
      feeds.delete(feed);
    }
  }

  const client: Client = {
    get token() {
      return token;
    },
    set token(next) {
      if (next === token) return;
      token = next;
      subscriptions?.restart();
      for (const feed of feeds.keys()) feed.onNewToken();
    },
    get: route('get'),
    post: route('post'),
    put: route('put'),
    patch: route('patch'),
    delete: route('delete'),
    now: () => clock.now(),
    watch: watch as Client['watch'],
    listen: (listener) => subscriptions?.listen(listener) ?? (() => {}),
    async signUp(name) {
      const signedIn = await client.post('/v1/players', { body: { name } });
      client.token = signedIn.token;
      return signedIn;
    },
    createMatch: async <Game extends string>(body: NewMatch<Game>) =>
      (await client.post('/v1/matches', { body })) as Match<Game>,
    async challenge<Game extends string>(playerId: string, settings: NewChallenge<Game>) {
      const match = await client.createMatch<Game>({
        seats: 2 + (settings.bots ?? 0),
        visibility: 'private',
        ...settings,
      });
      const params = { path: { id: match.id } };
      try {
        await client.post('/v1/matches/{id}/invitations', { params, body: { playerId } });
      } catch (error) {
        // Nobody else knows of the match, and it would count towards the player's limit until it expired.
        await client.post('/v1/matches/{id}/cancel', { params }).catch(() => {});
        throw error;
      }
      return (await client.get('/v1/matches/{id}', { params })) as Match<Game>;
    },
    async joinByCode(code, { entry } = {}) {
      const { matchId, inviteCode } = await client.get('/v1/join-codes/{code}', { params: { path: { code } } });
      const init = { params: { path: { id: matchId } }, body: { inviteCode, entry } };
      return (await client.post('/v1/matches/{id}/join', init)) as Match;
    },
    move: (match, move, { ready } = {}) =>
      client.put(MOVE, {
        params: { path: { id: match.id, n: match.turn } },
        body: { move, ready, revision: nextRevision(match) },
      }),
    async replay(id, { inviteCode } = {}) {
      const pageFrom = (fromTurn: number): Promise<Schemas['Replay']> =>
        client.get('/v1/matches/{id}/replay', { params: { path: { id }, query: { inviteCode, fromTurn } } });
      let { nextTurn, ...replay } = await pageFrom(0);
      while (nextTurn) {
        const page = await pageFrom(nextTurn);
        replay.turns.push(...page.turns);
        nextTurn = page.nextTurn;
      }
      return replay;
    },
    exportData: ({ signal } = {}) =>
      joinExport((cursor) => client.get('/v1/me/export', { params: { query: { paged: true, cursor } }, signal })),
    async withdraw(match) {
      const params = { path: { id: match.id, n: match.turn }, query: { revision: nextRevision(match) } };
      await client.delete(MOVE, { params });
    },
  };
  return client;
}

function isWatched(): boolean {
  return (globalThis as { document?: { hidden: boolean } }).document?.hidden === false;
}
