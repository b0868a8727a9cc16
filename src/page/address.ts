import { fileURLToPath } from "node:url";
import { invalid } from "../base/errors.ts";
import { clip } from "../base/text.ts";
import { refusalOf } from "../policy/addresses.ts";
import type { Config } from "../policy/config.ts";
import { MASK } from "../policy/credentials.ts";
import { pagePath } from "../policy/paths.ts";

const SCHEMES = new Set(["http:", "https:", "file:", "data:", "about:", "blob:"]);
const LOCAL_HOST =
  /^(localhost|[\w.-]+\.(localhost|test|local)|\d+(\.\d+){3}|\[[\da-f:]+\]|[\w-]+(?=:\d))(:\d+)?([/?#]|$)/i;

function parseAddress(text: string): URL | null {
  // Digits after the colon are a port, unless what comes before it can only be a scheme.
  const hasScheme = /^(javascript:|tel:|sms:|[a-z][a-z\d+.-]*:(?!\d+([/?#]|$)))/i.test(text);
  if (hasScheme) return URL.parse(text);
  const isHost = !/^[/.]|^[^/?#]*\s/.test(text);
  return isHost ? URL.parse(`${LOCAL_HOST.test(text) ? "http" : "https"}://${text}`) : null;
}

function canOpen({ protocol, pathname, host }: URL): boolean {
  if (!SCHEMES.has(protocol)) return false;
  if (protocol === "about:") return pathname === "blank";
  return protocol !== "file:" || !host;
}

/** The address that a caller means. A bare host gets a scheme, and a file must be inside a file root. */
export function resolveAddress(given: string, config: Config): string {
  const text = given.trim();
  if (text.includes(`=${MASK}`) || text.includes(`${MASK}@`)) {
    throw invalid(
      "Cannot open an address whose secret has been masked",
      "Click its link, or reload the page that has it",
    );
  }
  const url = parseAddress(text);
  if (!url) {
    throw invalid(
      `Cannot open ${JSON.stringify(clip(text, 100))}: it is not an address`,
      /^[/.~]/.test(text)
        ? "For a local file, give file:// and its absolute path"
        : "Give a whole URL, such as https://example.com/",
    );
  }
  if (!canOpen(url)) {
    throw invalid(
      `Cannot open this ${url.protocol} address`,
      url.protocol === "javascript:" ? "Use browser_evaluate" : "Use http, https, file or data",
    );
  }
  if (url.protocol === "file:" && config.grid) {
    throw invalid("Cannot open a file on a grid's node", "Serve it over HTTP");
  }
  if (url.protocol === "file:") pagePath(config, fileURLToPath(url));
  const refusal = url.protocol.startsWith("http") && refusalOf(config.policy, url.hostname);
  if (refusal) throw refusal;
  return url.href;
}
