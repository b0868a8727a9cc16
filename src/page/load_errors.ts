import { shortUrl } from "../base/text.ts";

const PROXY_LOGIN =
  "Check the name and password in the proxy's address: in --proxy, the profile's proxy, or HTTPS_PROXY, HTTP_PROXY and ALL_PROXY";
const PROXY_ADDRESS =
  "The site was not reached. Check --proxy, the profile's proxy, or HTTPS_PROXY, HTTP_PROXY and ALL_PROXY";

/** What Chrome's errors mean where the server is not simply down. The first that matches decides. */
const MEANINGS: [error: RegExp, why: string, hint: string][] = [
  [/PROXY_AUTH|HTTP 407|proxy wants a login/, "the proxy wants a login, or has refused the one given", PROXY_LOGIN],
  [/PROXY_CERTIFICATE/, "the proxy's certificate is not trusted", "The person can add its authority to the system's"],
  [/PROXY_CONNECTION|SUPPORTED_PROXIES|MANDATORY_PROXY|PAC_/, "the proxy cannot be reached", PROXY_ADDRESS],
  [
    /SOCKS/,
    "the SOCKS proxy made no connection",
    "Check the address, and that the proxy is up and wants no password, which Chrome cannot give it",
  ],
  [
    /TUNNEL|PROXY|proxy refused/,
    "the proxy made no connection to it",
    "Check the address, the proxy's login, and that the proxy allows this site. NO_PROXY names sites to reach directly",
  ],
  [
    /CLIENT_AUTH/,
    "the site wants a client certificate",
    "axle cannot give one, and trying again will not help. The person can open the site in a browser that has it, for use with --connect",
  ],
  [
    /ERR_CERT_|CERTIFICATE_TRANSPARENCY/,
    "its certificate is not trusted",
    "If it is the person's own site, they can start axle with --insecure-origin ORIGIN",
  ],
  [
    /SSL_PROTOCOL_ERROR/,
    "the server answers, but no secure connection could be made",
    "If that port serves plain HTTP, use http://. Otherwise the site may want a client certificate",
  ],
  [
    /SSL|TLS|ECH_/,
    "the server answers, but Chrome does not accept its TLS",
    "Check the host's name. Otherwise only the site's owner can mend it, and trying again will not help",
  ],
  [
    /UNSAFE_PORT/,
    "Chrome refuses this port",
    "Use another, or start axle with --browser-arg=--explicitly-allowed-ports=PORT",
  ],
  [
    /EMPTY_RESPONSE|CONNECTION_(CLOSED|RESET|ABORTED)|SOCKET_NOT_CONNECTED/,
    "the server hung up",
    "Check the address and its scheme, and try again. An https site that always does so may want a client certificate",
  ],
  [/TOO_MANY_REDIRECTS/, "it redirects in a circle", "Clear the site's cookies, or open another of its pages"],
  [/NAME_NOT_RESOLVED/, "no host has this name", "Check the address, and whether this network needs a proxy"],
  [/INTERNET_DISCONNECTED/, "the browser is offline", "Check the network, and whether browser_emulate has set offline"],
];

/** Why the page at `url` did not load, with `error` in it, and what to do about it. */
export function explainLoad(error: string, url: string): { words: string; hint: string } {
  const [, why, hint = "Check the address and that its server is up"] = MEANINGS.find(([it]) => it.test(error)) ?? [];
  const origin = shortUrl(URL.parse(url)?.origin ?? "ORIGIN");
  return { words: why ? `${why} (${error})` : error, hint: hint.replace("ORIGIN", () => origin) };
}
