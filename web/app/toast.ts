import { signal } from '@preact/signals';

export const message = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      message.value = '';
    },
    4000 + 50 * text.length,
  );
}
