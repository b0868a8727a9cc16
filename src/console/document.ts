import { createHash } from "node:crypto";
import { createApi } from "./api.ts";
import { liveView } from "./live_view.ts";
import { modelSettings } from "./model_settings.ts";
import { agentPage } from "./pages/agent.ts";
import { artifactPage } from "./pages/artifact.ts";
import { inspectPage } from "./pages/inspect.ts";
import { runsPage } from "./pages/runs.ts";
import { sessionsPage } from "./pages/sessions.ts";
import { skillsPage } from "./pages/skills.ts";
import { tasksPage } from "./pages/tasks.ts";
import { runView } from "./run_view.ts";
import { shell } from "./shell.ts";
import { STYLE } from "./style.ts";
import type { Page } from "./types.ts";
import { createUi } from "./ui.ts";

// The console is sent as the text of its functions, so it needs no build step and no files.

const PAGES: Record<string, Page> = {
  inspect: inspectPage,
  sessions: sessionsPage,
  agent: agentPage,
  tasks: tasksPage,
  skills: skillsPage,
  runs: runsPage,
  artifacts: artifactPage,
};
const VIEWS: Parameters<typeof shell>[2] = { liveView, runView, modelSettings };

const sourceOf = (parts: object): string =>
  `{${Object.entries(parts).map(([name, part]) => `${name}: ${part}`).join(",\n")}}`;
const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

// A browser hashes the script after it has made every line end with a line feed.
const SCRIPT = `(${shell})((${createUi})(), ${createApi}, ${sourceOf(VIEWS)}, ${sourceOf(PAGES)});`
  .replace(/\r\n?/g, "\n");
const ICON = encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" fill="#4f73ea"><circle cx="10" cy="10" r="3"/>` +
    `<circle cx="10" cy="10" r="8.5" fill="none" stroke="#4f73ea" stroke-width="3"/></svg>`,
);

export const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>axle</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${STYLE}</style>
<body>
<noscript>The console needs JavaScript.</noscript>
<script type="module">${SCRIPT}</script>
</html>
`;

export const CONTENT_POLICY = [
  "default-src 'none'",
  `script-src ${hashOf(SCRIPT)}`,
  `style-src ${hashOf(STYLE)}`,
  "img-src data:",
  "connect-src 'self'",
  "frame-ancestors 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");
