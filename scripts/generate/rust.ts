// lib.rs tells rustfmt to skip this output.
import { errorCodes, type Field, type Method, methods, NOTICE, type Shape, shapes, snake, type Type } from "./model.ts";

const KEYWORDS = new Set(
  `abstract as async await become box break const continue do dyn else enum extern false final fn for gen if impl in let
  loop macro match mod move mut override priv pub ref return static struct trait true try type typeof unsafe unsized use
  virtual where while yield`.split(/\s+/),
);
/** The keywords that cannot be raw identifiers, and the field that every result has. */
const TAKEN = new Set(["crate", "self", "super", "_", "extra"]);

function identifier(wire: string): string {
  const name = snake(wire).replace(/\W/g, "_").replace(/^(?=\d)/, "_");
  return TAKEN.has(name) ? `${name}_` : KEYWORDS.has(name) ? `r#${name}` : name;
}

/** Escaped, since rustdoc reads brackets as links and tags. */
const comment = (text: string): string =>
  `    /// ${text.replace(/\s+/g, " ").replace(/`[^`]*`|[[\]<>]/g, (it) => it.length > 1 ? it : `\\${it}`).trim()}`;

function typeOf(type: Type): string {
  switch (type.kind) {
    case "shape":
      return type.name;
    case "list":
      return `Vec<${typeOf(type.of)}>`;
    case "map":
      return `BTreeMap<String, ${typeOf(type.of)}>`;
    default:
      return { string: "String", enum: "String", integer: "i64", number: "f64", boolean: "bool" }[
        type.kind as string
      ] ?? "Value";
  }
}

function choices(type: Type): string {
  if (type.kind === "union") return type.of.map(choices).join(", ");
  return type.kind === "enum" ? type.values.map((value) => `\`"${value}"\``).join(", ") : `\`${typeOf(type)}\``;
}

function field({ name, required, description, type }: Field, input: boolean): string {
  const notes = [description, ["enum", "union"].includes(type.kind) && `One of: ${choices(type)}`];
  const note = notes.filter(Boolean).join(". ");
  const rule = !required
    ? ', skip_serializing_if = "Option::is_none"'
    : input
    ? ""
    : ', deserialize_with = "or_default"';
  return [
    ...note ? [comment(note)] : [],
    `    #[serde(rename = "${name}"${rule})]`,
    `    pub ${identifier(name)}: ${required ? typeOf(type) : `Option<${typeOf(type)}>`},`,
  ].join("\n");
}

const EXTRA = `    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,`;

function declaration({ name, input, fields }: Shape): string {
  return [
    `#[derive(Clone, Debug, Default, PartialEq, Serialize${input ? "" : ", Deserialize"})]`,
    ...input ? [] : ["#[serde(default)]"],
    `pub struct ${name} {`,
    ...fields.map((it) => field(it, input)),
    ...input ? [] : [EXTRA],
    "}",
  ].join("\n");
}

/** Inline, so that a program compiles the decoders of only the tools that it calls. */
function method({ name, summary, isWhole, args, result }: Method): string {
  const given = isWhole ? `${args.name} { detail: args.detail.or_else(|| Some("whole".into())), ..args }` : "args";
  return `${comment(summary)}
    #[inline]
    pub fn ${identifier(name)}(&self, args: ${args.name}) -> Result<${result.name}> {
        self.call_as("${name}", ${given})
    }`;
}

const codes = errorCodes.map(([code, meaning]) => `${comment(meaning)}\n    pub const ${code}: &str = "${code}";`);

const parts = [
  `// ${NOTICE}
use crate::{or_default, Result, Tools};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;`,
  `pub(crate) mod tool_codes {\n${codes.join("\n")}\n}`,
  ...shapes.map(declaration),
  `impl Tools {\n${methods.map(method).join("\n\n")}\n}`,
];

export const files: Record<string, string> = { "sdk/rust/src/generated.rs": `${parts.join("\n\n")}\n` };
