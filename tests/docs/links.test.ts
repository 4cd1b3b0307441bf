import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const GENERATED = new Set(['.git', ...readFileSync('.gitignore', 'utf8').match(/^.+(?=\/$)/gm)]);

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !GENERATED.has(name))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    });

const files = filesIn('.');
const pages = files.filter((path) => path.endsWith('.md'));
const source = files.filter((path) => /\.(tsx?|m?js|json|ya?ml|html)$|^(\.ci|scripts)\//.test(path));

const withoutCodeBlocks = (page) => readFileSync(page, 'utf8').replace(/^ *(`{3,}).*?^ *\1/gms, '');

/** The anchors that GitHub gives to a page's headings. It numbers those that repeat. */
function anchorsOf(page) {
  const slugs = [...withoutCodeBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .trim()
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

/** A page's relative links, with each path counted from the root of the repository. */
function linksOf(page) {
  const prose = withoutCodeBlocks(page).replace(/`[^`]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)/g), ...prose.matchAll(/^\[[^\]]+\]: (\S+)/gm)]
    .filter(([, target]) => !/^[a-z]+:/.test(target))
    .map(([, target]) => {
      const [path, anchor] = target.split('#');
      return { from: page, target, path: path ? posix.join(posix.dirname(page), path) : page, anchor };
    });
}

/** The pages that a source file names, by their path from the root or by their name in docs/. */
function mentionsOf(file) {
  return [...readFileSync(file, 'utf8').matchAll(/((?:[\w-]+\/)*[\w-]+\.md)\b(?:#([\w-]+))?/g)].map(
    ([target, path, anchor]) => ({ from: file, target, path: existsSync(path) ? path : `docs/${path}`, anchor }),
  );
}

const brokenAmong = (links) =>
  links
    .filter(({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor)))
    .map(({ from, target }) => `${from}: ${target}`);

test('every relative link in a Markdown file leads to a file, and to a heading if it names one', () => {
  const links = pages.flatMap(linksOf);
  expect(links.some(({ anchor }) => anchor)).toBe(true);
  expect(brokenAmong(links)).toEqual([]);
});

test('every page and heading that the source names exists', () => {
  const mentions = source.flatMap(mentionsOf);
  expect(mentions).not.toEqual([]);
  expect(brokenAmong(mentions)).toEqual([]);
});

test('the README links to every page of docs/', () => {
  const linked = linksOf('README.md').map(({ path }) => path);
  expect(pages.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});
