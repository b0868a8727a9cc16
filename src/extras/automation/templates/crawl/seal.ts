import { Buffer } from "node:buffer";
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { unescape } from "node:querystring";
import * as v from "valibot";
import { writeAtomically } from "../../../../policy/paths.ts";
import { Stored } from "../../../../session/stored.ts";

const KEY = new Stored(1, v.object({ key: v.pipe(v.string(), v.hexadecimal(), v.length(64)) }));
const [CIPHER, IV_BYTES, TAG_BYTES] = ["aes-256-gcm", 12, 16] as const;
const TOKEN_CHARS = 12;

/** The values of an address that it is `shown` without. A short one would be found in ordinary text too. */
export function tokensIn(url: string, shown: string): string[] {
  return url.split(/[?&;#=]/).filter((it) => it.length >= TOKEN_CHARS && !shown.includes(it)).map((it) => unescape(it));
}

/** Encrypts what a crawl needs in order to go on, but its folder must not give away. The key stays in axle's home. */
export class Seal {
  private constructor(readonly key: Buffer) {}

  static async of(home: string): Promise<Seal> {
    const path = join(home, "crawl-key.json");
    if (!existsSync(path)) {
      mkdirSync(home, { recursive: true, mode: 0o700 });
      const made = JSON.stringify({ version: KEY.version, key: randomBytes(32).toString("hex") });
      await writeAtomically(path, made, 0o600, false).catch((error) => {
        // Another crawl may have been first.
        if (!existsSync(path)) throw error;
      });
    }
    return new Seal(Buffer.from(KEY.read(path)?.key ?? "", "hex"));
  }

  close(text: string): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, iv);
    return Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString("base64");
  }

  /** Undefined if another key has sealed it. */
  open(sealed: string): string | undefined {
    const bytes = Buffer.from(sealed, "base64");
    try {
      const cipher = createDecipheriv(CIPHER, this.key, bytes.subarray(0, IV_BYTES));
      cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([cipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), cipher.final()]).toString();
    } catch {
      return undefined;
    }
  }
}
