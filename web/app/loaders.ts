import { useEffect, useState } from 'preact/hooks';
import { isConnectionLost } from './connection.ts';
import { reportFailure } from './failures.ts';

export interface Loaded<Data> {
  data?: Data;
  error?: string;
  reload(): void;
}

/**
 * Calls `load` on mount and when `key` changes. With `refreshSeconds`, it also polls while the tab is visible. A failed
 * load is retried when the connection returns.
 */
export function useLoad<Data>(key: string, load: () => Promise<Data>, refreshSeconds?: number): Loaded<Data> {
  const [result, setResult] = useState<{ key: string; data?: Data; error?: string }>();
  const [reloadCount, setReloadCount] = useState(0);
  const reload = (): void => setReloadCount((count) => count + 1);

  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setInterval> | undefined;
    const refresh = (): unknown => refreshSeconds && !document.hidden && reload();
    load()
      .then((data) => isCurrent && setResult({ key, data }))
      .catch(
        (error) =>
          isCurrent && setResult((old) => ({ ...(old?.key === key && old), key, error: reportFailure(error) })),
      )
      .finally(() => {
        if (isCurrent && refreshSeconds) timer = setInterval(refresh, refreshSeconds * 1000);
      });
    document.addEventListener('visibilitychange', refresh);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [key, reloadCount, refreshSeconds]);

  useEffect(() => void (!isConnectionLost.value && result?.error && reload()), [isConnectionLost.value]);

  return { ...(result?.key === key && result), reload };
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
  /** The ids of matches that the server could not read, and left out. */
  unreadable?: string[];
}

/** Follows the cursor until the list ends or `isEnough` accepts the items so far. A page may be short. */
export async function collectPages<Item>(
  read: (cursor?: string) => Promise<Page<Item>>,
  isEnough?: (items: Item[]) => boolean,
): Promise<Page<Item>> {
  let page = await read();
  while (page.nextCursor && !isEnough?.(page.items)) {
    const next = await read(page.nextCursor);
    page = {
      items: [...page.items, ...next.items],
      nextCursor: next.nextCursor,
      unreadable: next.unreadable ?? page.unreadable,
    };
  }
  return page;
}

export interface LoadedList<Item> extends Loaded<Page<Item>> {
  /** Loads the next page. Undefined at the end of the list. */
  more?(): void;
}

export function useList<Item>(
  key: string,
  read: (cursor?: string) => Promise<Page<Item>>,
  refreshSeconds?: number,
): LoadedList<Item> {
  const [minItems, setMinItems] = useState(1);
  const loaded = useLoad(key, () => collectPages(read, (items) => items.length >= minItems), refreshSeconds);
  function more(): void {
    setMinItems((loaded.data?.items.length ?? 0) + 1);
    loaded.reload();
  }
  return { ...loaded, more: loaded.data?.nextCursor ? more : undefined };
}
