import { resolve } from "node:path";
import process from "node:process";
import { type CallOptions, Connection } from "./connection.ts";
import { bundled } from "./executable.ts";
import { type SessionsStartArgs, Tools } from "./generated.ts";
import { Session } from "./session.ts";

export interface AxleOptions {
  /** Default: `AXLE_EXECUTABLE`, else the one that came with this package, else `axle` on `PATH`. */
  executable?: string;
  /** Own the browsers, which then end with this client, instead of working in the host. */
  private?: boolean;
  /** Where profiles, skills and runs are. Default: `~/.axle`. */
  home?: string;
  fileRoots?: string[];
  downloadDir?: string;
  artifactDir?: string;
  /** More flags for `axle stdio`, such as `["--allow-domain", "example.com"]`. */
  args?: string[];
  /** Added to this process's environment. */
  env?: Record<string, string | undefined>;
  cwd?: string;
}

export interface SessionOptions extends SessionsStartArgs {
  /** What a page's relative addresses start from. */
  baseURL?: string;
}

/** One axle process. Its own browser tools work in a temporary session that lasts as long as it does. */
export class Axle extends Tools implements AsyncDisposable {
  readonly #connection: Connection;
  readonly #cwd: string;

  constructor(options: AxleOptions = {}) {
    super();
    const {
      executable = process.env.AXLE_EXECUTABLE || bundled() || "axle",
      home,
      fileRoots = [],
      downloadDir,
      artifactDir,
      args = [],
      env,
      cwd,
    } = options;
    const named = Object.entries({ "home": home, "download-dir": downloadDir, "artifact-dir": artifactDir });
    const flags = [...named, ...fileRoots.map((root) => ["file-root", root])].flatMap(([flag, value]) =>
      value ? `--${flag}=${value}` : []
    );
    this.#cwd = cwd ?? "";
    this.#connection = new Connection({
      executable,
      args: ["stdio", ...options.private ? [] : ["--shared"], ...flags, ...args],
      env,
      cwd,
    });
  }

  get pid(): number | undefined {
    return this.#connection.pid;
  }

  call<T = Record<string, unknown>>(name: string, args: object = {}, options?: CallOptions): Promise<T> {
    return this.#connection.call(name, args, options) as Promise<T>;
  }

  override offer(given: string[]): string[] {
    const paths = given.map((path) => resolve(this.#cwd, path));
    this.#connection.notify("$/offerFiles", { paths });
    return paths;
  }

  /** Starts a session: on `profileId`, `temporary`, or with neither on the default profile. */
  async start({ baseURL, ...args }: SessionOptions = {}, options?: CallOptions): Promise<Session> {
    return Object.assign(new Session(this, await this.sessionsStart(args, options)), { baseURL });
  }

  /** Takes control of a detached session, with its tabs and refs. */
  async attach(sessionId: string, options?: CallOptions): Promise<Session> {
    return new Session(this, await this.sessionsAttach({ sessionId }, options));
  }

  /** Detaches this client's sessions on profiles, closes its temporary ones, and ends its process. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
