// The Python SDK's types and tool methods, and its whole blocking API, which derives from the asyncio one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.ts";
import { errorCodes, type Field, type Method, methods, NOTICE, type Shape, shapes, type Type } from "./model.ts";

const PACKAGE = "sdk/python/src/axle_browser";
const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

/** A tool under the short name that a session also has for it. */
interface Shorthand {
  tool: string;
  /** The argument that may be given without its name. */
  first?: string;
  defaults?: Record<string, string>;
}

const SHORTHANDS: Record<string, Shorthand> = {
  goto: { tool: "browser_navigate", first: "url" },
  read: { tool: "browser_read", first: "selector" },
  snapshot: { tool: "browser_snapshot" },
  query: { tool: "browser_query", first: "selector" },
  wait: { tool: "browser_wait", first: "selector" },
  click: { tool: "browser_click", first: "selector" },
  fill: { tool: "browser_fill", first: "text" },
  type: { tool: "browser_type", first: "text" },
  key: { tool: "browser_press", first: "key" },
  select: { tool: "browser_select", first: "values" },
  hover: { tool: "browser_hover", first: "selector" },
  scroll: { tool: "browser_scroll", first: "dy" },
  pdf: { tool: "browser_pdf", first: "path" },
  upload: { tool: "browser_upload", first: "paths" },
  download: { tool: "browser_download", first: "selector" },
  cookies: { tool: "browser_cookies", defaults: { values: "True" } },
  storage: { tool: "browser_storage", defaults: { values: "True" } },
  events: { tool: "browser_events" },
  request_status: { tool: "requests_status", first: "request_id" },
};

const quote = (text: string): string => JSON.stringify(text);
const docstring = (text: string): string => `""${quote(text)}""`;

function typeOf(type: Type, module = ""): string {
  switch (type.kind) {
    case "shape":
      return module + type.name;
    case "enum":
      return `Literal[${type.values.map(quote).join(", ")}]`;
    case "union":
      return type.of.map((choice) => typeOf(choice, module)).join(" | ");
    case "list":
      return `list[${typeOf(type.of, module)}]`;
    case "map":
      return `dict[str, ${typeOf(type.of, module)}]`;
    default:
      return { string: "str", integer: "int", number: "float", boolean: "bool", any: `${module}Json` }[type.kind];
  }
}

function typedDict(name: string, fields: Field[], total: boolean): string {
  const partial = total ? "" : ", total=False";
  if (fields.some(({ name }) => KEYWORDS.has(name) || !/^[a-z]\w*$/i.test(name))) {
    const members = fields.map(({ name, type }) => `    ${quote(name)}: ${typeOf(type)},\n`);
    return `${name} = TypedDict(${quote(name)}, {\n${members.join("")}}${partial})`;
  }
  const members = fields.flatMap(({ name, type, description }) => {
    return [`${name}: ${typeOf(type)}`, ...description ? [docstring(description)] : []];
  });
  return [`class ${name}(TypedDict${partial}):`, ...members.length > 0 ? members : ["pass"]].join("\n    ");
}

/** Python 3.10 has no NotRequired, so a shape with both kinds of field has a base for each. */
function declarations({ name, fields }: Shape): string[] {
  const [required, optional] = [true, false].map((is) => fields.filter((it) => it.required === is)) as [
    Field[],
    Field[],
  ];
  if (required.length === 0 || optional.length === 0) return [typedDict(name, fields, optional.length === 0)];
  return [
    typedDict(`_${name}Required`, required, true),
    typedDict(`_${name}Optional`, optional, false),
    `class ${name}(_${name}Required, _${name}Optional):\n    pass`,
  ];
}

function method(name: string, tool: Method, short?: Shorthand): string {
  const { fields } = tool.args;
  const local = ({ name }: Field): string => KEYWORDS.has(name) || name === "timeout" ? `${name}_` : name;
  // A cursor stands for all the other arguments.
  const continues = fields.some((field) => field.name === "cursor");
  const defaults: Record<string, string> = { ...tool.isWhole && { detail: '"whole"' }, ...short?.defaults };
  const parameter = (field: Field): string => {
    const fallback = field.required && !continues ? "" : ` | None = ${defaults[field.name] ?? "None"}`;
    return `${local(field)}: ${typeOf(field.type, "t.")}${fallback}`;
  };
  const paged = short && fields.some((field) => field.name === "tab");
  const parameters = [
    "self",
    ...fields.filter((field) => field.name === short?.first).map(parameter),
    "*",
    ...fields.filter((field) => field.name !== short?.first).map(parameter),
    ...paged ? ["page: str | None = None"] : [],
    "timeout: float | None = None",
  ];
  const value = (field: Field): string => paged && field.name === "tab" ? "tab or page" : local(field);
  return [
    `async def ${name}(`,
    ...parameters.map((it) => `    ${it},`),
    `) -> t.${tool.result.name}:`,
    `    ${docstring(tool.summary)}`,
    `    return cast("t.${tool.result.name}", await self.call(${quote(tool.name)}, {`,
    ...fields.map((field) => `        ${quote(field.name)}: ${value(field)},`),
    "    }, timeout=timeout))",
  ].map((line) => `    ${line}`).join("\n");
}

const types = `${
  [
    `# ${NOTICE}\n"""The arguments and results of axle's tools."""\n\nfrom typing import Any, Literal, TypeAlias, TypedDict`,
    `Json: TypeAlias = Any\n"""A JSON value whose shape the page or the caller decides."""`,
    `ToolErrorCode: TypeAlias = Literal[\n${errorCodes.map(([code]) => `    "${code}",\n`).join("")}]`,
    ...shapes.flatMap(declarations),
  ].join("\n\n\n")
}\n`;

const shorthands = Object.entries(SHORTHANDS).map(([name, short]) => {
  return method(name, methods.find((it) => it.name === short.tool) as Method, short);
});

const tools = `from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Literal, cast

from .. import types as t

__tracebackhide__ = True


class AsyncTools(ABC):
    """A method for each tool. \`timeout\` is in seconds, and cancels the call."""

    @abstractmethod
    async def call(
        self, tool: str, arguments: Mapping[str, object] | None = None, /, *, timeout: float | None = None, **more: object
    ) -> dict[str, t.Json]:
        """Calls any tool by its name, with its raw arguments."""

${methods.map((tool) => method(tool.name, tool)).join("\n\n")}


class AsyncShorthands(AsyncTools):
    """The common tools by shorter names. \`page\` is another word for \`tab\`."""

${shorthands.join("\n\n")}
`;

function blocking(source: string): string {
  return source.replace(/\b(?:async|await) (?=[\w(])|\bAsync(?=[A-Z])/g, "")
    .replace(/\b__a(enter|exit|iter)__/g, "__$1__")
    .replace(/, Awaitable\b(?!\[)|\bAwaitable, /g, "")
    .replace(/\bAwaitable\[(\w+)\]/g, "$1");
}

export const files: Record<string, string> = {
  [`${PACKAGE}/types.py`]: types,
  [`${PACKAGE}/_async/tools.py`]: `# ${NOTICE}\n${tools}`,
  [`${PACKAGE}/_sync/tools.py`]: `# ${NOTICE}\n${blocking(tools)}`,
};

for (const name of readdirSync(join(ROOT, PACKAGE, "_async"))) {
  if (!name.endsWith(".py") || name === "tools.py") continue;
  const source = readFileSync(join(ROOT, PACKAGE, "_async", name), "utf8").replaceAll("\r\n", "\n");
  const notice = `# Code generated from _async/${name} by \`deno task generate\`. DO NOT EDIT.`;
  files[`${PACKAGE}/_sync/${name}`] = `${notice}\n${blocking(source)}`;
}
