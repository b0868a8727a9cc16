import { dispatch, resolveConfig, Runtime } from "../../src/mod.ts";
import { browserPath, Sandbox } from "./stdio.ts";

/** Runs the source in this process, for a test that lowers a limit or takes a part out: no flag does either. */
export async function inProcess(work) {
  using sandbox = new Sandbox();
  const runtime = new Runtime();
  const config = resolveConfig({ cwd: sandbox.cwd, home: sandbox.home, browser: browserPath() });
  const client = runtime.connect(config);
  try {
    return await work((tool, given = {}) => dispatch(client, tool, given), config, runtime);
  } finally {
    await runtime.close();
  }
}
