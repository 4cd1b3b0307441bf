import { storedSignal } from './stored-signal.ts';

export interface Told {
  text: string;
  link?: { label: string; href: string };
}

/** What must not be missed. It shows on every screen, and after a reload, until it is closed. */
export const lasting = storedSignal<Told[]>('notices', []);

const MOST = 5;

export function tell(told: Told): void {
  lasting.value = [...lasting.value.filter(({ text }) => text !== told.text), told].slice(-MOST);
}

export function forget(told: Told): void {
  lasting.value = lasting.value.filter(({ text }) => text !== told.text);
}
