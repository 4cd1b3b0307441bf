import { SECOND } from '../../platform/clock.ts';
import { collect } from '../../platform/collect.ts';
import type { Subscription, Subscriptions } from '../../platform/sockets.ts';
import type { Table } from '../../platform/table.ts';
import type { Item, Key } from '../../store/store.ts';

/** For a host whose processes share only the table. Each subscription is stored twice: by topic and by socket. */
export function subscriptionsIn(table: Table): Subscriptions {
  const followerKey = (topic: string, socketId = ''): Key => ({ pk: `followers#${topic}`, sk: `follower#${socketId}` });
  const followingKey = (socketId: string, topic = ''): Key => ({ pk: `socket#${socketId}`, sk: `following#${topic}` });
  const under = <Stored>({ pk, sk }: Key): Promise<Stored[]> => collect(table.items<Item & Stored>(pk, sk));

  // The by-socket item is written first and deleted last, since cleanup needs it to find the by-topic item.
  return {
    async add(subscription) {
      const { socketId, topic, until } = subscription;
      const ttl = Math.ceil(until / SECOND);
      await table.put({ ...followingKey(socketId, topic), topic, ttl }, []);
      await table.put({ ...subscription, ...followerKey(topic, socketId), ttl }, []);
    },
    async remove(socketId, topic) {
      await table.delete(followerKey(topic, socketId));
      await table.delete(followingKey(socketId, topic));
    },
    to: (topic) => under<Subscription>(followerKey(topic)),
    topicsOf: async (socketId) => (await under<{ topic: string }>(followingKey(socketId))).map(({ topic }) => topic),
  };
}
