import { signal } from '@preact/signals';

export const toastMessage = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  toastMessage.value = text;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      toastMessage.value = '';
    },
    4000 + 50 * text.length,
  );
}
