// What reaches the default stack when a player opens a turn's mail on a phone, reads the last turn, chooses a move in
// Battle Royale, seals it and closes the tab. tests/web/visits.test.ts makes each visit in Chromium, and fails if it
// differs from these lists. The cost benchmark replays them.

export interface Visit {
  /** From the tap on the link to the closing of the tab. */
  seconds: number;
  /** A method and a path, then `draft` for a move that is not sealed, or a status other than success. */
  requests: string[];
}

const MATCH = 'GET /v1/matches/{id}';
const CHAT = 'GET /v1/matches/{id}/chat?order=newest&limit=30';
const CHOOSE_AND_SEAL = ['PUT /v1/matches/{id}/turns/{n}/move draft', 'PUT /v1/matches/{id}/turns/{n}/move'];
const NEXT_MATCH = 'GET /v1/me/matches?awaiting=true&order=deadline&limit=2&summary=true';

export const VISITS = {
  /** In a browser that has nothing cached, and is signed in by the link. */
  first: {
    seconds: 50,
    requests: [
      'GET /',
      'GET /assets/index-*.js',
      'GET /assets/modulepreload-polyfill-*.js',
      'GET /assets/sign-in-state-*.js',
      'GET /assets/ending-*.js',
      'GET /assets/ending-*.css',
      'GET /assets/index-*.css',
      'GET /assets/outfit-latin-wght-normal-*.woff2',
      'GET /assets/{deployment}/icon.svg',
      'GET /assets/{deployment}/boards/index.js',
      'GET /v1/server',
      'GET /v1/games',
      'POST /v1/email-codes/preview',
      'POST /v1/sessions',
      MATCH,
      'GET /v1/matches/{id}/turns/{n-2}',
      CHAT,
      ...CHOOSE_AND_SEAL,
      NEXT_MATCH,
    ],
  },
  /** In the browser that made the last turn's move. */
  returning: { seconds: 50, requests: ['GET / 304', MATCH, CHAT, ...CHOOSE_AND_SEAL, `${NEXT_MATCH} 304`] },
  /** The same, with a move that ends the turn. */
  last: { seconds: 50, requests: ['GET / 304', MATCH, CHAT, ...CHOOSE_AND_SEAL, MATCH, NEXT_MATCH] },
  /** The same as `returning`, with a player who thinks for long enough to get a socket. */
  long: {
    seconds: 300,
    requests: [
      'GET / 304',
      MATCH,
      CHAT,
      'GET /v1/server',
      'GET /v1/me',
      CHAT,
      `${MATCH}?wait=25&background=false 304`,
      'SOCKET open',
      'SOCKET subscribe {id}',
      CHAT,
      ...CHOOSE_AND_SEAL,
      `${NEXT_MATCH} 304`,
    ],
  },
} satisfies Record<string, Visit>;
