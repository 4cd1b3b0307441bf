import { errorFields } from '../../platform/log.ts';
import type { ChangeEvent } from '../../platform/sockets.ts';
import { pushWakeUp } from '../../platform/wake-ups.ts';
import type { LiveServices } from './followers.ts';
import { push } from './push.ts';

// Lambda freezes after the reply, so a request must push first. Pushes that take too long are left to the resolver.

/** In milliseconds: the longest that a reply waits for its pushes, and then again for enqueuing them. */
const PUSH_BUDGET = 150;

export async function pushAll(services: LiveServices, events: readonly ChangeEvent[]): Promise<void> {
  const byTopic = new Map<string, ChangeEvent[]>();
  for (const event of events) byTopic.set(event.topic, [...(byTopic.get(event.topic) ?? []), event]);
  await Promise.all([...byTopic].map(([topic, topicEvents]) => push(services, topic, topicEvents)));
}

/** If the budget runs out, some followers may get a message twice. */
export async function pushOrEnqueue(services: LiveServices, events: readonly ChangeEvent[]): Promise<void> {
  const { clock, wakeUps, log } = services;
  const done = new AbortController();
  void pushAll(services, events).then(() => done.abort());
  await clock.sleep(PUSH_BUDGET, done.signal);
  if (done.signal.aborted) return;
  const sent = wakeUps
    .send(events.map(pushWakeUp))
    .catch((error: unknown) => log.error('A push was dropped', errorFields(error)));
  await Promise.race([sent, clock.sleep(PUSH_BUDGET)]);
}
