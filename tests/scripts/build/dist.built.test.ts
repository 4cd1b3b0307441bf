import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as built from '../../../dist/functions/features/ratings/model.js';
import * as source from '../../../functions/features/ratings/model.ts';
import { ownManifest } from '../../../functions/packaging/own-package.ts';
import { compiledFiles } from '../../../scripts/build/dist.ts';
import { importsIn } from '../../../scripts/build/imports.ts';

test('the compiled code imports every package that users install, and no other', () => {
  const { dependencies, peerDependencies } = ownManifest();
  const imported = compiledFiles('.js')
    .flatMap((file) => importsIn(readFileSync(file, 'utf8')))
    .filter(({ specifier }) => !specifier.startsWith('.') && !isBuiltin(specifier))
    .map(({ specifier }) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]);
  expect(new Set(imported)).toEqual(new Set(Object.keys({ ...dependencies, ...peerDependencies })));
});

test('the bundled libraries come with their licences', () => {
  const sections = readFileSync('dist/libraries/LICENSES.txt', 'utf8').split(/^={80}$/m);
  const licenceOf = (name) => sections.find((section) => new RegExp(`^${name} \\d`, 'm').test(section));
  expect(licenceOf('openskill')).toContain(readFileSync('node_modules/openskill/LICENSE', 'utf8').trim());
  // The first comes in only through openskill, and the second ships no licence file.
  expect(licenceOf('ramda')).toContain('Permission is hereby granted');
  expect(licenceOf('@aws-sdk/nested-clients')).toContain('Apache License');
});

test('the bundled part of openskill gives exactly the ratings of the whole library', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const standing = fc.record({ mu: between(-10, 70), sigma: between(0.5, 25 / 3), established: fc.boolean() });
  const player = fc.record({
    standing: fc.option(standing, { nil: undefined }),
    rank: fc.integer({ min: 1, max: 6 }),
    hasLeft: fc.nat(9).map((roll) => roll === 0),
  });
  const agree = fc.property(fc.array(player, { minLength: 3, maxLength: 12 }), fc.boolean(), (players, hasTeam) => {
    const standings = players.map(({ standing }) => standing);
    const leavers = players.flatMap(({ hasLeft }, seat) => (hasLeft ? [seat] : []));
    const outcome = {
      ranks: players.map(({ rank }) => rank),
      teams: hasTeam ? [[0, 1]] : [],
      leavers,
      contested: true,
    };
    const ratedBy = ({ skillAfter, ratingOf }) =>
      players.map((_, seat) => skillAfter(outcome, standings, seat)).map((skill) => [skill, ratingOf(skill)]);
    expect(ratedBy(built)).toEqual(ratedBy(source));
  });
  fc.assert(agree, { seed: 1, numRuns: 1000 });
});
