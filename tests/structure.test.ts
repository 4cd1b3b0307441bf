import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = ['bench', 'cli', 'client', 'core', 'examples', 'functions', 'infra', 'scripts', 'tools', 'web'];

/** For each folder, and for the loose files of each folder, the siblings that it imports. */
function importsBetweenSiblings() {
  const imports = new Map();
  const files = SOURCE.flatMap((root) => readdirSync(root, { recursive: true }).map((path) => join(root, path)));
  for (const file of files.filter((path) => /\.tsx?$/.test(path) && !path.includes('node_modules'))) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s?)'(\.[^']+)'/g)) {
      const [from, to] = [file.split(sep), join(dirname(file), path).split(sep)];
      const fork = from.findIndex((name, depth) => name !== to[depth]) + 1;
      const [importer, imported] = [from, to].map((names) => names.slice(0, fork).join('/'));
      imports.set(importer, (imports.get(importer) ?? new Set()).add(imported));
    }
  }
  return imports;
}

test('no folder imports, by any way round, a sibling that imports it', () => {
  const imports = importsBetweenSiblings();
  const circlesFrom = (way) =>
    [...(imports.get(way.at(-1)) ?? [])].flatMap((next) => {
      if (way.includes(next)) return next === way[0] ? [[...way, next].join(' > ')] : [];
      return circlesFrom([...way, next]);
    });
  expect(imports.get('functions/players')).toContain('functions/platform');
  const folders = [...imports.keys()].filter((path) => !path.includes('.'));
  expect(folders.flatMap((folder) => circlesFrom([folder]))).toEqual([]);
});
