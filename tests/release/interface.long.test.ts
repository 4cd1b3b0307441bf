import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { breaksBetween } from './differences.ts';
import { exportsOf, flagsOf } from './surface.ts';

const RELEASE = 'tests/fixtures/release-0.2';
const [released, current] = [`${RELEASE}/openapi.yaml`, 'openapi.yaml'].map((path) =>
  parse(readFileSync(path, 'utf8')),
);

/** CHANGELOG.md has the upgrade step for each. */
const INTENDED_BREAKS = [
  'inviteByMail.202.application/json.address is now optional',
  'notification.data.seat may now be null',
];

test('no route, parameter, field or value of the last release has gone or narrowed', () => {
  expect(breaksBetween(released, current)).toEqual(INTENDED_BREAKS);
});

const bodyOf = ({ components }) => components.schemas.NewMatch;
const replyOf = ({ components }) => components.schemas.Match;

test.each([
  ['getMatch has gone', ({ paths }) => delete paths['/v1/matches/{id}'].get],
  ['body.seats has gone', (document) => delete bodyOf(document).properties.seats],
  ['body.seats has another maximum', (document) => bodyOf(document).properties.seats.maximum--],
  ['body.rated is now required', (document) => bodyOf(document).required.push('rated')],
  [
    'body.resolve has lost the value',
    (document) => Object.assign(bodyOf(document).properties, { resolve: { type: 'string', const: 'x' } }),
  ],
  ['json.id is now optional', (document) => replyOf(document).required.shift()],
  [
    'json.id may now be null',
    (document) => Object.assign(replyOf(document).properties, { id: { type: ['string', 'null'] } }),
  ],
])('the comparison notices that %s', (message, change) => {
  const changed = structuredClone(current);
  change(changed);
  expect(breaksBetween(released, changed)).toContainEqual(expect.stringContaining(message));
});

/** What has gone on purpose. CHANGELOG.md has the upgrade step for each. */
const REMOVED = /playOnlyLinks|--play-only-links/;

test('every export, member, command and flag of the last release is there, and callers must give nothing new', async () => {
  const before = readFileSync(`${RELEASE}/exports.txt`, 'utf8').trim().split('\n');
  const now = [...exportsOf(process.cwd()), ...(await flagsOf(process.cwd()))];
  expect(before.filter((line) => !now.includes(line) && !REMOVED.test(line))).toEqual([]);
  const isGiven = (line) => / (Game|Resolved|Result|CheckSettings|Secret|TurnsealProps)\.| [-$]/.test(line);
  const isOld = (line) => before.includes(line.replace(/(\.| [-$]).*/, ''));
  expect(now.filter((line) => isGiven(line) && isOld(line) && !line.endsWith('?') && !before.includes(line))).toEqual(
    [],
  );
});
