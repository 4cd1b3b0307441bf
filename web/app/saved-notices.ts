import { storedSignal } from './stored-signal.ts';

export interface SavedNotice {
  text: string;
  link?: { label: string; href: string };
}

/** Notices that the player must not miss. They show on every screen, and after a reload, until they are closed. */
export const savedNotices = storedSignal<SavedNotice[]>('notices', []);

const MAX_NOTICES = 5;

export function addNotice(notice: SavedNotice): void {
  savedNotices.value = [...savedNotices.value.filter(({ text }) => text !== notice.text), notice].slice(-MAX_NOTICES);
}

export function removeNotice(notice: SavedNotice): void {
  savedNotices.value = savedNotices.value.filter(({ text }) => text !== notice.text);
}
