import { Buffer } from "node:buffer";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { Deadline } from "../../../cdp/deadline.ts";
import type { Config, ModelSettings } from "../../policy/config.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { bareHost, isPublicAddress, privateAddress, refusalOf } from "../../policy/addresses.ts";

// Where the model is, and how a request gets there.

const DEFAULTS = { baseUrl: "https://api.openai.com/v1", model: "gpt-4o-mini" };

export interface Endpoint {
  url: URL;
  model: string;
  apiKey?: string;
  /** A caller chose it, at a trust level that keeps callers off private addresses. */
  publicOnly: boolean;
}

export interface Asked {
  base_url?: string;
  api_key?: string;
  model?: string;
}

function urlOf(base: string): URL {
  const url = URL.parse(base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username) {
    throw invalid("Cannot read the model's address", "Write it like https://host/v1, with no login in it");
  }
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/*$/, "")}/chat/completions`;
  return url;
}

/** Undefined if no model has been set up or asked for. */
export function endpointOf({ llm = {}, policy }: Config, asked: Asked = {}): Endpoint | undefined {
  const own: ModelSettings = llm;
  if (!(own.apiKey ?? own.baseUrl ?? asked.api_key ?? asked.base_url)) return undefined;
  const ownUrl = urlOf(own.baseUrl ?? DEFAULTS.baseUrl);
  const url = asked.base_url ? urlOf(asked.base_url) : ownUrl;
  const isOwn = url.href === ownUrl.href;
  // Pages are sent there, so a caller's choice is held to the policy as a page would be.
  const refusal = !isOwn && refusalOf(policy, url.hostname);
  if (refusal) throw refusal;
  const apiKey = asked.api_key ?? (isOwn ? own.apiKey : undefined);
  return {
    url,
    apiKey,
    model: asked.model ?? own.model ?? DEFAULTS.model,
    publicOnly: !isOwn && policy?.trust === "remote",
  };
}

export function noModel(): Failure {
  return invalid(
    "Cannot run the agent: no model is set up",
    "Set LLM_API_KEY or LLM_BASE_URL, and LLM_MODEL; or give llm",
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
  retryAfter?: string;
  text: string;
}

/** It connects to the address that was checked, and follows no redirect, which would take the key elsewhere. */
export async function post(endpoint: Endpoint, json: object, deadline: Deadline): Promise<Posted> {
  const { url, apiKey } = endpoint;
  const { request } = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
  const body = Buffer.from(JSON.stringify(json));
  const name = bareHost(url.hostname);
  const sent = request({
    method: "POST",
    host: await deadline.race(addressOf(endpoint)),
    port: url.port || undefined,
    path: url.pathname + url.search,
    servername: isIP(name) ? undefined : name,
    headers: {
      "host": url.host,
      "content-type": "application/json",
      "content-length": body.length,
      ...apiKey && { authorization: `Bearer ${apiKey}` },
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
    return { status: response.statusCode ?? 0, retryAfter: response.headers["retry-after"], text };
  }
  try {
    return await deadline.race(answer());
  } catch (error) {
    sent.on("error", () => {}).destroy();
    throw error;
  }
}
