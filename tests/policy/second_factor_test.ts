import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, readSeed } from "../../src/policy/totp.ts";
import { serve } from "../support/server.ts";
import { Axle, run, Sandbox, until } from "../support/stdio.ts";

const SEED = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";
const hasOathtool = (() => {
  try {
    return Boolean(execFileSync("oathtool", ["--version"]));
  } catch {
    return false;
  }
})();

Deno.test("codes are those of RFC 6238, however the seed is written", async () => {
  for (
    const seed of [
      SEED,
      SEED.toLowerCase().replace(/.{4}/g, "$& "),
      `otpauth://totp/Shop:ada?secret=${SEED}&issuer=Shop`,
    ]
  ) {
    assert.equal(await codeOf(readSeed(seed).totp, 1111111109_000), "081804");
  }
  assert.equal(await codeOf(readSeed(`otpauth://totp/a?secret=${SEED}&digits=8`).totp, 59_000), "94287082");
  for (const wrong of ["123456", `${SEED}1`, `otpauth://hotp/a?secret=${SEED}`]) {
    assert.equal(readSeed(wrong), undefined);
  }
});

Deno.test("codes are those of oathtool", { ignore: !hasOathtool }, async () => {
  for (const [length, algorithm, period] of [[16, "SHA1", 30], [26, "SHA256", 60], [32, "SHA512", 15]]) {
    const seed = SEED.slice(0, length);
    const wanted = execFileSync(
      "oathtool",
      [`--totp=${algorithm}`, "-b", "-s", period, "-N", "@1700000000", seed].map(String),
    );
    const { totp } = readSeed(`otpauth://totp/a?secret=${seed}&algorithm=${algorithm}&period=${period}`);
    assert.equal(await codeOf(totp, 1700000000_000), String(wanted).trim());
  }
});

Deno.test("a code is made as it is typed, only on its own site, and is shown nowhere", async () => {
  using sandbox = new Sandbox();
  const file = join(sandbox.root, "secrets.json");
  await using site = await serve({
    "*": "<form><input name=c aria-label=Code></form><script>document.write(location.search)</script>",
  });
  writeFileSync(file, JSON.stringify({ secrets: { CODE: { totp: "not a seed", domains: ["127.0.0.1"] } } }));
  assert.match((await run(["stdio", "--secrets", file])).stderr, /secrets.CODE.totp must be a Base32 key/);
  writeFileSync(file, JSON.stringify({ secrets: { CODE: { totp: SEED, domains: ["127.0.0.1"] } } }));
  await using axle = new Axle(["stdio", "--secrets", file], { sandbox });
  const fill = { selector: "input", text: "{{CODE}}", submit: true };
  await axle.call("browser_navigate", { url: site.other() });
  await assert.rejects(axle.call("browser_fill", fill), /Cannot enter the secret CODE on localhost/);
  await axle.call("browser_navigate", { url: site.url() });
  const now = () => codeOf(readSeed(SEED).totp);
  const [before, reply, after] = [await now(), await axle.call("browser_fill", fill), await now()];
  const code = site.requests.find((it) => it.includes("?c=")).slice(-6);
  assert.ok([before, after].includes(code) && !JSON.stringify(reply).includes(code));
});

Deno.test("a passkey that is made in one tab signs in from another, and after the profile is opened again", async () => {
  using sandbox = new Sandbox();
  const key = "challenge: new Uint8Array(16)";
  await using site = await serve({
    "/":
      `<button id=make onclick="navigator.credentials.create({ publicKey: { ${key}, rp: { name: 'Shop' }, pubKeyCredParams: [{ type: 'public-key', alg: -7 }],
      user: { id: new Uint8Array([1]), name: 'ada', displayName: 'ada' }, authenticatorSelection: { residentKey: 'required' } } }).then(say)">Make</button>
      <button id=use onclick="navigator.credentials.get({ publicKey: { ${key} } }).then(say)">Use</button>
      <script>const say = ({ id, response }) => fetch("/said?" + id + "/" + (response.authenticatorData ? new DataView(response.authenticatorData).getUint32(33) : 0))</script>`,
    "/said": "",
  });
  const said = () => site.requests.filter((it) => it.includes("/said?")).map((it) => it.split("?")[1].split("/"));
  async function press(axle, tab, selector) {
    const count = said().length;
    await axle.call("browser_navigate", { tab, url: site.other() });
    await axle.call("browser_click", { tab, selector });
    await until("the passkey", () => said().length > count);
  }
  {
    await using axle = new Axle(["stdio", "--passkeys", "--profile", "work"], { sandbox });
    await axle.call("profiles_create", { name: "work" });
    await axle.call("browser_navigate", { tab: "second", url: site.other() });
    await press(axle, "first", "#make");
    await press(axle, "second", "#use");
    await axle.end();
  }
  await using again = new Axle(["stdio", "--profile", "work"], { sandbox });
  await press(again, "first", "#use");
  const [ids, counts] = [new Set(said().map(([id]) => id)), said().map(([, count]) => Number(count))];
  assert.ok(ids.size === 1 && counts[2] > counts[1], JSON.stringify(said()));
});

Deno.test("a page that asks for a security key gets one, signs in with it, and cannot add it twice", async () => {
  await using site = await serve({ "/": "Shop" });
  await using axle = new Axle(["stdio", "--passkeys"]);
  await axle.call("browser_navigate", { url: site.other() });
  const { value } = await axle.call("browser_evaluate", {
    expression: `const challenge = new Uint8Array(16);
      const make = (excludeCredentials) => navigator.credentials.create({ publicKey: {
        challenge, rp: { name: "Shop" }, user: { id: new Uint8Array([1]), name: "a", displayName: "a" }, excludeCredentials,
        pubKeyCredParams: [{ type: "public-key", alg: -7 }], hints: ["security-key"],
        authenticatorSelection: { authenticatorAttachment: "cross-platform" } } });
      const made = await make();
      const known = [{ type: "public-key", id: made.rawId, transports: ["usb", "nfc"] }];
      const used = await navigator.credentials.get({ publicKey: { challenge, allowCredentials: known } });
      return [used.id === made.id, await make(known).catch((error) => error.name)]`,
  });
  assert.deepEqual(value, [true, "InvalidStateError"]);
});
