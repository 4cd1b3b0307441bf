import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Schemas } from 'turnseal/client';
import { type Loaded, useLoad } from '../../app/loaders.ts';
import { client } from './session.ts';

/** Only for what writes no audit entry when it is read. */
export const REFRESH_SECONDS = 30;

/** How many changes this tab has asked for. Key a list by it, so that it starts again after each. */
export const changeCount = signal(0);

/** `useLoad`, which also reads again after each change, and keeps showing the old data meanwhile. */
export function useRecord<Data>(key: string, load: () => Promise<Data>, refreshSeconds?: number): Loaded<Data> {
  const loaded = useLoad(key, load, refreshSeconds);
  useEffect(() => {
    const atFirst = changeCount.peek();
    return changeCount.subscribe((count) => count !== atFirst && loaded.reload());
  }, []);
  return loaded;
}

/** The parameters of a route whose path has an id. */
export function withId(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

export function inspectMatch(id: string): Promise<Schemas['Inspection']> {
  return client.get('/v1/service/matches/{id}/inspection', withId(id));
}
