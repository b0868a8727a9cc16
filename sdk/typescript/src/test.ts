// Tests for Node's own runner, each with a page in a fresh session.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as run } from "node:test";
import { Axle, type AxleOptions, type SessionOptions } from "./client.ts";
import type { Page } from "./page.ts";
import type { Session } from "./session.ts";

export { expect } from "./expect.ts";

export interface Fixtures {
  page: Page;
  session: Session;
}

export type TestOptions = AxleOptions & Pick<SessionOptions, "baseURL" | "headless">;

const EVIDENCE_MS = 10_000;
let shared: TestOptions = {};

const newFolder = (): string => mkdtempSync(join(tmpdir(), "axle-test-"));

/** axle masks the secrets in both the view and the picture. */
async function* evidenceOf(session: Session): AsyncGenerator<string> {
  try {
    yield (await session.browserSnapshot({ detail: "normal", timeoutMs: EVIDENCE_MS })).text;
    const path = join(newFolder(), "page.png");
    await session.page.screenshot({ path, timeout: EVIDENCE_MS });
    yield `picture: ${path}`;
  } catch (error) {
    yield `Cannot show the page: ${(error as Error).message}`;
  }
}

/** A failure comes with the page's view and picture. */
export function test(name: string, body: (fixtures: Fixtures) => unknown): void {
  const { baseURL, headless, ...options } = shared;
  run(name, async (context) => {
    const files = newFolder();
    const axle = new Axle({ private: true, artifactDir: files, downloadDir: files, ...options });
    let session: Session | undefined;
    try {
      session = await axle.start({ temporary: true, baseURL, headless });
      await body({ page: session.page, session });
    } catch (error) {
      for await (const part of session ? evidenceOf(session) : []) {
        part.split("\n").forEach((it) => context.diagnostic(it));
      }
      throw error;
    } finally {
      await axle.close();
      rmSync(files, { recursive: true, force: true });
    }
  });
}

/** For the tests that are declared after it. */
test.use = (options: TestOptions): void => void (shared = { ...shared, ...options });
