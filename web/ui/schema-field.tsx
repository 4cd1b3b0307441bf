import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { humanize } from '../app/words.ts';
import { Button } from './button.tsx';
import { Field } from './form.tsx';
import { Icon } from './icon.tsx';
import type { Shape } from './shape.ts';
import { blankOf, isOfVariant, tagOf, variantsOf } from './shape.ts';

interface Props {
  label: string;
  shape: Shape;
  value: unknown;
  onChange(value: unknown): void;
}

/** Edits any value that a JSON Schema describes. Its form gets the value as JSON, under `name`. */
export function SchemaField({
  name,
  label,
  schema,
  initial,
}: {
  name: string;
  label: string;
  schema: Shape;
  initial?: unknown;
}): VNode {
  const [value, setValue] = useState(() => initial ?? blankOf(schema));
  return (
    <>
      <Editor label={label} shape={schema} value={value} onChange={setValue} />
      <input type="hidden" name={name} value={JSON.stringify(value)} />
    </>
  );
}

function Editor(props: Props): VNode | undefined {
  const { label, shape, value, onChange } = props;
  const caption = { label, hint: shape.description };
  if ('const' in shape || shape.type === 'null') return undefined;
  if (variantsOf(shape)) return <Variant {...props} />;
  if (shape.properties) return <Fields {...props} />;
  if (shape.items && !shape.prefixItems) return <List {...props} />;
  const choices = shape.enum ?? (shape.type === 'boolean' ? [false, true] : undefined);
  if (choices) {
    const words = choices.map((choice) =>
      typeof choice === 'boolean' ? (choice ? 'Yes' : 'No') : humanize(String(choice)),
    );
    return (
      <Choice
        {...caption}
        words={words}
        chosen={choices.indexOf(value)}
        onChange={(index) => onChange(choices[index])}
      />
    );
  }
  if (shape.type === 'string') {
    return (
      <Field {...caption}>
        <input value={String(value ?? '')} onInput={(event) => onChange(event.currentTarget.value)} />
      </Field>
    );
  }
  return <Typed {...props} />;
}

function Choice({
  words,
  chosen,
  onChange,
  ...caption
}: {
  label: string;
  hint?: string;
  words: string[];
  chosen: number;
  onChange(index: number): void;
}): VNode {
  return (
    <Field {...caption}>
      <select value={chosen} onChange={(event) => onChange(event.currentTarget.selectedIndex)}>
        {words.map((word, index) => (
          <option key={index} value={index}>
            {word}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A number, or JSON for what has no control of its own. What is half typed stays, and keeps the form from being sent. */
function Typed({ label, shape, value, onChange }: Props): VNode {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  const isNumber = shape.type === 'integer' || shape.type === 'number';
  const range = { min: shape.minimum, max: shape.maximum, step: shape.type === 'integer' ? 1 : 'any' };
  function take(input: HTMLInputElement): void {
    let read = value;
    try {
      read = isNumber ? Number(input.value) : JSON.parse(input.value);
      input.setCustomValidity('');
    } catch {
      input.setCustomValidity('Expected JSON.');
    }
    setTyped({ text: input.value, value: read });
    onChange(read);
  }
  const text = typed && typed.value === value ? typed.text : JSON.stringify(value);
  const typing = {
    required: true,
    value: text,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => take(currentTarget),
  };
  return (
    <Field label={isNumber ? label : `${label}, as JSON`} hint={shape.description}>
      {isNumber ? <input type="number" {...range} {...typing} /> : <input {...typing} />}
    </Field>
  );
}

function Variant(props: Props): VNode {
  const { label, shape, value, onChange } = props;
  const variants = variantsOf(shape) ?? [];
  const chosen = Math.max(
    0,
    variants.findIndex((variant) => isOfVariant(variant, value)),
  );
  return (
    <>
      <Choice
        label={`${label}: kind`}
        words={variants.map((variant) => humanize(tagOf(variant)))}
        chosen={chosen}
        onChange={(index) => onChange(blankOf(variants[index] ?? {}))}
      />
      <Editor {...props} key={chosen} shape={variants[chosen] ?? {}} />
    </>
  );
}

function Fields({ label, shape, value, onChange }: Props): VNode {
  const fields: Record<string, unknown> = Object(value);
  return (
    <fieldset class="row">
      <legend>{label}</legend>
      {Object.entries(shape.properties ?? {}).map(([key, part]) => {
        const set = (field: unknown): void => onChange({ ...fields, [key]: field });
        const words = humanize(key);
        if (fields[key] === undefined) {
          return (
            <Button key={key} class="small" onPress={() => set(blankOf(part))}>
              Add {words.toLowerCase()}
            </Button>
          );
        }
        const isOptional = !shape.required?.includes(key) && part.default === undefined;
        return [
          <Editor key={key} label={words} shape={part} value={fields[key]} onChange={set} />,
          isOptional && <Removal key={`${key} removal`} of={words} onPress={() => set(undefined)} />,
        ];
      })}
    </fieldset>
  );
}

function List({ label, shape, value, onChange }: Props): VNode {
  const { items: item = {}, minItems = 0, maxItems = Infinity } = shape;
  const list: unknown[] = Array.isArray(value) ? value : [];
  return (
    <fieldset class="stack">
      <legend>{label}</legend>
      {shape.description && <small>{shape.description}</small>}
      {list.map((entry, index) => (
        <div key={index} class="row">
          <Editor
            label={`${label} ${index + 1}`}
            shape={item}
            value={entry}
            onChange={(next) => onChange(list.with(index, next))}
          />
          {list.length > minItems && (
            <Removal of={`${label} ${index + 1}`} onPress={() => onChange(list.toSpliced(index, 1))} />
          )}
        </div>
      ))}
      {list.length < maxItems && (
        <Button class="small" onPress={() => onChange([...list, blankOf(item, list.length)])}>
          Add to {label.toLowerCase()}
        </Button>
      )}
    </fieldset>
  );
}

function Removal({ of, onPress }: { of: string; onPress(): void }): VNode {
  return (
    <Button class="quiet small" label={`Remove ${of.toLowerCase()}`} onPress={onPress}>
      <Icon name="cross" />
    </Button>
  );
}
