import {
  isArgumentElement,
  isLiteralElement,
  isNumberElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { closest } from 'fastest-levenshtein';
import { messageOf } from '../../../platform/log.ts';
import { showsSomething } from '../../../platform/text.ts';
import { canonicalLocale, EXPECTED_LOCALE } from '../../../players/locale.ts';
import { CHOICES, ENGLISH, NUMBERS, SPARE_ARGUMENTS } from './english.ts';
import { compile } from './translator.ts';

export { ENGLISH };

// Checks an operator's messages at start-up, so that none of them can fail when a mail is written.

const OURS = new Map<string, string>(Object.entries(ENGLISH));
const VALUES = new Map<string, readonly string[]>(Object.entries(CHOICES));
const PLURAL_CASE = /^(zero|one|two|few|many|other|=\d+)$/;

/** Takes the parsed JSON of an operator's file, and gives it with canonical language tags. Throws at its first fault. */
export function parseMessages(input: unknown): Record<string, Record<string, string>> {
  const catalogue: Record<string, Record<string, string>> = {};
  for (const [typed, messages] of entriesOf(input, 'languages, such as {"de": {"link.move": "Zieh jetzt"}}')) {
    at(`Language ${JSON.stringify(typed)}`, () => {
      const language = canonicalLocale(typed);
      if (language === undefined) throw new Error(EXPECTED_LOCALE);
      if (language in catalogue) throw new Error(`${language} is given twice`);
      const checked = entriesOf(messages, 'messages by id, such as {"link.move": "Zieh jetzt"}').map(([id, text]) => [
        id,
        at(`message ${JSON.stringify(id)}`, () => checkedMessage(language, id, text)),
      ]);
      catalogue[language] = Object.fromEntries(checked);
    });
  }
  return catalogue;
}

/** Says where in the file a fault is. */
function at<Checked>(place: string, check: () => Checked): Checked {
  try {
    return check();
  } catch (error) {
    throw new Error(`${place}: ${messageOf(error)}`);
  }
}

function entriesOf(value: unknown, expected: string): [string, unknown][] {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Error(`Expected an object of ${expected}`);
  return Object.entries(value);
}

function checkedMessage(language: string, id: string, text: unknown): string {
  const english = OURS.get(id);
  if (english === undefined) throw new Error(`No message has this id. The nearest is ${closest(id, [...OURS.keys()])}`);
  if (typeof text !== 'string') throw new Error('Expected text');
  if (!showsSomething(text)) throw new Error('It is empty. To keep our wording, leave the message out');
  const used = elementsOf(compile(english, 'en').getAst()).flatMap((element) =>
    isLiteralElement(element) || isPoundElement(element) ? [] : element.value,
  );
  const given = [...new Set([...used, ...(SPARE_ARGUMENTS[id] ?? [])])];
  const ast = at('It is not valid ICU', () => compile(text, language).getAst());
  for (const element of elementsOf(ast)) checkElement(element, given, language);
  return text;
}

/** With those of every branch. */
function elementsOf(ast: MessageFormatElement[]): MessageFormatElement[] {
  return ast.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options).flatMap(({ value }) => elementsOf(value)) : []),
  ]);
}

function checkElement(element: MessageFormatElement, given: string[], language: string): void {
  if (isPoundElement(element)) return;
  if (isLiteralElement(element)) {
    const [, swallowed] = /\{\s*(\w+)\s*[,}]/.exec(element.value) ?? [];
    if (swallowed) throw new Error(`An apostrophe turns {${swallowed}} into plain text. Write ’ or '' for it`);
    return;
  }
  const name = element.value;
  if (!given.includes(name))
    throw new Error(`It is not given ${JSON.stringify(name)}. Its arguments: ${given.join(', ') || 'none'}`);
  const values = VALUES.get(name);
  if (values) {
    if (!isSelectElement(element)) throw new Error(`{${name}} is for a select, by ${values.join(', ')}`);
    const stray = Object.keys(element.options).find((value) => value !== 'other' && !values.includes(value));
    if (stray) throw new Error(`{${name}} is never ${JSON.stringify(stray)}. It is one of ${values.join(', ')}`);
  } else if (NUMBERS.some((number) => number === name)) {
    checkNumber(element, name, language);
  } else if (!isArgumentElement(element)) {
    throw new Error(`{${name}} is text that is already formatted, so write it as just {${name}}`);
  }
}

function checkNumber(element: MessageFormatElement, name: string, language: string): void {
  if (isPluralElement(element)) {
    const stray = Object.keys(element.options).find((value) => !PLURAL_CASE.test(value));
    if (stray) throw new Error(`${JSON.stringify(stray)} is no plural case, such as one, few, other or =2`);
  } else if (isNumberElement(element)) {
    // Intl refuses some styles only when they are used, such as a currency with no code.
    at(`The style of {${name}} does not work`, () => compile([element], language).format({ [name]: 1 }));
  } else if (!isArgumentElement(element)) {
    throw new Error(`{${name}} is a number, so it takes only number, plural or selectordinal`);
  }
}
