import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Library {
  name: string;
  version: string;
  license: string;
  /** Its licence and notice files. Empty if it ships none. */
  text: string;
}

/** The licences and notices of the packages that hold these files. Packages with the same text share one copy of it. */
export function licencesOf(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const libraries = [...folders].sort().map(libraryIn);
  const titlesByText = new Map<string, string[]>();
  for (const library of libraries) {
    const text = library.text || missingTextOf(library, libraries);
    titlesByText.set(text, [
      ...(titlesByText.get(text) ?? []),
      `${library.name} ${library.version} (${library.license})`,
    ]);
  }
  const sections = [...titlesByText].map(([text, titles]) => `${titles.join('\n')}\n\n${text}\n`);
  return sections.join(`\n${'='.repeat(80)}\n\n`);
}

function libraryIn(folder: string): Library {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return { name, version, license, text: files.map(read).join('\n\n') };
}

/** A few of AWS's packages name their licence, and leave its text to others of their scope. */
function missingTextOf({ name, license }: Library, libraries: Library[]): string {
  if (license === 'MIT-0') return 'This licence asks for no notice.';
  const isSibling = (other: Library): boolean => name.startsWith('@') && dirname(other.name) === dirname(name);
  const sibling = libraries.find((other) => isSibling(other) && other.license === license && other.text);
  if (!sibling) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return sibling.text;
}
