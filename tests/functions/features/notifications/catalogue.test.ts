import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGLISH, parseMessages } from '../../../../functions/features/notifications/wording/catalogue.ts';

const french = (id, text) => ({ fr: { [id]: text } });

test('our own catalogue and the sample in the docs are accepted, and tags are made canonical', () => {
  expect(parseMessages({ ' EN_us': ENGLISH })).toEqual({ 'en-US': ENGLISH });
  const sample = JSON.parse(/```json\n(.*?)```/s.exec(readFileSync('docs/languages-and-brand.md', 'utf8'))[1]);
  expect(parseMessages(sample)).toEqual(sample);
});

test.each([
  ['signIn.link', "l''{name}, l’{name} et aujourd'hui"],
  ['signIn.link', '<b>{name}</i> < 3'],
  ['signIn.link', 'Entrer'],
  ['mail.recap', '{turn, selectordinal, one {#er} =2 {second} other {{turn, number, integer}e}} tour'],
  ['push.headline', '{headline} !'],
])('%s may be %j', (id, text) => {
  expect(parseMessages(french(id, text))).toEqual(french(id, text));
});

test.each([
  [null, /^Expected an object of languages/],
  [[], /^Expected an object of languages/],
  [{ fr: 'Bonjour' }, /^Language "fr": Expected an object of messages/],
  [{ 'link.move': 'Jouer' }, /^Language "link.move": Expected a language tag/],
  [{ french: {} }, /^Language "french": Expected a language tag/],
  [JSON.parse('{"__proto__": {}}'), /Expected a language tag/],
  [{ 'fr-CA': {}, fr_ca: {} }, /^Language "fr_ca": fr-CA is given twice/],
  [french('link.mvoe', 'Jouer'), /^Language "fr": message "link.mvoe": .*The nearest is link.move$/],
  [french('constructor', 'Jouer'), /No message has this id/],
  [french('link.move', { text: 'Jouer' }), /Expected text/],
  [french('link.move', ' \u200b'), /It is empty/],
  [french('mail.recap', 'Tour {turn'), /not valid ICU/],
  [french('mail.recap', '{turn, plural, one {un}}'), /not valid ICU: MISSING_OTHER/],
  [french('mail.recap', '{turn, plural, un {un} other {#}}'), /"un" is no plural case/],
  [french('mail.recap', '{turn, plural, one {{tour}} other {#}}'), /not given "tour". Its arguments: turn$/],
  [french('mail.recap', '{turn, date}'), /\{turn\} is a number/],
  [french('mail.recap', '{turn, number, currency}'), /The style of \{turn\} does not work/],
  [french('clock.moveBy', '{date, date, long}'), /\{date\} is text/],
  [french('signIn.link', '{name, plural, other {#}}'), /\{name\} is text/],
  [french('signIn.link', '{name, select, Ada {elle} other {il}}'), /\{name\} is text/],
  [french('signIn.link', "Entrer en tant qu'{name}"), /An apostrophe turns \{name\} into plain text/],
  [french('seat.lastChance', '{fate}'), /is for a select/],
  [french('seat.lastChance', '{fate, select, robot {a} other {b}}'), /never "robot"/],
])('%j is refused', (input, fault) => {
  expect(() => parseMessages(input)).toThrow(fault);
});
