import type { Message } from '../../functions/features/chat/messages.ts';
import { latelyDeletedIds, repeatDeletions } from '../../functions/hosts/local/scrub.ts';
import { isOver } from '../../functions/match/ballot/ballot.ts';
import { peekAt } from '../../functions/match/ballot/current-match.ts';
import { findMatch, matchIdOf, participantsOf } from '../../functions/match/record/match.ts';
import { deleteFiled } from '../../functions/match/record/past-matches.ts';
import { addPointer, pointerKey } from '../../functions/match/record/pointers.ts';
import { SECOND } from '../../functions/platform/clock.ts';
import { playerKey } from '../../functions/players/players.ts';
import { sizeOf } from '../../functions/store/size.ts';
import { type Condition, pagesOf, type Store, type StoredItem } from '../../functions/store/store.ts';
import { itemWriter } from './item-writer.ts';
import { matchAsItStands, mayBeInPlay } from './match-copy.ts';
import type { Place } from './place.ts';

const PAGE_SIZE = 100;

/** Copies a table that may be in use, and only reads it. It then mends, in the copy, what changed between two reads. */
export async function copyTable(source: Place, copy: Place, count: (items: number) => void): Promise<void> {
  const writer = itemWriter(copy.store, copy.table.dueShards, count);
  const seconds = source.clock.now() / SECOND;
  for await (const item of itemsOf(source.store)) {
    // DynamoDB takes days to delete an expired item, which may quote a player who has gone.
    const hasExpired = item.ttl !== undefined && item.ttl < seconds;
    if (!hasExpired) await writer.add(item, sizeOf(item));
  }
  await writer.flush();
  await restorePointers(copy);
  const deleted = await latelyDeletedIds(source);
  await repeatDeletions(copy, { store: copy.store }, deleted);
  if (deleted.size > 0) await eraseMessages(copy, deleted);
}

/** A scan gives the items of a partition one after another. */
async function* itemsOf(store: Store): AsyncGenerator<StoredItem> {
  let partition: string | undefined;
  let isCopied = false;
  for await (const page of pagesOf(store, { from: 'everything' })) {
    for (const item of page) {
      if (item.pk !== partition) {
        partition = item.pk;
        const match = mayBeInPlay(item) ? await matchAsItStands(store, partition) : undefined;
        isCopied = match !== undefined;
        if (match) yield* match;
      }
      if (!isCopied) yield item;
    }
  }
}

/** A player may have been read before they joined a match, or after the end of one that was read in play. */
async function restorePointers(copy: Place): Promise<void> {
  const isOpen: Condition = { anyOf: ['waiting', 'open', 'closed'].map((phase) => ['phase', '=', phase]) };
  for await (const page of copy.table.scan<StoredItem>([isOpen], PAGE_SIZE)) {
    for (const key of page) {
      const stored = await findMatch(copy, matchIdOf(key));
      const snapshot = stored && (await peekAt(copy, stored));
      if (!snapshot || (snapshot.ballot && isOver(snapshot.ballot))) continue;
      for (const playerId of participantsOf(snapshot.match)) {
        const pointer = pointerKey(playerId, snapshot.match);
        if ((await copy.table.get(pointer)) || !(await copy.table.get(playerKey(playerId)))) continue;
        await deleteFiled(copy, pointer);
        await addPointer(copy, playerId, snapshot.match);
      }
    }
  }
}

/** A chat may have been read before an erasure, and its author's pointers to it after that. */
async function eraseMessages({ store, table }: Place, authors: Set<string>): Promise<void> {
  for await (const page of pagesOf(store, { from: 'everything' })) {
    const theirs = page.filter(({ speech }) => authors.has(Object(speech).from));
    await Promise.all(theirs.map((message) => table.update<Message>(message, [['remove', 'speech']])));
  }
}
