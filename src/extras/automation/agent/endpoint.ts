import { Buffer } from "node:buffer";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import process from "node:process";
import type { Deadline } from "../../../../cdp/deadline.ts";
import { Failure, invalid } from "../../../base/errors.ts";
import { isRecord, tryJson } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { bareHost, isPublicAddress, privateAddress, refusalOf } from "../../../policy/addresses.ts";
import type { Config, ModelSettings } from "../../../policy/config.ts";
import { bypasses, endpointOf as placeOfProxy, tunnel } from "../../isolation/gate/upstream.ts";
import { type Proxy, proxyIn, proxyVariables } from "../../../session/proxy.ts";
import { askedPauseMs } from "../templates/pace.ts";

// Where the model is, and how a request gets there.

const DEFAULT_BASE = "https://api.openai.com/v1";

export interface Endpoint {
  /** With no route at its end. */
  url: URL;
  /** Whether the address named `/responses`. */
  responses: boolean;
  extraBody: object;
  proxy?: Proxy;
  model: string;
  apiKey?: string;
  /** A caller chose it, at a trust level that keeps callers off private addresses. */
  publicOnly: boolean;
}

export interface Asked {
  base_url?: string;
  api_key?: string;
  model?: string;
  extra_body?: object;
}

function urlOf(base: string): URL {
  const url = URL.parse(base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username) {
    throw invalid("Cannot read the model's address", "Write it like https://host/v1, with no login in it");
  }
  url.pathname = url.pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, "/");
  return url;
}

const placeOf = ({ hostname, port, protocol }: URL): { host: string; port: number } => ({
  host: bareHost(hostname),
  port: Number(port) || (protocol === "https:" ? 443 : 80),
});

function proxyFor(url: URL, variables = proxyVariables(process.env)): Proxy | undefined {
  const proxy = proxyIn(variables, url.protocol === "https:" ? "https" : "http");
  return proxy && !bypasses(proxy, placeOf(url)) ? proxy : undefined;
}

function extraOf(text = "{}"): object {
  const fields = tryJson(text);
  if (isRecord(fields)) return fields;
  throw invalid("Cannot read LLM_EXTRA_BODY", `Give a JSON object, such as {"temperature": 0}`);
}

/** Undefined if no model has been set up or asked for. */
export function endpointOf(
  { llm = {}, policy, proxyVariables: variables }: Config,
  asked: Asked = {},
): Endpoint | undefined {
  const own: ModelSettings = llm;
  const model = asked.model ?? own.model;
  if (!model || !(own.apiKey ?? own.baseUrl ?? asked.api_key ?? asked.base_url)) return undefined;
  const ownUrl = urlOf(own.baseUrl ?? DEFAULT_BASE);
  const url = asked.base_url ? urlOf(asked.base_url) : ownUrl;
  const isOwn = url.href === ownUrl.href;
  // Pages are sent there, so a caller's choice is held to the policy as a page would be.
  const refusal = !isOwn && refusalOf(policy, url.hostname);
  if (refusal) throw refusal;
  const apiKey = asked.api_key ?? (isOwn ? own.apiKey : undefined);
  return {
    url,
    apiKey,
    model,
    responses: /\/responses\/*(\?|$)/.test(asked.base_url ?? own.baseUrl ?? ""),
    extraBody: { ...isOwn && extraOf(own.extraBody), ...asked.extra_body },
    proxy: proxyFor(url, variables),
    publicOnly: !isOwn && policy?.trust === "remote",
  };
}

export function noModel({ llm = {} }: Config, asked: Asked = {}): Failure {
  const missing = [
    !(llm.apiKey ?? llm.baseUrl ?? asked.api_key ?? asked.base_url) && "LLM_API_KEY or LLM_BASE_URL",
    !(llm.model ?? asked.model) && "LLM_MODEL",
  ];
  return invalid(
    `Cannot run the agent: no model is set up. Set ${missing.filter(Boolean).join(", and ")}`,
    "Or give llm",
  );
}

async function addressOf({ url, publicOnly }: Endpoint): Promise<string> {
  const host = bareHost(url.hostname);
  if (!publicOnly) return host;
  const addresses = (await lookup(host, { all: true })).map(({ address }) => address);
  if (!addresses.every(isPublicAddress)) throw privateAddress(host);
  return addresses[0] as string;
}

export interface Posted {
  status: number;
  /** What its headers ask for, or 0. */
  pauseMs: number;
  text: string;
}

/** A connection to `host` that has passed through the proxy. */
async function tunnelled(proxy: Proxy, url: URL, host: string, hold: (it: Socket) => void): Promise<Socket> {
  const plain = connect(placeOfProxy(proxy));
  hold(plain);
  await once(plain, "connect");
  const socket = await tunnel(plain, proxy, { ...placeOf(url), host }, hold);
  if (url.protocol === "http:") return socket;
  const name = bareHost(url.hostname);
  return (await import("node:tls")).connect({ socket, host: name, servername: isIP(name) ? undefined : name });
}

/** It connects to the address that was checked, and follows no redirect, which would take the key elsewhere. */
export async function post(endpoint: Endpoint, route: string, json: object, deadline: Deadline): Promise<Posted> {
  const { url, apiKey, proxy } = endpoint;
  const { request } = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
  const body = Buffer.from(JSON.stringify(json));
  const [name, host] = [bareHost(url.hostname), await deadline.race(addressOf(endpoint))];
  // Many proxies give tunnels only to https.
  const relay = proxy?.server.startsWith("http:") && url.protocol === "http:" && !endpoint.publicOnly
    ? proxy
    : undefined;
  using sockets = new DisposableStack();
  const hold = (it: Socket): void => void sockets.adopt(it.on("error", () => {}), () => it.destroy());
  const socket = proxy && !relay ? await deadline.race(tunnelled(proxy, url, host, hold)) : undefined;
  const login = relay?.username && Buffer.from(`${relay.username}:${relay.password}`).toString("base64");
  const sent = request({
    method: "POST",
    ...relay ? placeOfProxy(relay) : { ...placeOf(url), host },
    ...socket && { createConnection: () => socket },
    path: (relay ? url.origin : "") + url.pathname + route + url.search,
    servername: isIP(name) ? undefined : name,
    headers: {
      "host": url.host,
      "content-type": "application/json",
      "content-length": body.length,
      ...apiKey && { authorization: `Bearer ${apiKey}` },
      ...login && { "proxy-authorization": `Basic ${login}` },
    },
  });
  async function answer(): Promise<Posted> {
    const [response] = await once(sent.end(body), "response") as [IncomingMessage];
    let text = "";
    for await (const chunk of response.setEncoding("utf8")) {
      if ((text += chunk).length <= LIMITS.modelReplyChars) continue;
      throw new Failure("MODEL_FAILED", {
        message: `The model's reply is over ${LIMITS.modelReplyChars} characters`,
        hint: "Check its address",
      });
    }
    const { statusCode = 0, headers } = response;
    return {
      status: statusCode,
      pauseMs: Number(headers["retry-after-ms"]) || askedPauseMs(headers["retry-after"]),
      text,
    };
  }
  try {
    return await deadline.race(answer());
  } catch (error) {
    sent.on("error", () => {}).destroy();
    throw error;
  }
}
