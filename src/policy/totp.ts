import { fromBase32 } from "@exodus/bytes/base32.js";
import { Buffer } from "node:buffer";
import type { BoundSecret } from "./policy.ts";

// The codes of an authenticator application: RFC 6238.

/** A key as sites print it, in groups and in either case, or the address in their QR code. */
export function readSeed(given: string): Pick<BoundSecret, "value" | "totp"> | undefined {
  const asked = /^\s*otpauth:\/\/totp\//i.test(given)
    ? URL.parse(given)?.searchParams
    : new URLSearchParams({ secret: given });
  const value = asked?.get("secret")?.replace(/[\s=-]/g, "").toUpperCase() ?? "";
  const [digits, seconds] = [Number(asked?.get("digits") ?? 6), Number(asked?.get("period") ?? 30)];
  const algorithm = asked?.get("algorithm")?.toLowerCase() ?? "sha1";
  if (
    !/^[A-Z2-7]{16,}$/.test(value) || !/^[678]$/.test(String(digits)) || !(seconds >= 1) ||
    !/^sha(1|256|512)$/.test(algorithm)
  ) return undefined;
  // Sites make keys of any length, whose last bits belong to no byte.
  const bytes = fromBase32(value.padEnd(Math.ceil(value.length / 8) * 8, "A")).subarray(0, value.length * 5 >> 3);
  return { value, totp: { key: Buffer.from(bytes).toString("hex"), digits, seconds, algorithm } };
}

export async function codeOf(
  { key, digits, seconds, algorithm }: NonNullable<BoundSecret["totp"]>,
  now: number = Date.now(),
): Promise<string> {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(now / 1000 / seconds)));
  // Loaded only now, as every client would otherwise start more slowly.
  const { createHmac } = await import("node:crypto");
  const digest = createHmac(algorithm, Buffer.from(key, "hex")).update(counter).digest();
  return String(digest.readUInt32BE((digest.at(-1) ?? 0) & 15) & 0x7fffffff).padStart(digits, "0").slice(-digits);
}
