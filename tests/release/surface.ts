import { join } from 'node:path';
import ts from 'typescript';

const ENTRIES = { core: 'core', testing: 'core/testing', client: 'client', cdk: 'infra' };
const COMMANDS = ['serve', 'new', 'dev', 'simulate', 'verify', 'openapi', 'smoke', 'doctor', 'admin/index', 'console'];

/** A line for each export of a checkout, and for each public member of one. `?` marks what is optional. */
export function exportsOf(root) {
  const files = Object.values(ENTRIES).map((folder) => join(root, folder, 'index.ts'));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, allowImportingTsExtensions: true, types: [] };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const isOurs = (node) => !node.getSourceFile().fileName.includes('node_modules');
  const isPublic = (node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);

  return Object.keys(ENTRIES).flatMap((entry, index) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(files[index]))).flatMap((alias) => {
      const name = `turnseal/${entry} ${alias.name}`;
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const members = checker
        .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
        .filter(
          ({ name, declarations }) => !name.startsWith('#') && declarations?.some((it) => isOurs(it) && isPublic(it)),
        )
        .map((member) => `${name}.${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}`);
      return [name, ...members];
    }),
  );
}

/** A line for each command, with its subcommands, their arguments and their flags. */
export async function flagsOf(root) {
  function linesOf(command, above) {
    const name = `${above} ${command.name()}`;
    const flags = command.options.flatMap(({ short, long, mandatory }) =>
      [short, long].filter(Boolean).map((flag) => `${name} ${flag}${mandatory ? '' : '?'}`),
    );
    const places = command.registeredArguments.map(
      ({ required }, place) => `${name} $${place + 1}${required ? '' : '?'}`,
    );
    return [name, ...flags, ...places, ...command.commands.flatMap((below) => linesOf(below, name))];
  }
  const modules = await Promise.all(COMMANDS.map((name) => import(join(root, 'cli', `${name}.ts`))));
  return modules.flatMap(Object.values).flatMap((command) => linesOf(command, 'turnseal'));
}
