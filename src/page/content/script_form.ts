// A script's form is settled by compiling it, which runs nothing. Trying one form after another would repeat effects.

/** Resolves to the syntax error in a piece of source, if it has one. */
export type Compile = (source: string) => Promise<string | undefined>;

export type Form =
  | { error: string }
  /** The body of an async function that gives the script's value. */
  | { body: string };

/** How many places, from the end, are tried as the start of the last statement. */
const SPLITS = 200;
const LEADING_COMMENTS = /^(?:\s|\/\/.*\n|\/\*[^]*?\*\/)*/;
const FUNCTION = /^[\s(]*(?:async\b\s*)?(?:function\b|[\w$]+\s*=>|\((?:[^()]|\([^()]*\))*\)\s*=>)/;
/** A line that starts so continues the one before it. */
const CONTINUES = /^[([`+\-/]/;

const uncommented = (source: string): string => source.replace(LEADING_COMMENTS, "");

/** `source` as something that can stand in brackets, if it is one expression. */
async function asExpression(source: string, compile: Compile): Promise<string | undefined> {
  const lastSemicolon = source.lastIndexOf(";");
  const ends = lastSemicolon >= 0 && uncommented(`${source.slice(lastSemicolon + 1)}\n`) === "";
  for (const expression of ends ? [source, source.slice(0, lastSemicolon)] : [source]) {
    // Source that closes a bracket it did not open fits at most one of these.
    if (!await compile(`async () => [(\n${expression}\n), [\n${expression}\n]]`)) return `(\n${expression}\n)`;
  }
}

/** Statements that end in an expression, changed to return it. */
async function returningLast(source: string, compile: Compile): Promise<string | undefined> {
  for (const { index, 0: separator } of [...source.matchAll(/[;\n]/g)].slice(-SPLITS).reverse()) {
    const [before, last] = [source.slice(0, index + 1), source.slice(index + 1)];
    if (separator === "\n" && CONTINUES.test(uncommented(last)) && !before.trimEnd().endsWith(";")) continue;
    // A declaration fits only between statements: not after `if (x)`, nor in a string or a comment.
    if (await compile(`async () => {\n${before} const {} = 0 }`)) continue;
    const expression = await asExpression(last, compile);
    if (expression) return `${before} return ${expression}`;
  }
}

/**
 * Reads a script as a function, an expression or statements. `canEval` says whether the page's `eval` may run
 * statements, which gives their exact completion value but rules out `await`, `return` and `element`.
 */
export async function formOf(source: string, compile: Compile, canEval: () => Promise<boolean>): Promise<Form> {
  const expression = await asExpression(source, compile);
  if (expression && FUNCTION.test(uncommented(source).slice(0, 2000))) {
    // What starts like a function may be a call of one.
    const call = `(value) => typeof value === "function" ? value.apply(this, arguments) : value`;
    return { body: `return (${call})(${expression})` };
  }
  if (expression) return { body: `return ${expression}` };
  const error = await compile(`async () => {\n${source}\n}`);
  if (error) return { error };
  if (!/\bawait\b/.test(source) && !await compile(source) && await canEval()) {
    return { body: `return (0, eval)(${JSON.stringify(source)})` };
  }
  return { body: await returningLast(source, compile) ?? source };
}
