import type { ComponentChildren } from 'preact';
import { toast } from '../../app/toast.ts';
import { openDialog } from '../../ui/dialog.tsx';
import { Form, Input } from '../../ui/form.tsx';
import { handleError } from '../common/errors.ts';
import { Warning } from '../common/layout.tsx';
import { changeCount } from '../common/records.ts';

interface Question<Result> {
  title: string;
  /** What will happen. */
  consequence: ComponentChildren;
  /** It cannot be undone. */
  isFinal?: boolean;
  /** Controls to show above the why. */
  fields?: ComponentChildren;
  /** The label of the button. */
  action: string;
  perform(why: string, field: (name: string) => string): Promise<Result>;
  /** Called after the dialog has closed, even if it was closed while the request was on its way. */
  onDone(result: Result): void;
}

/** Does nothing until the operator has said why, and confirmed. A failure is shown in the dialog. */
export function askWhy<Result>(question: Question<Result>): void {
  const { title, consequence, isFinal, fields, action, perform, onDone } = question;
  let isOpen = true;
  function rethrow(error: unknown): never {
    // The form shows an error, but nobody would see it in a dialog that has been closed.
    if (!isOpen) toast(handleError(error));
    throw error;
  }
  const dialog = openDialog(title, (close) => {
    async function submit(field: (name: string) => string): Promise<void> {
      const result = await perform(field('why'), field).catch(rethrow);
      close();
      onDone(result);
    }
    return (
      <Form class="stack" action={action} onSubmit={submit}>
        {consequence}
        {isFinal && <Warning isGrave>This cannot be undone.</Warning>}
        {fields}
        <Input
          label="Why"
          hint="For the audit log. No player sees it."
          name="why"
          required
          pattern=".*\S.*"
          maxLength={500}
          autocomplete="off"
        />
      </Form>
    );
  });
  void dialog.then(() => {
    isOpen = false;
  });
}

/** Asks before a change. The page is read again even after a failure, which may have come halfway. */
export function askToChange<Result>(question: Question<Result>): void {
  askWhy({ ...question, perform: (why, field) => question.perform(why, field).finally(() => changeCount.value++) });
}

export function announce(text: string): () => void {
  return () => toast(text);
}
