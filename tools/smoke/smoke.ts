import { z } from 'zod';
import { verifyReplay } from '../../core/engine/replay.ts';
import { builtInGames } from '../../core/games/index.ts';
import { MAIL_HOLD } from '../../functions/match/ballot/closure.ts';
import { type Clock, SECOND } from '../../functions/platform/clock.ts';
import { Caller, type Reply } from './caller.ts';
import { requestMail, type TestMail } from './mail.ts';
import { expectPush } from './socket.ts';

export interface Plan {
  url: string;
  token?: string;
  /** An address to send one mail to. */
  mail?: string;
  turnSeconds: number;
  /** In seconds. */
  maxLag: number;
}

interface Dependencies {
  fetch: typeof fetch;
  clock: Clock;
  say(line: string): void;
}

const serverSchema = z.object({
  signIn: z.array(z.string()),
  liveUrl: z.string().nullish(),
  features: z.object({ replies: z.boolean().optional() }),
});

const matchSchema = z.object({ id: z.string(), status: z.string(), turn: z.int(), deadline: z.string().nullable() });
type Match = z.infer<typeof matchSchema>;

/** Throws at the first step that fails. It leaves behind one finished private match, and no account. */
export async function smoke(plan: Plan, deps: Dependencies): Promise<{ matchId: string; lagMs: number }> {
  const caller = new Caller(plan.url, deps.fetch);
  const { body: server } = await caller.json(serverSchema, 'GET', '/v1/server');
  for (const path of ['/', '/docs', '/openapi.yaml']) await (await caller.send('GET', path)).arrayBuffer();
  deps.say('The API, its reference and the web app answer.');

  if (!plan.token && !server.signIn.includes('guest')) {
    throw new Error("This server has no guests. Give a player's token in TURNSEAL_TOKEN, or with --token.");
  }
  caller.token = plan.token ?? (await signUp(caller));
  let path: string | undefined;
  let mail: TestMail | undefined;
  try {
    // The mail goes out while the test waits for the deadline.
    if (plan.mail !== undefined) mail = await requestMail(caller, plan.mail);
    const created = await createMatch(caller, plan);
    path = `/v1/matches/${created.body.id}`;
    // The match's long reveal makes it slow, so where replies are on its turn waits for them.
    const hold = server.features.replies ? MAIL_HOLD : 0;
    const due = hold ? 'its deadline and the wait for replies' : 'its deadline';
    deps.say(`Match ${created.body.id} has started. Making no request until ${plan.maxLag} s after ${due}.`);
    const lagMs = await measureDeadlineLag(caller, created, { ...plan, hold }, deps.clock);
    deps.say(`Turn 1 resolved by itself, ${lagMs} ms after ${due}.`);
    const play = (): Promise<void> => playTurnTwo(caller, `/v1/matches/${created.body.id}`);
    await (server.liveUrl
      ? expectPush(server.liveUrl, { matchId: created.body.id, token: caller.token }, 2, play)
      : play());
    deps.say(`Turn 2 resolved on the last move${server.liveUrl ? ', and the socket pushed it' : ''}.`);
    await resignAndVerify(caller, path);
    deps.say('The match ended, and its replay is true.');
    await mail?.check();
    if (mail) deps.say(`The server reports no failure in mailing ${plan.mail}. Look there for "${mail.subject}".`);
    return { matchId: created.body.id, lagMs };
  } finally {
    await Promise.allSettled(
      plan.token ? [path && caller.send('POST', `${path}/resign`), mail?.cleanUp()] : [caller.send('DELETE', '/v1/me')],
    );
  }
}

async function signUp(caller: Caller): Promise<string> {
  return (await caller.json(z.object({ token: z.string() }), 'POST', '/v1/players', { name: 'Smoke test' })).body.token;
}

function createMatch(caller: Caller, { turnSeconds }: Plan): Promise<Reply<Match>> {
  return caller.json(matchSchema, 'POST', '/v1/matches', {
    game: 'battle-royale',
    seats: 2,
    bots: 1,
    visibility: 'private',
    turnSeconds,
    // Only the first turn is short, so that no other runs out while the test waits.
    revealSeconds: 3600,
    // With this seed, both seats survive the second turn.
    seed: '0'.repeat(64),
  });
}

/** Makes no request until `maxLag` has passed, because a request resolves an overdue turn and hides broken timers. */
async function measureDeadlineLag(
  caller: Caller,
  created: Reply<Match>,
  plan: Plan & { hold: number },
  clock: Clock,
): Promise<number> {
  const { id, status, deadline } = created.body;
  if (deadline === null) throw new Error(`Match ${id} should have started, and is ${status}.`);
  const maxLag = plan.maxLag * SECOND;
  const dueAt = Date.parse(deadline) + plan.hold;
  await clock.sleep(Math.max(0, dueAt + maxLag - created.serverTime));
  const { body: turn } = await caller.json(z.object({ resolvedAt: z.string() }), 'GET', `/v1/matches/${id}/turns/1`);
  const lag = Date.parse(turn.resolvedAt) - dueAt;
  if (lag < maxLag) return lag;
  throw new Error(
    `Match ${id} had not resolved its turn ${plan.maxLag} s after the deadline. See DeadlineLag in docs/runbook.md.`,
  );
}

async function playTurnTwo(caller: Caller, path: string): Promise<void> {
  const { body: legal } = await caller.json(z.object({ items: z.array(z.unknown()) }), 'GET', `${path}/legal-moves`);
  await caller.json(z.unknown(), 'PUT', `${path}/turns/2/move`, { move: legal.items[0] });
  const { body: match } = await caller.json(matchSchema, 'GET', path);
  if (match.turn !== 3)
    throw new Error(`Match ${match.id} should be in turn 3, and is ${match.status} in turn ${match.turn}.`);
}

async function resignAndVerify(caller: Caller, path: string): Promise<void> {
  await caller.json(matchSchema, 'POST', `${path}/resign`);
  const verdict = verifyReplay((await caller.json(z.unknown(), 'GET', `${path}/replay`)).body, builtInGames);
  if (!verdict.valid) throw new Error(`The replay does not verify. ${verdict.message}`);
}
