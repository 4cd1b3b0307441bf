import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Form } from '../../ui/form.tsx';
import { defaultValueOf, type JsonSchema } from '../../ui/json-schema.ts';
import { SchemaEditor } from '../../ui/schema-field.tsx';
import type { TableProps } from '../kit/board.ts';

type Props = Pick<TableProps, 'move' | 'typed' | 'choose' | 'onType'> & { schema: JsonSchema };

/**
 * A form built from the move's schema, for a game with too many moves to list. It holds no value of its own: it shows
 * what was typed, or else the move.
 */
export function MoveForm({ schema, move, typed, choose, onType }: Props): VNode {
  const fields = useRef<HTMLDivElement>(null);
  const form = (): HTMLFormElement | null | undefined => fields.current?.closest('form');
  const validate = (): boolean => form()?.reportValidity() ?? false;
  const value = typed ? typed.move : (move ?? defaultValueOf(schema));

  // An input keeps text that has no value, such as broken JSON. Clear that too when the edit is discarded.
  const [resets, setResets] = useState(0);
  useLayoutEffect(() => void (!typed && !form()?.checkValidity() && setResets(resets + 1)), [!typed]);

  return (
    <Form class="stack" action="Choose this move" onSubmit={async () => choose?.(value)}>
      <div key={resets} ref={fields} class="stack">
        <SchemaEditor
          label="Your move"
          schema={schema}
          value={value}
          onChange={(next) => onType?.({ move: next, validate })}
        />
      </div>
      <small class={typed && 'error'}>{typed || move === null ? 'Not sent yet.' : 'This is your chosen move.'}</small>
    </Form>
  );
}
