import type { Tool } from "../tool.ts";
import { loginTools } from "./login.ts";
import { confirm } from "./confirm.ts";
import { profileTools } from "./profiles.ts";
import { sessionTools } from "./sessions.ts";

export const stateTools: Tool[] = [...sessionTools, ...profileTools, ...loginTools, confirm];
