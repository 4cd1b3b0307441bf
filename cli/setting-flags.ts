import { InvalidArgumentError, Option, type OptionValues } from 'commander';
import { z } from 'zod';
import { listErrors, parseStrictly } from '../core/engine/parse.ts';
import { unwrapped } from '../functions/platform/known-fields.ts';
import { LIMIT_NAMES } from '../functions/platform/limits.ts';
import { APNS_ENDPOINTS, brandSchema, providerSchema, settingsSchema } from '../functions/platform/settings.ts';
import { jsonArgument } from './arguments.ts';

// The flags of `turnseal serve` that come from `settingsSchema`. `apns.keyId` is `--apns-key-id`, and so on.

const { oidc, limits, brand, appLinks, longPolling: _alwaysOn, ...regular } = settingsSchema.shape;

const generated = Object.entries(regular).flatMap(
  ([name, schema]): { group?: string; name: string; option: Option }[] => {
    const group = unwrapped(schema);
    if (!(group instanceof z.ZodObject)) return [{ name, option: optionFor(name, schema) }];
    return Object.entries(group.shape).map(([inner, field]) => ({
      group: name,
      name: inner,
      option: optionFor(`${name}-${inner}`, field),
    }));
  },
);

/** These settings would be awkward to type in the schema's shape, so their flags are defined explicitly. */
const shorthands = [
  new Option('--oidc <json>', `${oidc.description}; may be repeated`).argParser((json, earlier: unknown[] = []) => [
    ...earlier,
    ...parseOrThrow(z.array(providerSchema), [jsonArgument(json)].flat()),
  ]),
  new Option('--oidc-issuer <url>', 'the issuer of one such provider').argParser((url) =>
    parseOrThrow(providerSchema.shape.issuer, url),
  ),
  new Option('--oidc-audience <id...>', 'the client ids that its tokens may be made out to'),
  new Option('--no-rate-limit', `lift ${limits.description}, for load tests`),
  new Option('--limit <name=n>', 'change one of those limits; may be repeated').argParser(limit).conflicts('rateLimit'),
  new Option('--brand <name|json>', brand.description).argParser((text) =>
    parseOrThrow(brandSchema, text.trim().startsWith('{') ? jsonArgument(text.trim()) : { name: text }),
  ),
  new Option('--app-links <json>', appLinks.description).argParser((json) =>
    parseOrThrow(appLinks, jsonArgument(json)),
  ),
  new Option('--apns-sandbox', 'push to development builds of the app').conflicts('apnsEndpoint'),
];

export const settingOptions = [...generated.map(({ option }) => option), ...shorthands];

/** Builds the settings from parsed flags. A group, such as `apns`, is present if any of its flags was given. */
export function settingsIn(flags: OptionValues): Record<string, unknown> {
  const settings: Record<string, unknown> = {
    oidc: providersIn(flags),
    limits: flags.limit ?? flags.rateLimit,
    brand: flags.brand,
    appLinks: flags.appLinks,
  };
  for (const { group, name, option } of generated) {
    const value = flags[option.attributeName()];
    if (value === undefined) continue;
    settings[group ?? name] = group ? { ...Object(settings[group]), [name]: value } : value;
  }
  if (flags.apnsSandbox) settings.apns = { ...Object(settings.apns), endpoint: APNS_ENDPOINTS.sandbox };
  return settings;
}

function optionFor(name: string, schema: z.ZodType): Option {
  const flag = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const { description } = schema;
  const type = unwrapped(schema);
  if (type instanceof z.ZodBoolean) {
    return schema.parse(undefined)
      ? new Option(`--no-${flag}`, `do not ${description}`)
      : new Option(`--${flag}`, description);
  }
  const withArgument = (argument: string, read: (text: string, earlier: unknown) => unknown): Option =>
    new Option(`--${flag} <${argument}>`, description).argParser((text, earlier) =>
      parseOrThrow(schema, read(text, earlier)),
    );
  if (type instanceof z.ZodNumber) return withArgument('n', Number);
  if (type instanceof z.ZodURL) return withArgument('url', String);
  if (type instanceof z.ZodString || type instanceof z.ZodEnum) return withArgument('text', String);
  if (type instanceof z.ZodArray) return withArgument('text...', (text, earlier = []) => [earlier, text].flat());
  return withArgument('json', jsonArgument);
}

function parseOrThrow<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const { value, errors } = parseStrictly(schema, input);
  if (errors) throw new InvalidArgumentError(`${listErrors(errors)}.`);
  return value;
}

function providersIn({ oidcIssuer: issuer, oidcAudience: audience, oidc: others = [] }: OptionValues): unknown {
  if (!issuer !== !audience) throw new Error('Give --oidc-issuer and --oidc-audience together.');
  if (audience?.includes('')) throw new Error('--oidc-audience: Expected a client id, not empty text.');
  const all = issuer ? [{ issuer, audience }, ...others] : others;
  return all.length > 0 ? all : undefined;
}

function limit(text: string, earlier?: Record<string, number>): Record<string, number> {
  const [, given, most] = /^(\w+)=([1-9]\d{0,14})$/.exec(text) ?? [];
  const name = LIMIT_NAMES.find((known) => known === given);
  if (name) return { ...earlier, [name]: Number(most) };
  throw new InvalidArgumentError(`Expected NAME=N, with N from 1 and NAME one of ${LIMIT_NAMES.join(', ')}.`);
}
