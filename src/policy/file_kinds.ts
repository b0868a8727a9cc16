import { Buffer } from "node:buffer";
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { basename } from "node:path";

// What a file is, by its name or its first bytes.

const HEAD_BYTES = 4096;

const STARTS = {
  picture: /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s,
  report: /^(\xef\xbb\xbf)?\s*<(\?xml[^>]*>\s*<)?testsuites?\b|<title>axle test: /,
  "HAR file": /^(\xef\xbb\xbf)?\s*\{\s*"log"\s*:\s*\{/,
  video: /^.{4}ftyp/s,
  trace: /^\s*\{.*"traceEvents"\s*:/s,
  PDF: /^%PDF-/,
  "login state": /^(\xef\xbb\xbf)?\s*\{\s*"(cookies|origins)"\s*:\s*\[/,
  skill: /^(\xef\xbb\xbf)?\s*\{(?=.*"version"\s*:\s*\d+\s*[,}])(?=.*"(steps|parameters)"\s*:)/s,
};
export type FileKind = keyof typeof STARTS;

const CREDENTIAL_WORDS =
  /(^|[^a-z])(credentials?|secrets?|passw(or)?ds?|passwd|tokens?|cookies|(api|access|private|secret)[-_ ]?keys?|service[-_ ]?account|storage[-_ ]?state|kubeconfig|auth|logins?)([^a-z]|$)/i;
/** Source, documents and pictures are often about credentials, and seldom hold them. */
const DATA_ENDING = /^[^.]*$|\.(json|ya?ml|toml|ini|cfg|conf|properties|xml|csv|txt|db|sqlite3?|enc|bak)$/i;
const CREDENTIAL_NAME =
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|env|tfvars|tfstate|ovpn)$|^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)|^(htpasswd|netrc|wp-config\.php)$/i;
const CREDENTIAL_START =
  /^\s*(-----BEGIN [A-Z ]*PRIVATE KEY|# (Netscape )?HTTP Cookie File)|"private_key"\s*:\s*"-----BEGIN/;

/** Coding agents, test runners, build tools and desktops find these by name, wherever in a project they lie. */
const LOADED_BY_NAME = new RegExp(
  [
    String
      .raw`^(claude(\.local)?|agents?(\.override)?|gemini|qwen|warp|crush|conventions|skill|copilot-instructions)\.md$`,
    String.raw`\.(instructions|prompt|agent)\.md$|\.(mdc|pth|go|lnk|scf|url|library-ms|desktop|csproj|props|targets)$`,
    String
      .raw`^(conftest|sitecustomize|usercustomize|setup|noxfile|__\w+__|test.*)\.py$|[._](test|spec)\.(py|rb|[cm]?[jt]sx?)$`,
    String
      .raw`\.config\.([cm]?[jt]s|json)$|^test([-.].*)?\.[cm]?[jt]sx?$|^(package|deno|tsconfig|jsconfig|composer|mcp|opencode)\.jsonc?$`,
    String
      .raw`^(pyproject|cargo|mise|bunfig)\.toml$|^(pytest|tox|desktop)\.ini$|^(setup\.cfg|go\.(mod|work)|build\.(rs|gradle.*)|pom\.xml|autorun\.inf)$`,
    String.raw`^((gnu)?make|rake|gem|just|docker)file$`,
  ].join("|"),
  "i",
);

/** Empty for what is no regular file, or cannot be read. */
function headOf(path: string): string {
  try {
    if (!statSync(path).isFile()) return "";
    const [file, buffer] = [openSync(path, "r"), Buffer.alloc(HEAD_BYTES)];
    const length = readSync(file, buffer);
    closeSync(file);
    return buffer.toString("latin1", 0, length);
  } catch {
    return "";
  }
}

/** An empty file has nothing to lose. */
export const isOfKind = (path: string, kind: FileKind): boolean =>
  STARTS[kind].test(headOf(path)) || statSync(path).size === 0;

/** `parts` are the names that lead from a root to the file. */
export function holdsCredentials(path: string, parts: string[]): boolean {
  const name = basename(path);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return false;
  if (CREDENTIAL_NAME.test(name)) return true;
  if (DATA_ENDING.test(name)) {
    if (CREDENTIAL_WORDS.test(name.replace(/([a-z])([A-Z])/g, "$1-$2"))) return true;
    if (parts.slice(0, -1).some((folder) => /^(secrets?|credentials?)$/i.test(folder))) return true;
  }
  return [CREDENTIAL_START, STARTS["login state"]].some((start) => start.test(headOf(path)));
}

export const isLoadedByName = (name: string): boolean => LOADED_BY_NAME.test(name);
