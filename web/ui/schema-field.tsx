import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { humanize } from '../app/format.ts';
import { Button } from './button.tsx';
import { Field } from './form.tsx';
import { Icon } from './icon.tsx';
import { defaultValueOf, isOfVariant, type JsonSchema, tagOf, variantsOf } from './json-schema.ts';

interface Props {
  label: string;
  schema: JsonSchema;
  value: unknown;
  onChange(value: unknown): void;
}

interface SchemaFieldProps {
  name: string;
  label: string;
  schema: JsonSchema;
  initial?: unknown;
}

/** An editor for any value that a JSON Schema describes. It submits the value as JSON, in the field `name`. */
export function SchemaField({ name, label, schema, initial }: SchemaFieldProps): VNode {
  const [value, setValue] = useState(() => initial ?? defaultValueOf(schema));
  return (
    <>
      <Editor label={label} schema={schema} value={value} onChange={setValue} />
      <input type="hidden" name={name} value={JSON.stringify(value)} />
    </>
  );
}

function Editor(props: Props): VNode | undefined {
  const { label, schema, value, onChange } = props;
  const caption = { label, hint: schema.description };
  if ('const' in schema || schema.type === 'null') return undefined;
  if (variantsOf(schema)) return <Variant {...props} />;
  if (schema.properties) return <Fields {...props} />;
  if (schema.items && !schema.prefixItems) return <List {...props} />;
  const choices = schema.enum ?? (schema.type === 'boolean' ? [false, true] : undefined);
  if (choices) {
    const fieldLabel = choices.map((choice) =>
      typeof choice === 'boolean' ? (choice ? 'Yes' : 'No') : humanize(String(choice)),
    );
    return (
      <Choice
        {...caption}
        labels={fieldLabel}
        chosen={choices.indexOf(value)}
        onChange={(index) => onChange(choices[index])}
      />
    );
  }
  if (schema.type === 'string') {
    return (
      <Field {...caption}>
        <input value={String(value ?? '')} onInput={(event) => onChange(event.currentTarget.value)} />
      </Field>
    );
  }
  return <NumberOrJsonInput {...props} />;
}

interface ChoiceProps {
  label: string;
  hint?: string;
  labels: string[];
  chosen: number;
  onChange(index: number): void;
}

function Choice({ labels, chosen, onChange, ...caption }: ChoiceProps): VNode {
  return (
    <Field {...caption}>
      <select value={chosen} onChange={(event) => onChange(event.currentTarget.selectedIndex)}>
        {labels.map((text, index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** An input for a number, or for raw JSON where no other control fits. Invalid text blocks submission. */
function NumberOrJsonInput({ label, schema, value, onChange }: Props): VNode {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  const isNumber = schema.type === 'integer' || schema.type === 'number';
  const range = { min: schema.minimum, max: schema.maximum, step: schema.type === 'integer' ? 1 : 'any' };
  function parse(input: HTMLInputElement): void {
    let parsed = value;
    try {
      parsed = isNumber ? Number(input.value) : JSON.parse(input.value);
      input.setCustomValidity('');
    } catch {
      input.setCustomValidity('Expected JSON.');
    }
    setTyped({ text: input.value, value: parsed });
    onChange(parsed);
  }
  const text = typed && typed.value === value ? typed.text : JSON.stringify(value);
  const inputProps = {
    required: true,
    value: text,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => parse(currentTarget),
  };
  return (
    <Field label={isNumber ? label : `${label}, as JSON`} hint={schema.description}>
      {isNumber ? <input type="number" {...range} {...inputProps} /> : <input {...inputProps} />}
    </Field>
  );
}

function Variant(props: Props): VNode {
  const { label, schema, value, onChange } = props;
  const variants = variantsOf(schema) ?? [];
  const chosen = Math.max(
    0,
    variants.findIndex((variant) => isOfVariant(variant, value)),
  );
  return (
    <>
      <Choice
        label={`${label}: kind`}
        labels={variants.map((variant) => humanize(tagOf(variant)))}
        chosen={chosen}
        onChange={(index) => onChange(defaultValueOf(variants[index] ?? {}))}
      />
      <Editor {...props} key={chosen} schema={variants[chosen] ?? {}} />
    </>
  );
}

function Fields({ label, schema, value, onChange }: Props): VNode {
  const fields: Record<string, unknown> = Object(value);
  return (
    <fieldset class="row">
      <legend>{label}</legend>
      {Object.entries(schema.properties ?? {}).map(([key, part]) => {
        const set = (field: unknown): void => onChange({ ...fields, [key]: field });
        const fieldLabel = humanize(key);
        if (fields[key] === undefined) {
          return (
            <Button key={key} class="small" onPress={() => set(defaultValueOf(part))}>
              Add {fieldLabel.toLowerCase()}
            </Button>
          );
        }
        const isOptional = !schema.required?.includes(key) && part.default === undefined;
        return [
          <Editor key={key} label={fieldLabel} schema={part} value={fields[key]} onChange={set} />,
          isOptional && <RemoveButton key={`${key} removal`} of={fieldLabel} onPress={() => set(undefined)} />,
        ];
      })}
    </fieldset>
  );
}

function List({ label, schema, value, onChange }: Props): VNode {
  const { items: item = {}, minItems = 0, maxItems = Infinity } = schema;
  const list: unknown[] = Array.isArray(value) ? value : [];
  return (
    <fieldset class="stack">
      <legend>{label}</legend>
      {schema.description && <small>{schema.description}</small>}
      {list.map((entry, index) => (
        <div key={index} class="row">
          <Editor
            label={`${label} ${index + 1}`}
            schema={item}
            value={entry}
            onChange={(next) => onChange(list.with(index, next))}
          />
          {list.length > minItems && (
            <RemoveButton of={`${label} ${index + 1}`} onPress={() => onChange(list.toSpliced(index, 1))} />
          )}
        </div>
      ))}
      {list.length < maxItems && (
        <Button class="small" onPress={() => onChange([...list, defaultValueOf(item, list.length)])}>
          Add to {label.toLowerCase()}
        </Button>
      )}
    </fieldset>
  );
}

function RemoveButton({ of, onPress }: { of: string; onPress(): void }): VNode {
  return (
    <Button class="quiet small" label={`Remove ${of.toLowerCase()}`} onPress={onPress}>
      <Icon name="cross" />
    </Button>
  );
}
