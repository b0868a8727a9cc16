// Rewrites `node.property` as `own(node).property` wherever the node could be a form. See src/injected/form_guard.ts.
import ts from "typescript";

/** The classes of node that are never a form, and that no cast makes one of. */
const NEVER_A_FORM = /^(Document|ShadowRoot|Text|Attr|SVG\w+|HTML(?!Element$|FormElement$)\w+)$/;

function mayBeForm(expression: ts.Node, checker: ts.TypeChecker): boolean {
  if (ts.isParenthesizedExpression(expression) || ts.isAsExpression(expression)) {
    if (mayBeForm(expression.expression, checker)) return true;
  }
  const type = checker.getNonNullableType(checker.getTypeAtLocation(expression));
  return (type.isUnion() ? type.types : [type]).some((it) =>
    checker.getApparentType(it).getProperty("nodeType") && !NEVER_A_FORM.test(it.symbol?.name ?? "")
  );
}

function guarded(file: ts.SourceFile, checker: ts.TypeChecker): string {
  const inserts: [at: number, text: string][] = [];
  const guard = (it: ts.Node): void => void inserts.push([it.getStart(), "$own("], [it.end, ")"]);
  const visit = (node: ts.Node): void => {
    const isAccess = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
    if (isAccess && mayBeForm(node.expression, checker)) {
      guard(node.expression);
      // The parentheses end the chain that an earlier `?.` would have cut short.
      if (ts.isOptionalChain(node) && !node.questionDotToken) {
        inserts.push([node.expression.end, ts.isPropertyAccessExpression(node) ? "?" : "?."]);
      }
    }
    if (ts.isObjectBindingPattern(node)) {
      const source = ts.isVariableDeclaration(node.parent) ? node.parent.initializer : undefined;
      if (source && mayBeForm(source, checker)) guard(source);
      else if (!source && mayBeForm(node, checker)) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        throw new Error(`${file.fileName}:${line + 1} takes apart a node that may be a form: name the node instead`);
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return inserts.reverse().sort(([a], [b]) => b - a)
    .reduce((text, [at, insert]) => text.slice(0, at) + insert + text.slice(at), file.text);
}

export interface Module {
  /** Its source, which needs `own` imported as `$own`. */
  text: string;
  /** The values that it exports. */
  exports: string[];
}

export function guardForms(paths: string[]): Module[] {
  const lib = ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"];
  const options = { lib, strict: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve, types: [] };
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  return paths.map((path) => {
    const file = program.getSourceFile(path) as ts.SourceFile;
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(file) as ts.Symbol);
    const exports = symbols.filter(({ flags }) => flags & ts.SymbolFlags.Value).map(({ name }) => name);
    return { text: guarded(file, checker), exports };
  });
}
