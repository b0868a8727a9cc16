import { join } from "node:path";
import * as v from "valibot";
import { ignore } from "../../../cdp/errors.ts";
import type { Area, Visited } from "../../session/visited.ts";
import { Stored } from "../../session/stored.ts";

const ORIGINS: Stored<{ areas: Area[] }> = new Stored(
  1,
  v.object({ areas: v.array(v.object({ origin: v.string(), embeddedIn: v.array(v.string()) })) }),
);

/**
 * Keeps the list of places where a profile's pages may have stored something, which Chrome does not offer. `guessed`
 * stand in for it in a profile that has none yet. Disposing waits for the last write.
 */
export function keepOrigins(folder: string, visited: Visited, guessed: string[]): AsyncDisposable {
  const path = join(folder, "origins.json");
  for (const area of ORIGINS.read(path)?.areas ?? guessed.map((origin) => ({ origin, embeddedIn: [] }))) {
    visited.add(area);
  }
  let writing: Promise<unknown> = Promise.resolve();
  let isDue = false;
  const listener = visited.grew.on(() => {
    if (!isDue) {
      writing = writing.then(() => (isDue = false, ORIGINS.write(path, { areas: visited.areas }))).catch(ignore);
    }
    isDue = true;
  });
  return { [Symbol.asyncDispose]: async () => void (listener[Symbol.dispose](), await writing) };
}
