import type { Tool } from "../tool.ts";
import { agentTools } from "./agent.ts";
import { artifactsGet } from "./artifacts.ts";
import { runTools } from "./runs.ts";
import { skillTools } from "./skills.ts";
import { templateTools } from "./templates.ts";

// Their handlers import the work itself from src/tasks only when they are called.

export const taskTools: Tool[] = [...skillTools, ...templateTools, ...agentTools, ...runTools, artifactsGet];
