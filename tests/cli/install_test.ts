import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { downloadedExecutable } from "../../cdp/find.ts";
import { platformName } from "../../src/cli/install.ts";
import { type Handler, type Routes, serve, type Site } from "../support/server.ts";
import { Axle, browserPath, type Ending, run, Sandbox, until } from "../support/stdio.ts";

const VERSION = "140.0.7339.80";
const SHELL = "chrome-headless-shell";
const TOP = `${SHELL}-${platformName()}`;
const [FILE, PROGRAM, LINK] = [0o100644, 0o100755, 0o120777];

const entry = (text: string, mode = FILE, level: 0 | 6 = 6): Zippable[string] => [
  new Uint8Array(Buffer.from(text)),
  { os: 3, attrs: mode << 16, level },
];

/** An archive whose browser is a script that starts the real one. */
function archive(extra: Zippable = {}): Uint8Array {
  return zipSync({ [`${TOP}/${SHELL}`]: entry(`#!/bin/sh\nexec '${browserPath()}' "$@"\n`, PROGRAM), ...extra });
}

function mirror(zip: Routes[string], top = TOP): Promise<Site> {
  return serve({
    "/LATEST_RELEASE_STABLE": { body: `${VERSION}\n`, headers: { "content-type": "text/plain" } },
    [`/${VERSION}/${platformName()}/${top}.zip`]: zip,
  });
}

const browsers = ({ home }: Sandbox): string => join(home, ".axle", "browsers");
const installed = (sandbox: Sandbox): string[] => existsSync(browsers(sandbox)) ? readdirSync(browsers(sandbox)) : [];

function install(sandbox: Sandbox, site: Site, ...flags: string[]): Promise<Ending> {
  return run(["install", "--download-source", site.url(), ...flags], { sandbox });
}

const stalling: Handler = (_request, response) => response.writeHead(200, { "content-length": "9999" }).write("PK");

Deno.test("install unpacks a browser that axle then finds, and does so only once", async () => {
  const data = "0123456789".repeat(500_000);
  await using site = await mirror({
    body: archive({
      [`${TOP}/lib/v1/data.pak`]: entry(data),
      [`${TOP}/lib/current`]: entry("v1", LINK),
      [`${TOP}/empty`]: entry("", FILE, 0),
    }),
  });
  using sandbox = new Sandbox();
  const { status, stderr } = await install(sandbox, site);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /\[#+\] 100%/);

  const folder = join(browsers(sandbox), `${SHELL}-${VERSION}`);
  assert.deepEqual(installed(sandbox), [`${SHELL}-${VERSION}`]);
  assert.equal(readlinkSync(join(folder, "lib/current")), "v1");
  assert.equal(readFileSync(join(folder, "lib/current/data.pak"), "utf8"), data);
  assert.deepEqual([SHELL, "empty"].map((name) => statSync(join(folder, name)).mode & 0o100), [0o100, 0]);

  const doctor = await run(["doctor"], { sandbox, env: { CHROME_PATH: "" } });
  assert.ok(doctor.status === 0 && doctor.stdout.includes(join(folder, SHELL)), doctor.stdout);

  site.requests.length = 0;
  assert.match((await install(sandbox, site, "--browser-version", VERSION)).stdout, /already installed/);
  assert.deepEqual(site.requests, []);
});

Deno.test("--headed installs the full browser, even twice at once", async () => {
  const top = `chrome-${platformName()}`;
  const inside = relative("/", downloadedExecutable("/", false));
  await using site = await mirror({ body: zipSync({ [`${top}/${inside}`]: entry("", PROGRAM) }), delayMs: 300 }, top);
  using sandbox = new Sandbox();
  const endings = await Promise.all([install(sandbox, site, "--headed"), install(sandbox, site, "--headed")]);
  assert.deepEqual(endings.map(({ status }) => status), [0, 0]);
  assert.deepEqual(installed(sandbox), [`chrome-${VERSION}`]);
});

function flipped(): Uint8Array {
  const zip = Buffer.from(archive({ [`${TOP}/data`]: entry("original", FILE, 0) }));
  zip.write("0", zip.indexOf("original"));
  return zip;
}

const BROKEN: Record<string, [() => Routes[string], RegExp]> = {
  "a missing archive": [() => ({ status: 404 }), /answered 404/],
  "a stalled download": [() => stalling, /sent nothing for 2000 ms/],
  "a dropped connection": [
    () => (request, response) =>
      response.writeHead(200, { "content-length": "9999" }).write("PK", () => request.socket.destroy()),
    /Cannot download/,
  ],
  "a truncated archive": [() => ({ body: archive().slice(0, -30) }), /Cannot unpack .*central directory/i],
  "a flipped byte": [() => ({ body: flipped() }), /data is damaged/],
  "an archive without a browser": [() => ({ body: zipSync({ [`${TOP}/README`]: entry("") }) }), /holds no browser/],
  "a path that climbs out": [
    () => ({ body: archive({ [`${TOP}/../../escaped`]: entry("x") }) }),
    /Cannot unpack .*Unsafe filename/,
  ],
  "a link that leads out": [() => ({ body: archive({ [`${TOP}/up`]: entry("../..", LINK) }) }), /leads outside/],
  "a file behind a link": [
    () => ({ body: archive({ [`${TOP}/up`]: entry("../..", LINK), [`${TOP}/up/escaped`]: entry("x") }) }),
    /Cannot unpack/,
  ],
};

for (const [name, [route, expected]] of Object.entries(BROKEN)) {
  Deno.test(`${name} is reported and leaves nothing`, async () => {
    await using site = await mirror(route());
    using sandbox = new Sandbox();
    const { status, stderr } = await install(sandbox, site, "--timeout-ms", "2000");
    assert.match(stderr, expected);
    assert.deepEqual([status, installed(sandbox)], [1, []]);
  });
}

Deno.test("a version that is not one never becomes a path", async () => {
  await using site = await serve({ "/LATEST_RELEASE_STABLE": "../elsewhere" });
  using sandbox = new Sandbox();
  assert.match((await install(sandbox, site)).stderr, /not a version/);
  assert.equal((await install(sandbox, site, "--browser-version", "../1")).status, 2);
  assert.deepEqual(readdirSync(sandbox.home), []);
});

Deno.test("an interrupted install removes its own remains and those of a killed one", async () => {
  await using site = await mirror(stalling);
  using sandbox = new Sandbox();
  for (const [signal, left] of [["SIGKILL", 1], ["SIGINT", 0]] as const) {
    site.requests.length = 0;
    await using axle = new Axle(["install", "--download-source", site.url()], { sandbox });
    await until("the download to begin", () => site.requests.some((line) => line.endsWith(".zip")));
    axle.signal(signal);
    await axle.ended;
    assert.equal(installed(sandbox).length, left);
  }
});
