// The ways in to axle. Each makes a call and gives the text of its reply.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { Axle } from "../../../sdk/typescript/src/index.ts";
import { Executable } from "../../executable.ts";
import { EXECUTABLE } from "../../paths.ts";

export interface Door extends AsyncDisposable {
  call(tool: string, args: Record<string, unknown>): Promise<{ text: string }>;
}

function flagsOf(args: Record<string, unknown>): string[] {
  return Object.entries(args).flatMap(([name, value]) =>
    [value].flat().map((it) => `--${name.replaceAll("_", "-")}=${typeof it === "object" ? JSON.stringify(it) : it}`)
  );
}

function shell(home: string): Door {
  const run = async (...args: string[]): Promise<{ text: string }> => ({
    text: (await promisify(execFile)(EXECUTABLE, [...args, `--home=${home}`], { cwd: home })).stdout,
  });
  return {
    call: (tool, args) => run(tool.replace("browser_", "").replaceAll("_", "-"), ...flagsOf(args)),
    [Symbol.asyncDispose]: async () => void await run("host", "stop"),
  };
}

async function http(home: string): Promise<Door> {
  const key = crypto.randomUUID();
  const server = spawn(EXECUTABLE, ["serve", "--port=0", "--trust=local", `--home=${home}`], {
    cwd: home,
    env: { ...process.env, AXLE_API_KEY: key },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const url = String(await once(createInterface({ input: server.stdout }), "line")).split(" ").at(-1);
  const headers = { authorization: `Bearer ${key}` };
  const post = async (tool: string, args: object): Promise<{ text: string; sessionId?: string }> =>
    await (await fetch(`${url}/v1/tools/${tool}`, { method: "POST", headers, body: JSON.stringify(args) })).json();
  const { sessionId } = await post("sessions_start", {});
  return {
    call: (tool, args) => post(tool, { ...args, session_id: sessionId }),
    [Symbol.asyncDispose]: async () => void await Promise.all([once(server, "exit"), server.kill()]),
  };
}

async function sdk(home: string): Promise<Door> {
  const axle = new Axle({ executable: EXECUTABLE, private: true, home, cwd: home });
  const session = await axle.start({ temporary: true });
  return { call: (tool, args) => session.call(tool, args), [Symbol.asyncDispose]: () => axle.close() };
}

export const DOORS: Record<string, (home: string) => Door | Promise<Door>> = {
  stdio: (home) => new Executable([`--home=${home}`, `--file-root=${home}`]),
  shell,
  http,
  sdk,
};
