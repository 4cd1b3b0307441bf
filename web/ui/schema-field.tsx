import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { humanize } from '../app/format.ts';
import { Button } from './button.tsx';
import { Input, Select } from './form.tsx';
import { Icon } from './icon.tsx';
import { defaultValueOf, isOfVariant, type JsonSchema, rangeOf, tagOf, variantsOf } from './json-schema.ts';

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

/** A `SchemaEditor` that holds its own value, and submits it as JSON in the field `name`. */
export function SchemaField({ name, label, schema, initial }: SchemaFieldProps): VNode {
  const [value, setValue] = useState(() => initial ?? defaultValueOf(schema));
  return (
    <>
      <SchemaEditor label={label} schema={schema} value={value} onChange={setValue} />
      <input type="hidden" name={name} value={JSON.stringify(value)} />
    </>
  );
}

/** An editor for any value that a JSON Schema describes. */
export function SchemaEditor(props: Props): VNode | undefined {
  const { label, schema, value, onChange } = props;
  const caption = { label, hint: schema.description };
  if ('const' in schema || schema.type === 'null') return undefined;
  if (variantsOf(schema)) return <Variant {...props} />;
  if (schema.properties) return <Fields {...props} />;
  if (schema.items && !schema.prefixItems) return <List {...props} />;
  const choices = schema.enum ?? (schema.type === 'boolean' ? [false, true] : undefined);
  if (choices) {
    return (
      <Select
        {...caption}
        choices={choices.map((choice, index) => [index, schema.enumLabels?.[index] ?? choiceLabel(choice)])}
        value={choices.indexOf(value)}
        onChange={(index) => onChange(choices[index])}
      />
    );
  }
  if (schema.type === 'string') {
    return <Input {...caption} value={String(value ?? '')} onInput={(event) => onChange(event.currentTarget.value)} />;
  }
  return <NumberOrJsonInput {...props} />;
}

function choiceLabel(choice: unknown): string {
  return typeof choice === 'boolean' ? (choice ? 'Yes' : 'No') : humanize(String(choice));
}

/** An input for a number, or for raw JSON where no other control fits. Invalid text blocks submission. */
function NumberOrJsonInput({ label, schema, value, onChange }: Props): VNode {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  const isNumber = schema.type === 'integer' || schema.type === 'number';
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
    hint: schema.description,
    required: true,
    value: text,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => parse(currentTarget),
  };
  if (isNumber) return <Input label={label} type="number" {...rangeOf(schema)} {...inputProps} />;
  return <Input label={`${label}, as JSON`} {...inputProps} />;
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
      <Select
        label={`${label}: kind`}
        hint={variants[chosen]?.properties && variants[chosen].description}
        choices={variants.map((variant, index) => [index, humanize(tagOf(variant))])}
        value={chosen}
        onChange={(index) => onChange(defaultValueOf(variants[index] ?? {}))}
      />
      <SchemaEditor {...props} key={chosen} schema={variants[chosen] ?? {}} />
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
          <SchemaEditor key={key} label={fieldLabel} schema={part} value={fields[key]} onChange={set} />,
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
          <SchemaEditor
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
