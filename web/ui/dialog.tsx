import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { useTapGuard } from './tap-guard.ts';

interface DialogRequest {
  title: string;
  body: ComponentChildren;
  answer(yes: boolean): void;
}

const currentDialog = signal<DialogRequest>();

/** Opens a dialog. Resolves to true if its body calls `done`, and to false if it is dismissed. */
export function openDialog(title: string, body: (done: () => void) => ComponentChildren): Promise<boolean> {
  dismissDialog();
  return new Promise((resolve) => {
    function answer(yes: boolean): void {
      if (currentDialog.value?.answer === answer) currentDialog.value = undefined;
      resolve(yes);
    }
    currentDialog.value = { title, body: body(() => answer(true)), answer };
  });
}

export function dismissDialog(): void {
  currentDialog.value?.answer(false);
}

export function confirm(title: string, consequence: string, action: string): Promise<boolean> {
  return openDialog(title, (done) => (
    <>
      <p>{consequence}</p>
      <Button class="primary" onPress={done}>
        {action}
      </Button>
    </>
  ));
}

export function Dialog(): VNode | undefined {
  const request = currentDialog.value;
  return request && <Modal key={request} {...request} />;
}

function Modal({ title, body, answer }: DialogRequest): VNode {
  const element = useTapGuard<HTMLDialogElement>();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector('input')?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} class="panel" aria-labelledby="question" onClose={() => answer(false)}>
      <header class="spread">
        <h2 id="question">{title}</h2>
        <Button class="quiet" label="Close" onPress={() => answer(false)}>
          <Icon name="cross" />
        </Button>
      </header>
      {body}
    </dialog>
  );
}
