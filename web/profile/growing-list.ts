import { useState } from 'preact/hooks';
import { collectPages, type Page, useLoad } from '../app/loaders.ts';

export interface GrowingList<Item> {
  items: Item[];
  isLoading: boolean;
  /** Why the latest page failed. `reload` tries that page again. */
  error?: string;
  reload(): void;
  /** True if the server left out items that it could not read. */
  isIncomplete: boolean;
  hasMore: boolean;
  more(): void;
}

/**
 * A list that reads each page once. `useList` starts again from the first page to stay fresh, which would cost too much
 * in a history of thousands. Key the component to start another list.
 */
export function useGrowingList<Item>(read: (cursor?: string) => Promise<Page<Item>>): GrowingList<Item> {
  const [earlier, setEarlier] = useState<Page<Item>[]>([]);
  const start = earlier.at(-1)?.nextCursor ?? undefined;
  const { data, error, reload } = useLoad(start ?? '', () =>
    collectPages(
      (cursor = start) => read(cursor),
      (items) => items.length > 0,
    ),
  );
  const pages = data ? [...earlier, data] : earlier;
  return {
    items: pages.flatMap(({ items }) => items),
    isLoading: !data && !error,
    error,
    reload,
    isIncomplete: pages.some(({ unreadable }) => unreadable),
    hasMore: Boolean(pages.at(-1)?.nextCursor),
    more: () => setEarlier(pages),
  };
}
