import { errorFields } from '../../platform/log.ts';
import type { ChangeEvent } from '../../platform/sockets.ts';
import { pushWakeUp } from '../../platform/wake-ups.ts';
import type { LiveServices } from './followers.ts';
import { byTopic, push } from './push.ts';

// A request on Lambda must push before it replies. What it has no time for, it leaves to the resolver.

/** In milliseconds: how long a reply waits for its pushes, and then at most for handing them over. */
const PUSH_BUDGET = 150;

export async function pushAll(services: LiveServices, news: readonly ChangeEvent[]): Promise<void> {
  await Promise.all([...byTopic(news)].map(([topic, pieces]) => push(services, topic, pieces)));
}

/** If the budget runs out, some followers may get a message twice. */
export async function pushOrEnqueue(services: LiveServices, news: readonly ChangeEvent[]): Promise<void> {
  const { clock, wakeUps, log } = services;
  const done = new AbortController();
  void pushAll(services, news).then(() => done.abort());
  await clock.sleep(PUSH_BUDGET, done.signal);
  if (done.signal.aborted) return;
  const sent = wakeUps
    .send(news.map(pushWakeUp))
    .catch((error: unknown) => log.error('A push was dropped', errorFields(error)));
  await Promise.race([sent, clock.sleep(PUSH_BUDGET)]);
}
