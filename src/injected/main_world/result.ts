/** How to read a result's text: as the value, as JSON, as no value, or as the message of what was thrown. */
export type Encoding = "string" | "json" | "undefined" | "threw";

/** `slice` holds the whole text in the page, for as long as this array is held. */
export type Result = [
  encoding: Encoding,
  length: number,
  head: string,
  slice: (start: number, end: number) => string,
];

/**
 * Runs a caller's script once and turns its value into text of at most `most` characters and one more.
 * This runs among the page's own scripts, which may have replaced any global, so it names none but for a form.
 */
export async function result(run: () => unknown, headChars: number, most: number): Promise<Result> {
  type Loose = Record<string, unknown>;
  const MAX_DEPTH = 200;
  // The browser's own objects link to one another without end.
  const MAX_BUILT_IN_DEPTH = 4;
  const FULL = {};
  const plain: Loose = {};
  const ancestors: unknown[] = [];
  let text = "";
  let chunk = "";

  function put(piece: string): void {
    chunk += piece;
    if (text.length + chunk.length > most) throw FULL;
    // Indexing flattens the chunk. Millions of tiny joined strings would exhaust the page's memory.
    if (chunk.length > 65_536 && chunk[0]) {
      text += chunk;
      chunk = "";
    }
  }

  function putString(value: string): void {
    // deno-lint-ignore no-control-regex
    const special = /["\\\u0000-\u001f\ud800-\udfff]/gu;
    const escaped = value.slice(0, most + 1).replace(special, (found) => {
      if (found === '"' || found === "\\") return `\\${found}`;
      return found === "\n" ? "\\n" : `\\u${`000${found.charCodeAt(0).toString(16)}`.slice(-4)}`;
    });
    put(`"${escaped}"`);
  }

  const tagOf = (value: unknown): string => plain.toString.call(value).slice(8, -1);

  /** A form's fields hide the properties that they are named like. */
  const read = <K extends keyof Element>(node: Element, key: K): Element[K] =>
    tagOf(node) === "HTMLFormElement" ? Reflect.get(HTMLFormElement.prototype, key, node) : node[key];

  function describeNode(node: Element): string {
    const words = (read(node, "textContent") ?? "").slice(0, 1000).replace(/\s+/g, " ").trim().slice(0, 80);
    if (read(node, "nodeType") !== 1) return node.nodeType === 9 ? "#document" : `${node.nodeName} ${words}`;
    const attribute = (name: string): string => {
      const value = read(node, "getAttribute").call(node, name);
      return value ? ` ${name}="${value.slice(0, 80)}"` : "";
    };
    return `<${read(node, "localName")}${attribute("id")}${attribute("class")}${attribute("name")}>${words}`;
  }

  function describeError(error: unknown): string {
    try {
      const { name, message } = (error ?? plain) as Loose;
      if (typeof message === "string") return `${typeof name === "string" ? name : "Error"}: ${message}`.slice(0, 1000);
      return `${typeof error === "symbol" ? error.toString() : error}`.slice(0, 1000);
    } catch {
      return "an object that cannot be shown";
    }
  }

  /** What stands for a value that has no structure worth showing. */
  function summary(value: unknown): string | undefined {
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "symbol") return value.toString();
    if (typeof value === "function") return `[function ${value.name || "anonymous"}]`;
    if (typeof value === "number") return value - value === 0 ? undefined : `${value}`;
    if (typeof value !== "object" || value === null) return undefined;
    // This is one of the few properties that a window of another origin lets us read.
    if ((value as Loose).window === value) return "[Window]";
    const tag = tagOf(value);
    if (tag === "RegExp") return `${value}`;
    if (tag === "ArrayBuffer") return `[ArrayBuffer of ${(value as ArrayBuffer).byteLength} bytes]`;
    if (tag === "Promise" || tag === "WeakMap" || tag === "WeakSet") return `[${tag}]`;
    return tag !== "Object" && typeof read(value as Element, "nodeType") === "number"
      ? describeNode(value as Element)
      : undefined;
  }

  function putFields(value: Loose, tag: string, builtIns: number): void {
    let count = 0;
    const putField = (key: string): void => {
      let field: unknown;
      try {
        field = value[key];
      } catch (error) {
        field = `[threw ${describeError(error)}]`;
      }
      const own = plain.hasOwnProperty.call(value, key);
      if (field === undefined || (!own && typeof field === "function")) return;
      if (count++ > 0) put(",");
      putString(key);
      put(":");
      putValue(field, builtIns);
    };
    put("{");
    if (tag === "Error") {
      putField("name");
      putField("message");
    }
    for (const key in value) {
      if (tag === "Error" && (key === "name" || key === "message")) continue;
      // The browser's objects keep their fields on their prototypes.
      if (plain.hasOwnProperty.call(value, key) || (tag !== "Object" && !(key in plain))) putField(key);
    }
    put("}");
  }

  function putObject(value: Loose, builtIns: number): void {
    const tag = tagOf(value);
    let count = 0;
    const putItem = (item: unknown): void => {
      if (count++ > 0) put(",");
      putValue(item, builtIns);
    };
    if (/Array$|List$|Collection$|^Arguments$/.test(tag) && typeof value.length === "number") {
      put("[");
      for (let index = 0; index < value.length; index++) putItem(value[index]);
      put("]");
    } else if (/^(Map|Set|Headers|URLSearchParams|FormData)$/.test(tag)) {
      put("[");
      (value as unknown as Map<unknown, unknown>).forEach((item, key) => putItem(tag === "Set" ? item : [key, item]));
      put("]");
    } else if (typeof value.toJSON === "function" && value.toJSON !== plain.toJSON) {
      const replacement = value.toJSON();
      if (replacement === value) putFields(value, tag, builtIns);
      else putValue(replacement, builtIns);
    } else if (tag === "Object" || tag === "Error") {
      putFields(value, tag, builtIns);
    } else if (builtIns < MAX_BUILT_IN_DEPTH) {
      putFields(value, tag, builtIns + 1);
    } else {
      putString(`[${tag}]`);
    }
  }

  function putValue(value: unknown, builtIns: number): void {
    const short = typeof value === "string" ? value : summary(value);
    if (short !== undefined) return putString(short);
    if (typeof value !== "object" || value === null) return put(`${value ?? null}`);
    for (let depth = 0; depth < ancestors.length; depth++) if (ancestors[depth] === value) return put('"[circular]"');
    if (ancestors.length >= MAX_DEPTH) return put('"[too deep]"');
    ancestors[ancestors.length] = value;
    putObject(value as Loose, builtIns);
    ancestors.length--;
  }

  let encoding: Encoding = "json";
  try {
    const value = await run();
    const short = typeof value === "string" || value === undefined ? `${value}` : summary(value);
    if (short === undefined) putValue(value, 0);
    else {
      text = short;
      encoding = value === undefined ? "undefined" : "string";
    }
  } catch (error) {
    if (error !== FULL) return ["threw", 0, describeError(error), () => ""];
  }
  text = (text + chunk).slice(0, most + 1);
  chunk = "";
  return [encoding, text.length, text.slice(0, headChars), (start, end) => text.slice(start, end)];
}
