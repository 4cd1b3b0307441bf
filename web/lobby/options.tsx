import type { VNode } from 'preact';
import type { Game } from '../app/deployment.ts';
import { humanize } from '../app/format.ts';
import { isSameJson } from '../app/same-json.ts';
import { Input, Select } from '../ui/form.tsx';
import { type JsonSchema, rangeOf } from '../ui/json-schema.ts';

/** The game's options that fit in one control. Others, such as a deck, can only be set through the API. */
function simpleOptions(game: Game): [string, JsonSchema][] {
  const all: [string, JsonSchema][] = Object.entries(game.schemas.options.properties ?? {});
  return all.filter(
    ([, option]) => option.enum || ['integer', 'number', 'boolean', 'string'].includes(option.type ?? ''),
  );
}

export function OptionFields({ game }: { game: Game }): VNode {
  return (
    <div class="fields">
      {simpleOptions(game).map(([key, option]) => (
        <OptionField key={key} name={key} option={option} />
      ))}
    </div>
  );
}

function labelOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (typeof value === 'string') return humanize(value);
  return typeof value === 'number' ? String(value) : 'Special';
}

function OptionField({ name, option }: { name: string; option: JsonSchema }): VNode {
  const defaultLabel = option.default === undefined ? 'Automatic' : labelOf(option.default);
  const field = { name: `options.${name}`, label: humanize(name), hint: option.description };
  const others = (option.type === 'boolean' ? [true, false] : option.enum)?.filter((value) => value !== option.default);
  if (others) {
    const choices = others.map((value) => [JSON.stringify(value), labelOf(value)] as const);
    return <Select {...field} choices={[['', defaultLabel], ...choices]} />;
  }
  if (option.type === 'string') return <Input {...field} placeholder={defaultLabel} />;
  return <Input {...field} type="number" placeholder={defaultLabel} {...rangeOf(option)} />;
}

/** Reads the options that the player changed from their defaults. */
export function readOptions(game: Game, field: (name: string) => string): Record<string, unknown> {
  const chosen = simpleOptions(game).flatMap(([key, option]) => {
    const text = field(`options.${key}`);
    if (text === '') return [];
    if (option.enum || option.type === 'boolean') return [[key, JSON.parse(text)]];
    return [[key, option.type === 'string' ? text : Number(text)]];
  });
  return Object.fromEntries(chosen);
}

export function withoutDefaults(game: Game, options: unknown): Record<string, unknown> {
  const schemas: Record<string, JsonSchema | undefined> = Object(game.schemas.options.properties);
  const changed = Object.entries(Object(options)).filter(([key, value]) => !isSameJson(value, schemas[key]?.default));
  return Object.fromEntries(changed);
}

/** "Start pips: 5, Fog: On". Undefined for the game's defaults. */
export function describeOptions(game: Game, options: unknown): string | undefined {
  const changed = Object.entries(withoutDefaults(game, options));
  return changed.map(([key, value]) => `${humanize(key)}: ${labelOf(value)}`).join(', ') || undefined;
}
