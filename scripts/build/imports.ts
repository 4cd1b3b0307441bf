import ts from 'typescript';

export interface Import {
  specifier: string;
  /** Where the specifier stands in the source, inside its quotes. */
  start: number;
  end: number;
  /** The exports that it takes. `*` stands for all of them. */
  names: string[];
}

/** A module's static and dynamic imports, and its re-exports, in the order of the source. */
export function importsIn(source: string): Import[] {
  const file = ts.createSourceFile('module.ts', source, ts.ScriptTarget.Latest);
  const imports: Import[] = [];
  function add(literal: ts.Node | undefined, names: string[]): void {
    if (!literal || !ts.isStringLiteral(literal)) return;
    imports.push({ specifier: literal.text, start: literal.getStart(file) + 1, end: literal.end - 1, names });
  }
  function visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node)) {
      const { name, namedBindings } = node.importClause ?? {};
      add(node.moduleSpecifier, [...(name ? ['default'] : []), ...(namedBindings ? namesIn(namedBindings) : [])]);
    } else if (ts.isExportDeclaration(node)) {
      add(node.moduleSpecifier, node.exportClause ? namesIn(node.exportClause) : ['*']);
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0], ['*']);
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return imports;
}

function namesIn(bindings: ts.NamedImportBindings | ts.NamedExportBindings): string[] {
  if (!('elements' in bindings)) return ['*'];
  return bindings.elements.map(({ propertyName, name }) => (propertyName ?? name).text);
}
