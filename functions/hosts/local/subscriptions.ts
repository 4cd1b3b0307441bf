import type { Subscription, Subscriptions } from '../../platform/sockets.ts';

/** For a single-process host. Its sockets close when it exits, so subscriptions need no storage. */
export function subscriptionsInMemory(): Subscriptions {
  const byTopic = new Map<string, Map<string, Subscription>>();
  const bySocket = new Map<string, Set<string>>();
  return {
    async add(subscription) {
      const { socketId, topic } = subscription;
      byTopic.set(topic, (byTopic.get(topic) ?? new Map()).set(socketId, subscription));
      bySocket.set(socketId, (bySocket.get(socketId) ?? new Set<string>()).add(topic));
    },
    async remove(socketId, topic) {
      byTopic.get(topic)?.delete(socketId);
      bySocket.get(socketId)?.delete(topic);
      if (byTopic.get(topic)?.size === 0) byTopic.delete(topic);
      if (bySocket.get(socketId)?.size === 0) bySocket.delete(socketId);
    },
    to: async (topic) => [...(byTopic.get(topic)?.values() ?? [])],
    topicsOf: async (socketId) => [...(bySocket.get(socketId) ?? [])],
  };
}
