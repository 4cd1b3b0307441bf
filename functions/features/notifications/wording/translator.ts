import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Services } from '../../../platform/services.ts';
import { ENGLISH, type MessageId } from './english.ts';

/** An array becomes a list, in the language of the message. */
type Values = Record<string, string | number | string[]>;

/** The names of the plain arguments in a text, such as `{turn}`. */
type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${string}${' ' | '{'}${string}` ? never : Name) | NamesIn<Rest>
  : never;

type ValuesFor<Name extends string> = [Name] extends [never] ? [Values?] : [Values & Record<Name, Values[string]>];

/** Writes one mail, push or page for one reader. */
export interface Translator {
  /** The reader's own, which dates follow whatever the language of the words. */
  locale: string | undefined;
  say<Id extends MessageId>(id: Id, ...values: ValuesFor<NamesIn<(typeof ENGLISH)[Id]>>): string;
  /** Joins sentences into a paragraph. */
  join(sentences: string[]): string;
  /** The closest language to the reader's in which anything has been said so far. */
  language(): string;
}

/** Our English is British. It also stands in for a language that Intl does not know, in place of the host's own. */
export const OUR_LOCALE = 'en-GB';

function intlLocales(language: string): string[] {
  return language === 'en' ? [OUR_LOCALE] : [language, OUR_LOCALE];
}

export function compile(message: string | MessageFormatElement[], language: string): IntlMessageFormat {
  return new IntlMessageFormat(message, intlLocales(language), undefined, { ignoreTag: true });
}

/** By language and text, so it grows no larger than the catalogues. */
const compiled = new Map<string, IntlMessageFormat>();

function format(text: string, language: string, values: Values): string {
  const key = `${language} ${text}`;
  const message = compiled.get(key) ?? compile(text, language);
  compiled.set(key, message);
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    Array.isArray(value) ? new Intl.ListFormat(intlLocales(language)).format(value) : value,
  ]);
  return String(message.format(Object.fromEntries(plain)));
}

/** Each message is looked for in `de-AT`, then `de`, then the operator's `en`, and then ours. */
export function translatorFor({ messages = {} }: Pick<Services, 'messages'>, locale: string | undefined): Translator {
  const subtags = locale?.split('-') ?? [];
  const languages = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join('-'));
  const used = new Set<string>();

  function say(id: MessageId, values: Values = {}): string {
    const language = languages.find((each) => messages[each]?.[id]) ?? 'en';
    used.add(language);
    return format(messages[language]?.[id] ?? ENGLISH[id], language, values);
  }
  return {
    locale,
    say,
    join: ([opening = '', ...rest]) =>
      rest.reduce((first, second) => say('text.sentences', { first, second }), opening),
    language: () => languages.find((each) => used.has(each)) ?? 'en',
  };
}
