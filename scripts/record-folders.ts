import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { catalogueOf } from '../core/engine/catalogue.ts';
import { builtInGames } from '../core/games/index.ts';
import { openDataFolder } from '../functions/hosts/local/data/folder.ts';
import { layoutOf } from '../functions/hosts/local/data/layout.ts';
import { startServer } from '../functions/hosts/local/server.ts';
import { DAY } from '../functions/platform/clock.ts';
import { settingsSchema } from '../functions/platform/settings.ts';

// Records a data folder for each game, with the API's replies, as fixtures that every later version must open. Run it
// once for each new format or layout, with a name for the fixtures' folder. It overwrites nothing.

const SERVICE_KEY = 'a-service-key-that-only-fixtures-use';

interface Reply {
  id: string;
  player: { id: string };
  token: string;
  items: unknown[];
}

interface Recording {
  recordedAt: string;
  tokens: string[];
  /** A match whose first seat has sealed a move in turn 2. */
  inPlay: string;
  /** The replies to the first player, by path. */
  replies: Record<string, unknown>;
  /** The service key, and the replies to its requests. */
  service: { key: string; replies: Record<string, unknown> };
}

async function playScenario(url: string, game: string): Promise<Recording> {
  async function send(method: string, path: string, token?: string, body?: unknown): Promise<Reply> {
    const headers = { 'idempotency-key': crypto.randomUUID(), ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }
  async function move(path: string, turn: number, token: string): Promise<void> {
    const { items } = await send('GET', `${path}/legal-moves`, token);
    await send('PUT', `${path}/turns/${turn}/move`, token, { move: items[0] });
  }

  const { token: ada } = await send('POST', '/v1/players', undefined, { name: 'Ada' });
  const { token: bo } = await send('POST', '/v1/players', undefined, { name: 'Bø 🎲' });
  const create = async (settings: object): Promise<string> =>
    `/v1/matches/${(await send('POST', '/v1/matches', ada, { game, seats: 2, turnSeconds: 86_400, ...settings })).id}`;
  const banked = { timeBank: { seconds: 3600, incrementSeconds: 60 }, vacations: true };
  const [lobby, finished, inPlay] = [await create({}), await create({ rated: true }), await create(banked)];
  for (const path of [finished, inPlay]) {
    await send('POST', `${path}/join`, bo);
    for (const token of [ada, bo]) await move(path, 1, token);
  }
  await move(inPlay, 2, ada);
  await send('PUT', `${inPlay}/votes/draw`, ada);
  await send('POST', `${inPlay}/chat`, bo, { text: 'Good luck!' });
  await send('POST', `${finished}/resign`, bo);
  // A quest goes on without a player who has left, and a duel is over already.
  await send('POST', `${finished}/resign`, ada).catch(() => undefined);
  await send('POST', '/v1/me/channels', ada, { type: 'email', address: 'ada@example.com' });
  const leaderboard = `/v1/games/${game}/leaderboard`;
  while ((await send('GET', leaderboard)).items.length < 2);

  const options = game === 'dice-combat' ? {} : { tiebreak: true };
  const anonymous = await create({ anonymous: true, bots: 1, botLevel: 'easy', options });
  await move(anonymous, 1, ada);
  await send('POST', `${anonymous}/resign`, ada);
  await send('PUT', '/v1/me/vacation', bo, { until: new Date(Date.now() + DAY).toISOString() });

  const cy = await send('POST', '/v1/service/sessions', SERVICE_KEY, { externalId: '42', name: 'Cy' });
  const players = [cy.player, await send('GET', '/v1/me', ada)].map(({ id }) => ({ playerId: id }));
  const seated = { game, turnSeconds: 86_400, players, metadata: { round: 1 } };
  const serve = async (): Promise<string> =>
    `/v1/service/matches/${(await send('POST', '/v1/service/matches', SERVICE_KEY, seated)).id}`;
  const [served, aborted] = [await serve(), await serve()];
  await send('POST', `${aborted}/abort`, SERVICE_KEY);
  while ((await send('GET', '/v1/service/results', SERVICE_KEY)).items.length < 1);

  const repliesTo = async (token: string, paths: string[]): Promise<Recording['replies']> =>
    Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await send('GET', path, token)])));
  const ended = [finished, anonymous].flatMap((path) => [path, `${path}/replay`]);
  const paths = ['/v1/me', '/v1/me/channels', '/v1/matches', leaderboard, lobby, inPlay, `${inPlay}/chat`, ...ended];
  return {
    replies: await repliesTo(ada, paths),
    service: { key: SERVICE_KEY, replies: await repliesTo(SERVICE_KEY, [served, aborted, '/v1/service/results']) },
    recordedAt: new Date().toISOString(),
    tokens: [ada, bo],
    inPlay,
  };
}

async function record(game: string, folder: string): Promise<Recording> {
  const { store, close } = await openDataFolder(folder, console.error);
  const config = settingsSchema.parse({ publicUrl: 'http://127.0.0.1:8787', mailFrom: 'play@example.com' });
  const senders = { mailer: async (): Promise<void> => undefined, webhookSecret: async (): Promise<string> => '' };
  const games = catalogueOf(builtInGames);
  const serviceKeys = async (): Promise<string> => SERVICE_KEY;
  const server = await startServer({ host: '127.0.0.1', port: 0, store, games, config, senders, serviceKeys });
  return playScenario(server.url, game).finally(() => server.stop().then(close));
}

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the new folder of tests/fixtures/, such as sqlite-3.');
const target = join('tests/fixtures', name);
await mkdir(target);
for (const { id } of catalogueOf(builtInGames).current) {
  const folder = await mkdtemp(join(tmpdir(), 'turnseal-'));
  await writeFile(join(target, `${id}.json`), `${JSON.stringify(await record(id, folder))}\n`);
  await copyFile(layoutOf(folder).database, join(target, `${id}.db`));
  await rm(folder, { recursive: true });
}
