import { isolate } from '../app/format.ts';
import { collectPages, useLoad } from '../app/loaders.ts';
import { client, myPlayerId } from '../app/session.ts';
import { confirm } from '../ui/dialog.tsx';

interface Block {
  isBlocked: boolean;
  /** Blocks or unblocks. Undefined while the viewer's blocks load. */
  toggle?(): Promise<void>;
}

export function useBlock({ id, name }: { id: string; name: string }): Block {
  const viewerId = myPlayerId.value;
  const blocked = useLoad(`${viewerId} ${id}`, async () => viewerId !== undefined && readIsBlocked(id));
  const isBlocked = blocked.data === true;
  async function toggle(): Promise<void> {
    const params = { path: { playerId: id } };
    const consequence =
      'Their messages are hidden from you, and they cannot challenge you or join your lobbies. They are not told.';
    if (isBlocked) await client.delete('/v1/me/blocks/{playerId}', { params });
    else if (await confirm(`Block ${isolate(name)}?`, consequence, 'Block them'))
      await client.put('/v1/me/blocks/{playerId}', { params });
    else return;
    blocked.reload();
  }
  // Blocking twice changes nothing, so it is offered even if the list could not be read.
  return { isBlocked, toggle: blocked.data !== undefined || blocked.error ? toggle : undefined };
}

async function readIsBlocked(id: string): Promise<boolean> {
  const { items } = await collectPages((cursor) =>
    client.get('/v1/me/blocks', { params: { query: { cursor, limit: 200 } } }),
  );
  return items.some(({ playerId }) => playerId === id);
}
