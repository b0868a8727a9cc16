import process from "node:process";
import { run } from "./cli/run.ts";

process.exit(await run(process.argv.slice(2)));
