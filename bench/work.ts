import { catalogueOf } from '../core/engine/catalogue.ts';
import { builtInGames } from '../core/games/index.ts';
import { createApp } from '../functions/app/api.ts';
import { openTable } from '../functions/app/features.ts';
import { wake } from '../functions/app/resolver.ts';
import type { Senders } from '../functions/platform/senders.ts';
import { type Services, servicesOf } from '../functions/platform/services.ts';
import { settingsSchema } from '../functions/platform/settings.ts';
import type { WakeUp } from '../functions/platform/wake-ups.ts';
import type { Store } from '../functions/store/store.ts';
import { type Send, startMatch } from './load/players.ts';
import { range, SEATS } from './load/workload.ts';
import { metered, noWork, type Work } from './meter.ts';

/** What one warm turn of a ten-player match asks of DynamoDB and of the wake-up queue. */
export interface TurnWork {
  /** The total of the first nine moves. */
  ordinaryMoves: Work;
  /** The last move also resolves the turn. */
  lastMove: Work;
  view: Work;
  /** The work of the turn's wake-ups, including a stale one whose deadline no longer applies. */
  resolver: Work;
  wakeUps: number;
}

/** These matches send no notifications. */
const NO_SENDERS: Senders = { mailer: () => Promise.reject(), webhookSecret: () => Promise.reject() };

/** Counts the work of the third turn. The clock is simulated, so the counts are the same on any machine. */
export async function workOfATurn(store: Store, turnSeconds: number): Promise<TurnWork> {
  const counted = { ordinaryMoves: noWork(), lastMove: noWork(), view: noWork(), resolver: noWork() };
  let account: Work | undefined;
  const queue: WakeUp[] = [];
  const services = meteredServices(store, () => account, queue);
  const party = await startMatch(inProcess(services), SEATS, { turnSeconds });

  async function playTurn(turn: number, accounts: Partial<typeof counted> = {}): Promise<number> {
    for (const seat of range(SEATS)) {
      account = seat < SEATS - 1 ? accounts.ordinaryMoves : accounts.lastMove;
      await party.move(seat, turn);
      // As Lambda does at the end of each invocation.
      await services.figures.save();
    }
    account = accounts.view;
    await party.see(0, turn + 1);
    account = accounts.resolver;
    const sent = queue.splice(0);
    for (const wakeUp of sent) await wake({ ...services, ...NO_SENDERS }, wakeUp);
    // A deadline's wake-up ran early here and re-enqueued itself, so drop it.
    queue.length = 0;
    return sent.length;
  }
  await playTurn(1);
  await playTurn(2);
  return { wakeUps: await playTurn(3, counted), ...counted };
}

function meteredServices(store: Store, account: () => Work | undefined, queue: WakeUp[]): Services {
  let time = Date.parse('2027-01-04T12:00:00.001Z');
  return servicesOf({
    table: openTable(metered(store, account)),
    clock: { now: () => time++, sleep: async () => undefined },
    wakeUps: { send: async (wakeUps) => void queue.push(...wakeUps) },
    log: { info() {}, warn: console.error, error: console.error, metric() {} },
    games: catalogueOf(builtInGames),
    config: settingsSchema.parse({}),
  });
}

export function inProcess(services: Services): Send {
  const app = createApp(services);
  return async <Reply>(method: string, path: string, token?: string, body?: unknown) => {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await app.request(path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  };
}
