import type { VNode } from 'preact';
import { useStore } from '../app/store.ts';
import { message } from '../app/toast.ts';

export function Toast(): VNode {
  const text = useStore(message);
  return (
    <div class="toast" role="status">
      {text && <p>{text}</p>}
    </div>
  );
}
