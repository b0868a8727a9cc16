// Blank lines part all fields and constants, so that gofmt has no columns to align.
import { errorCodes, type Field, type Method, methods, NOTICE, type Shape, shapes, type Type } from "./model.ts";

const INITIALISMS = /(Id|Url|Html|Http|Cdp|Pdf|Json|Mb)(?=s?(?:[A-Z]|$))/g;

/** An exported name, which therefore is never a keyword. */
function exported(name: string): string {
  const words = name.split(/[^A-Za-z0-9]+/).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return words.join("").replace(INITIALISMS, (word) => word.toUpperCase()).replace(/^(?![A-Z])/, "X");
}

/** gofmt would turn doubled quotes into curly ones. */
const comment = (text: string): string => `// ${text.replace(/\s+/g, " ").replace(/``|''/g, '""').trim()}`;

function typeOf(type: Type): string {
  switch (type.kind) {
    case "shape":
      return exported(type.name);
    case "list":
      return `[]${typeOf(type.of)}`;
    case "map":
      return `map[string]${typeOf(type.of)}`;
    default:
      return { string: "string", enum: "string", integer: "int", number: "float64", boolean: "bool" }[
        type.kind as string
      ] ?? "any";
  }
}

function choices(type: Type): string {
  if (type.kind === "union") return type.of.map(choices).join(", ");
  return type.kind === "enum" ? type.values.map((value) => JSON.stringify(value)).join(", ") : typeOf(type);
}

function field({ name, required, description, type }: Field, owner: Shape): string {
  // A pointer tells false, 0 and "" from an argument that is left out.
  const scalar = ["string", "integer", "number", "boolean"].includes(type.kind);
  const pointer = !required && (type.kind === "shape" || (owner.input && scalar));
  // omitempty would lose an empty list. A nil one is dropped as the call is sent.
  const kept = ["list", "map"].includes(type.kind) && methods.some(({ args }) => args === owner);
  const notes = [description, ["enum", "union"].includes(type.kind) && `One of: ${choices(type)}`];
  return [
    ...notes.flatMap((note) => note ? `\t${comment(note)}` : []),
    `\t${exported(name)} ${pointer ? "*" : ""}${typeOf(type)} \`json:"${name}${
      required || kept ? "" : ",omitempty"
    }"\``,
  ].join("\n");
}

function declaration(shape: Shape): string {
  const members = shape.fields.map((it) => field(it, shape));
  if (methods.some(({ result }) => result === shape)) members.unshift("\treply");
  return `type ${exported(shape.name)} struct${members.length > 0 ? ` {\n${members.join("\n\n")}\n}` : "{}"}`;
}

function method({ name, summary, isWhole, args, result }: Method): string {
  const [given, got] = [exported(args.name), exported(result.name)];
  return `${comment(`${exported(name)} calls ${name}. ${summary}`)}
func (t *Tools) ${exported(name)}(ctx context.Context, args ${given}) (*${got}, error) {
${isWhole ? '\targs.Detail = cmp.Or(args.Detail, "whole")\n' : ""}\treturn invoke[${got}](ctx, t, "${name}", args)
}`;
}

function code([code, meaning]: [string, string]): string {
  const name = `Code${exported(code.toLowerCase())}`;
  return `${comment(`${name}: ${meaning}`)}\nconst ${name} Code = "${code}"`;
}

const parts = [
  `// ${NOTICE}`,
  "package axle",
  'import (\n\t"cmp"\n\t"context"\n)',
  ...errorCodes.map(code),
  ...shapes.map(declaration),
  ...methods.map(method),
];

export const files: Record<string, string> = { "sdk/go/generated.go": `${parts.join("\n\n")}\n` };
