import assert from "node:assert/strict";
import { AxleToolset } from "../../sdk/typescript/src/anthropic.ts";
import { Axle, type Session } from "../../sdk/typescript/src/index.ts";
import { type Routes, serve, type Site } from "./server.ts";
import { EXECUTABLE, type Json, Sandbox } from "./stdio.ts";

export interface Answer {
  isError: boolean;
  text: string;
  content: Json[];
  tabs: Json[];
  changes: Json[];
}

const OPTIONAL = ["file_upload", "read_console", "read_network", "javascript_exec"];

/** Calls members through the SDK's own pipeline, as a model's turn would. */
export class Model {
  readonly toolset: AxleToolset;

  constructor(session: Session, options: Json = {}) {
    const configs = Object.fromEntries(OPTIONAL.map((name) => [name, { enabled: true }]));
    this.toolset = new AxleToolset(session, { configs, confirm: () => true, ...options });
  }

  async send(name: string, input: Json = {}): Promise<Answer> {
    const use = { type: "tool_use", id: "toolu_1", toolset_name: "browser", name, input } as const;
    const { is_error, content }: Json = await this.toolset.toolResult(use);
    const state = content.find(({ type }: Json) => type === "browser_state");
    const text = content.flatMap((it: Json) => it.text ?? []).join("\n");
    return { isError: !!is_error, text, content, tabs: state?.tabs ?? [], changes: state?.state_changes ?? [] };
  }

  async use(name: string, input?: Json): Promise<Answer> {
    const answer = await this.send(name, input);
    assert.ok(!answer.isError, `${name}: ${answer.text}`);
    assert.doesNotMatch(answer.text, /cursor=|browser_[a-z]/);
    return answer;
  }

  async fails(name: string, input?: Json): Promise<string> {
    const { isError, text } = await this.send(name, input);
    assert.ok(isError, `${name}: ${text}`);
    assert.doesNotMatch(text, /cursor=|browser_[a-z]|^Error: /);
    return text;
  }

  /** The input that aims at the element of this name. */
  async on(name: string, tab_id?: string): Promise<Json> {
    const { text } = await this.use("read_page", { filter: "all", tab_id });
    const [, ref] = new RegExp(`"${name}".*?ref=(e\\d+)`).exec(text) ?? assert.fail(text);
    return { target: { type: "ref", ref }, tab_id };
  }
}

export interface Bench extends AsyncDisposable {
  site: Site;
  sandbox: Sandbox;
  axle: Axle;
  session: Session;
}

export async function bench(routes: Routes, args: string[] = []): Promise<Bench> {
  const stack = new AsyncDisposableStack();
  const sandbox = stack.use(new Sandbox());
  const site = stack.use(await serve(routes));
  const axle = stack.use(new Axle({ executable: EXECUTABLE, private: true, args, env: sandbox.env, cwd: sandbox.cwd }));
  const session = stack.use(await axle.start({ temporary: true }));
  return { site, sandbox, axle, session, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}
