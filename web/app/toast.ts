import { Store } from './store.ts';

export const message = new Store('');
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(''), 4000 + 50 * text.length);
}
