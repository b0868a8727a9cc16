import type { Tool } from "../tool.ts";
import { profileTools } from "./profiles.ts";
import { sessionTools } from "./sessions.ts";

export const stateTools: Tool[] = [...sessionTools, ...profileTools];
