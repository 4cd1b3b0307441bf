import type { Schemas } from 'turnseal/client';

const tag = document.querySelector<HTMLMetaElement>('meta[name="brand"]');

/** The operator's brand, if there is one. The page holds it, so that no other name shows while the app loads. */
export const brand: Schemas['Brand'] | undefined = tag ? JSON.parse(tag.content) : undefined;

export const appName = brand?.name ?? 'Turnseal';
