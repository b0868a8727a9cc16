import { batch } from "./batch.ts";
import { dialog } from "./dialog.ts";
import { evaluate } from "./evaluate.ts";
import { check, fillForm, select, upload } from "./forms.ts";
import { inspectTools } from "./inspect/index.ts";
import { fill, press, type } from "./keyboard.ts";
import { navigate } from "./navigate.ts";
import { click, drag, hover } from "./pointer.ts";
import { query } from "./query.ts";
import { read } from "./read.ts";
import { screenshot } from "./screenshot.ts";
import { scroll } from "./scroll.ts";
import { snapshot } from "./snapshot.ts";
import { stateTools } from "./state/index.ts";
import { tabs } from "./tabs.ts";
import { taskTools } from "./tasks/index.ts";
import type { Tool } from "./tool.ts";
import { wait } from "./wait.ts";

const looking = [navigate, snapshot, read, query];
const acting = [click, fill, type, fillForm, press, select, hover, drag, scroll, upload];
const others = [wait, evaluate, screenshot, tabs, dialog, batch];
const tools: Tool[] = [...looking, ...acting, ...others, check, ...inspectTools, ...stateTools, ...taskTools];

/** Every tool by name, in the order in which they are listed. */
export const catalog: ReadonlyMap<string, Tool> = new Map(tools.map((tool) => [tool.name, tool]));
