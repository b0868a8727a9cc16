import { camel, errorCodes, type Field, type Method, methods, NOTICE, type Shape, shapes, type Type } from "./model.ts";

const KEYWORDS = `_ abstract assert boolean break byte case catch char class const continue default do double else enum
  extends false final finally float for goto if implements import instanceof int interface long native new null package
  private protected public return short static strictfp super switch synchronized this throw throws transient true try
  void volatile while yield`.split(/\s+/);
/** The inherited methods that a setter, or a tool's method without arguments, would override. */
const INHERITED = `wait(long) equals(Object) wait() clone() finalize() getClass() hashCode() notify() notifyAll()
  toString() close() detach() id() pid()`.split(/\s+/);

function identifier(wire: string, parameters: string[]): string {
  const name = camel(wire).replace(/\W/g, "_").replace(/^\d/, "_$&");
  const taken = KEYWORDS.includes(name) || parameters.some((type) => INHERITED.includes(`${name}(${type})`));
  return taken ? `${name}_` : name;
}

/** Javadoc is HTML, and the compiler reads a backslash and `u` as an escape even there. */
function comment(text: string): string {
  return `/** ${text.replace(/[&<>@\\]|(?<=\*)\/|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`)} */`;
}

const indent = (text: string): string => text.replace(/^(?=.)/gm, "  ");

function elementOf(type: Type): string {
  const [only = "Object", ...others] = typesOf(type);
  if (others.length > 0 || only === "Object") return "?";
  if (only === "long" || only === "double") return "? extends Number";
  return only === "boolean" ? "Boolean" : only.includes("<") ? `? extends ${only}` : only;
}

/** A union gives several, one for each overload. */
function typesOf(type: Type): string[] {
  switch (type.kind) {
    case "shape":
      return [type.name];
    case "list":
      return [`List<${elementOf(type.of)}>`];
    case "map":
      return [`Map<String, ${elementOf(type.of)}>`];
    case "union": {
      const types = [...new Set(type.of.flatMap(typesOf))];
      // Overloads cannot differ by their type arguments alone.
      const erased = new Set(types.map((it) => it.split("<")[0]));
      return erased.size === types.length ? types : ["Object"];
    }
    case "any":
      return ["Object"];
    default:
      return [{ string: "String", enum: "String", integer: "long", number: "double", boolean: "boolean" }[type.kind]];
  }
}

function valuesOf(type: Type): string[] {
  if (type.kind === "union") return type.of.flatMap(valuesOf);
  return type.kind === "enum" ? type.values : type.kind === "list" ? valuesOf(type.of) : [];
}

function setters(owner: string, { name, required, description, type }: Field): string[] {
  const values = valuesOf(type).join(", ");
  const notes = [required && "Required", description?.replace(/\.$/, ""), values && `Values: ${values}`];
  const text = notes.filter(Boolean).join(". ");
  const types = typesOf(type);
  return types.map((parameter) =>
    [
      ...text ? [comment(`${text}.`)] : [],
      `public ${owner} ${identifier(name, types)}(${parameter} value) {`,
      `  put("${name}", value);`,
      "  return this;",
      "}",
    ].join("\n")
  );
}

function declaration({ name, fields }: Shape): string {
  const members = fields.flatMap((field) => setters(name, field));
  return `public static final class ${name} extends Arguments {\n${indent(members.join("\n\n"))}\n}`;
}

function overloads({ name, summary, isWhole, args }: Method): string[] {
  const overload = (parameter: string, given: string): string =>
    [
      comment(summary),
      `public final JsonNode ${identifier(name, [""])}(${parameter}) {`,
      `  return call("${name}", ${isWhole ? `whole(${given})` : given});`,
      "}",
    ].join("\n");
  const bare = args.fields.some(({ required }) => required) ? [] : [overload("", "Map.of()")];
  return [overload(`${args.name} args`, "args.toMap()"), ...bare];
}

const members = [
  "Tools() {}",
  ...methods.flatMap(overloads),
  ...shapes.filter(({ input }) => input).map(declaration),
];

const tools = `// ${NOTICE}
package axle;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** A method for each tool, and a class for its arguments. */
public abstract class Tools extends Caller {
${indent(members.join("\n\n"))}
}
`;

const codes: [string, string][] = [
  ...errorCodes,
  ["START_FAILED", "The executable is missing or did not start"],
  ["DISCONNECTED", "axle has exited"],
  ["CLIENT_CLOSED", "The client has been closed"],
];
const constants = codes.map(([code, meaning]) =>
  `${comment(meaning)}\npublic static final String ${code} = "${code}";`
);

const errorCode = `// ${NOTICE}
package axle;

/** The values of {@link AxleException#code()}. They are strings because a newer axle may have more. */
public final class ErrorCode {
${indent([...constants, "private ErrorCode() {}"].join("\n\n"))}
}
`;

export const files: Record<string, string> = {
  "sdk/java/src/main/java/axle/Tools.java": tools,
  "sdk/java/src/main/java/axle/ErrorCode.java": errorCode,
};
