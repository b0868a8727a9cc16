import { ALPINE } from "../../sdk/typescript/src/executable.ts";
import { VERSION } from "../../src/policy/config.ts";
import { asJson, digestOf, lay, MCP_NAME, RELEASE, REPOSITORY, source, zip } from "./files.ts";
import { NPM_NAME } from "./npm.ts";
import type { Build } from "./platforms.ts";

const { description } = JSON.parse(source("package.json"));
const transport = { type: "stdio" };

/** How a client starts the executable. Some unpack it without its run bit, and a manifest cannot name a C library. */
export function commandOf({ name, os, libc, program }: Omit<Build, "bytes">): { command: string; args: string[] } {
  const path = `\${__dirname}/${program}`;
  if (os === "win32") return { command: path, args: ["stdio"] };
  const refusal = `echo "Cannot run this bundle on Alpine. Install axle-${name}-musl.mcpb" >&2; exit 1`;
  const guard = libc === "glibc" ? `if [ -e ${ALPINE} ]; then ${refusal}; fi; ` : "";
  return { command: "/bin/sh", args: ["-c", `${guard}[ -x "$0" ] || chmod u+x "$0"; exec "$0" "$@"`, path, "stdio"] };
}

/** Writes a bundle that desktop clients install, and returns its entries for the registry. */
export function writeBundle(build: Build): object[] {
  const { name, os, program, bytes } = build;
  const manifest = {
    manifest_version: "0.3",
    name: "axle",
    version: VERSION,
    description,
    author: { name: "The axle project" },
    license: "MIT",
    server: {
      type: "binary",
      entry_point: program,
      mcp_config: commandOf(build),
    },
    tools_generated: true,
    compatibility: { platforms: [os] },
  };
  const [file, bundle] = [
    `axle-${name}.mcpb`,
    zip({ "manifest.json": asJson(manifest), [program]: bytes, LICENSE: source("LICENSE") }),
  ];
  lay(RELEASE, { [file]: bundle });
  // An entry cannot name a C library either, so the registry leaves Linux to the npm package, which chooses.
  if (os === "linux") return [];
  const identifier = `https://github.com/${REPOSITORY}/releases/download/v${VERSION}/${file}`;
  return [{ registryType: "mcpb", identifier, fileSha256: digestOf(bundle, "hex"), transport }];
}

export function writeServerJson(bundles: object[]): void {
  const packageArguments = [{ type: "positional", value: "stdio" }];
  lay(RELEASE, {
    "server.json": asJson({
      $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
      name: MCP_NAME,
      description,
      version: VERSION,
      repository: { url: `https://github.com/${REPOSITORY}`, source: "github" },
      packages: [
        { registryType: "npm", identifier: NPM_NAME, version: VERSION, transport, packageArguments },
        ...bundles,
      ],
    }),
  });
}
