import { execFileSync } from "node:child_process";
import { bunPath, ROOT } from "../paths.ts";

// Its loaders would otherwise pull in what the edge never runs: Node's sockets, a browser's launch and the runs.
const SCRIPT = `
const unused = /[\\/](websocket|everyday|launch|find|parcels|gate|sandbox|jar)\\.ts$|automation[\\/](agent|runs|scripts|templates)[\\/]/;
const leaveOut = ({ path, kind }) => kind === "dynamic-import" && unused.test(path) ? { path, namespace: "unused" } : undefined;
const { outputs: [bundle] } = await Bun.build({
  entrypoints: ["src/edge.ts"],
  target: "browser",
  conditions: ["workerd"],
  external: ["node:*"],
  minify: true,
  plugins: [{
    name: "unused",
    setup(build) {
      build.onResolve({ filter: /\\.ts$/ }, leaveOut);
      build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "export {}", loader: "js" }));
    },
  }],
});
await Bun.write(process.argv.at(-1), bundle);
`;

/** `axle/edge` as one file that imports only from `node:`. */
export function buildEdge(outfile: string): void {
  execFileSync(bunPath(), ["--eval", SCRIPT, outfile], { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] });
}
