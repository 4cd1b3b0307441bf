import { type ComponentChildren, type ComponentProps, createContext, type VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { TurnsealError } from 'turnseal/client';
import { reportFailure } from '../app/failures.ts';

interface FormProps {
  /** The label of the submit button. */
  action: string;
  onSubmit(field: (name: string) => string): Promise<unknown>;
  /** Empties the form after a success. */
  clears?: boolean;
  class?: string;
  children: ComponentChildren;
}

interface FormError {
  text: string;
  /** The control with the invalid value, if the form has it. */
  control?: HTMLElement;
}

const FormErrorContext = createContext<FormError | undefined>(undefined);

/** Shows a validation error beside the control whose `name` is the error's path, and other errors below the form. */
export function Form({ action, onSubmit, clears, class: kind = 'inline', children }: FormProps): VNode {
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: FormError }>({});
  async function submit(form: HTMLFormElement): Promise<void> {
    const fields = new FormData(form);
    setState({ busy: true });
    try {
      await onSubmit((name) => String(fields.get(name) ?? '').trim());
      if (clears) clearSent(form, fields);
      setState({});
    } catch (failure) {
      const control = controlAtFault(form, failure);
      control?.closest('details')?.setAttribute('open', '');
      control?.focus();
      setState({ error: { text: reportFailure(failure), control } });
    }
  }
  return (
    <form
      class={kind}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) void submit(event.currentTarget);
      }}
    >
      <FormErrorContext value={error}>{children}</FormErrorContext>
      <button type="submit" class="button primary" aria-disabled={busy}>
        {action}
      </button>
      {error && !error.control && (
        <p class="error" role="alert">
          {error.text}
        </p>
      )}
    </form>
  );
}

/** Removes the submitted text from each input, and keeps anything typed since. */
function clearSent(form: HTMLFormElement, sent: FormData): void {
  for (const input of form.querySelectorAll('input')) {
    const text = String(sent.get(input.name));
    if (input.value.startsWith(text)) input.value = input.value.slice(text.length).trimStart();
    input.dispatchEvent(new Event('input'));
  }
}

function controlAtFault(form: HTMLFormElement, failure: unknown): HTMLElement | undefined {
  const path = failure instanceof TurnsealError ? failure.errors[0]?.path : undefined;
  // An inline form has no room beside its one field, so its errors always go below it.
  const control = path && !form.matches('.inline') && form.elements.namedItem(path);
  return control instanceof HTMLElement && control.closest('.field') ? control : undefined;
}

interface Caption {
  label: string;
  hint?: string;
}

function Field({ label, hint, children }: Caption & { children: ComponentChildren }): VNode {
  const field = useRef<HTMLLabelElement>(null);
  const error = useContext(FormErrorContext);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label ref={field} class="field">
      <span>{label}</span>
      {children}
      {error?.control && field.current?.contains(error.control) && (
        <small class="error" role="alert">
          {error.text}
        </small>
      )}
      {hint && <small>{hint}</small>}
    </label>
  );
}

/** Keeps a phone from correcting a handle or a code. */
export const VERBATIM = { autocomplete: 'off', autocapitalize: 'none', autocorrect: 'off', spellcheck: false } as const;

export function Input({ label, hint, ...attributes }: Caption & ComponentProps<'input'>): VNode {
  return (
    <Field label={label} hint={hint}>
      <input {...attributes} />
    </Field>
  );
}

type CheckboxProps = Caption &
  Pick<ComponentProps<'input'>, 'name' | 'checked' | 'indeterminate' | 'defaultChecked' | 'onChange'>;

export function Checkbox({ label, hint, ...attributes }: CheckboxProps): VNode {
  return (
    <label class="check">
      <input {...attributes} type="checkbox" />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

interface SelectProps<Value> extends Caption {
  name?: string;
  /** Pairs of a value and its label. */
  choices: (readonly [Value, string])[];
  /** Give `value` if the caller holds the choice. Otherwise the control holds it, and starts at `initial`. */
  value?: Value;
  initial?: Value;
  onChange?(value: Value): void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): VNode {
  const { label, hint, name, choices, value, initial = choices[0]?.[0], onChange } = props;
  const [chosen, setChosen] = useState(initial);
  function change(index: number): void {
    const next = choices[index]?.[0];
    setChosen(next);
    if (next !== undefined) onChange?.(next);
  }
  return (
    <Field label={label} hint={hint}>
      <select name={name} value={value ?? chosen} onChange={(event) => change(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
