import { VERSION } from "../../src/policy/config.ts";
import { asJson, digestOf, lay, MCP_NAME, RELEASE, REPOSITORY, source, zip } from "./files.ts";
import { NPM_NAME } from "./npm.ts";
import type { Build } from "./platforms.ts";

const { description } = JSON.parse(source("package.json"));
const transport = { type: "stdio" };

/** Writes a bundle that desktop clients install, and returns its entry for the registry. */
export function writeBundle({ name, os, program, bytes }: Build): object {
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
      mcp_config: { command: `\${__dirname}/${program}`, args: ["stdio"] },
    },
    tools_generated: true,
    compatibility: { platforms: [os] },
  };
  const [file, bundle] = [
    `axle-${name}.mcpb`,
    zip({ "manifest.json": asJson(manifest), [program]: bytes, LICENSE: source("LICENSE") }),
  ];
  lay(RELEASE, { [file]: bundle });
  const identifier = `https://github.com/${REPOSITORY}/releases/download/v${VERSION}/${file}`;
  return { registryType: "mcpb", identifier, fileSha256: digestOf(bundle, "hex"), transport };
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
