import { errorFields } from '../../platform/log.ts';
import type { Needs } from '../../platform/services.ts';
import type { News } from '../../platform/sockets.ts';
import type { WakeUp } from '../../platform/wake-ups.ts';
import type { LiveServices } from './following.ts';
import { byTopic, push } from './pushing.ts';

// A request on Lambda must push before it replies. What it has no time for, it leaves to the resolver.

/** In milliseconds: how long a reply waits for its pushes, and then at most for handing them over. */
export const PUSH_BUDGET = 150;

/** A wake-up of this kind names no item. */
export const PUSH_KIND = 'push';

export async function pushAll(services: LiveServices, news: readonly News[]): Promise<void> {
  await Promise.all([...byTopic(news)].map(([topic, pieces]) => push(services, topic, pieces)));
}

/** If the budget runs out, some followers may get a message twice. */
export async function pushOrHandOver(services: LiveServices, news: readonly News[]): Promise<void> {
  const { clock, wakeUps, log } = services;
  const done = new AbortController();
  void pushAll(services, news).then(() => done.abort());
  await clock.sleep(PUSH_BUDGET, done.signal);
  if (done.signal.aborted) return;
  const left = news.flatMap((piece) => {
    const sk = piece.kind === 'chat' ? `${PUSH_KIND}#${piece.number}` : PUSH_KIND;
    // An edit's news is the least missed, and the next one makes up for it.
    return piece.kind === 'match' || piece.kind === 'chat' ? { pk: piece.topic, sk, dueAt: clock.now() } : [];
  });
  const sent = wakeUps.send(left).catch((error: unknown) => log.error('A push was dropped', errorFields(error)));
  await Promise.race([sent, clock.sleep(PUSH_BUDGET)]);
}

export async function attendToPush({ sockets }: Needs<'sockets'>, { pk: topic, sk }: WakeUp): Promise<void> {
  const [, number] = sk.split('#');
  sockets?.publish(number === undefined ? { kind: 'match', topic } : { kind: 'chat', topic, number: Number(number) });
}
