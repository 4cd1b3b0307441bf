import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';
import { useSettling } from './taps.ts';

interface Question {
  title: string;
  body: ComponentChildren;
  answer(yes: boolean): void;
}

const question = signal<Question>();

/** Opens a dialog. Resolves to true if its body calls `done`, and to false if it is dismissed. */
export function ask(title: string, body: (done: () => void) => ComponentChildren): Promise<boolean> {
  dismiss();
  return new Promise((resolve) => {
    function answer(yes: boolean): void {
      if (question.value?.answer === answer) question.value = undefined;
      resolve(yes);
    }
    question.value = { title, body: body(() => answer(true)), answer };
  });
}

export function dismiss(): void {
  question.value?.answer(false);
}

export function confirm(title: string, consequence: string, action: string): Promise<boolean> {
  return ask(title, (done) => (
    <>
      <p>{consequence}</p>
      <Button class="primary" onPress={done}>
        {action}
      </Button>
    </>
  ));
}

export function Dialog(): VNode | undefined {
  const asked = question.value;
  return asked && <Modal key={asked} {...asked} />;
}

function Modal({ title, body, answer }: Question): VNode {
  const element = useSettling<HTMLDialogElement>();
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
