// Code generated from the tools' declarations by `deno task generate`. DO NOT EDIT.
import { batch as browser_batch } from "./batch.ts";
import { dialog as browser_dialog } from "./dialog.ts";
import { evaluate as browser_evaluate } from "./evaluate.ts";
import { select as browser_select } from "./forms.ts";
import { check as browser_check } from "./forms.ts";
import { fillForm as browser_fill_form } from "./forms.ts";
import { upload as browser_upload } from "./forms.ts";
import { cdp as browser_cdp } from "./inspect/cdp.ts";
import { consoleLog as browser_console } from "./inspect/console.ts";
import { download as browser_download } from "./inspect/downloads.ts";
import { downloads as browser_downloads } from "./inspect/downloads.ts";
import { emulate as browser_emulate } from "./inspect/emulate.ts";
import { events as browser_events } from "./inspect/events.ts";
import { frames as browser_frames } from "./inspect/frames.ts";
import { info as browser_info } from "./inspect/info.ts";
import { network as browser_network } from "./inspect/network.ts";
import { pdf as browser_pdf } from "./inspect/pdf.ts";
import { route as browser_route } from "./inspect/route.ts";
import { requestsStatus as requests_status } from "./inspect/status.ts";
import { runtimeInfo as runtime_info } from "./inspect/status.ts";
import { fill as browser_fill } from "./keyboard.ts";
import { type as browser_type } from "./keyboard.ts";
import { press as browser_press } from "./keyboard.ts";
import { navigate as browser_navigate } from "./navigate.ts";
import { click as browser_click } from "./pointer.ts";
import { hover as browser_hover } from "./pointer.ts";
import { drag as browser_drag } from "./pointer.ts";
import { query as browser_query } from "./query.ts";
import { read as browser_read } from "./read.ts";
import { screenshot as browser_screenshot } from "./screenshot.ts";
import { scroll as browser_scroll } from "./scroll.ts";
import { snapshot as browser_snapshot } from "./snapshot.ts";
import { confirm as actions_confirm } from "./state/confirm.ts";
import { cookies as browser_cookies } from "./state/cookies.ts";
import { state as browser_state } from "./state/login.ts";
import { list as profiles_list } from "./state/profiles.ts";
import { get as profiles_get } from "./state/profiles.ts";
import { create as profiles_create } from "./state/profiles.ts";
import { update as profiles_update } from "./state/profiles.ts";
import { remove as profiles_delete } from "./state/profiles.ts";
import { start as sessions_start } from "./state/sessions.ts";
import { list as sessions_list } from "./state/sessions.ts";
import { attach as sessions_attach } from "./state/sessions.ts";
import { detach as sessions_detach } from "./state/sessions.ts";
import { close as sessions_close } from "./state/sessions.ts";
import { storage as browser_storage } from "./state/storage.ts";
import { tabs as browser_tabs } from "./tabs.ts";
import { agent as agent_run } from "./tasks/agent.ts";
import { submit as tasks_submit } from "./tasks/agent.ts";
import { answer as runs_answer } from "./tasks/agent.ts";
import { artifactsGet as artifacts_get } from "./tasks/artifacts.ts";
import { get as runs_get } from "./tasks/runs.ts";
import { list as runs_list } from "./tasks/runs.ts";
import { cancel as runs_cancel } from "./tasks/runs.ts";
import { record as skills_record } from "./tasks/skills.ts";
import { save as skills_save } from "./tasks/skills.ts";
import { list as skills_list } from "./tasks/skills.ts";
import { describe as skills_describe } from "./tasks/skills.ts";
import { run as skills_run } from "./tasks/skills.ts";
import { remove as skills_delete } from "./tasks/skills.ts";
import { list as templates_list } from "./tasks/templates.ts";
import { run as templates_run } from "./tasks/templates.ts";
import { wait as browser_wait } from "./wait.ts";
import type { Tool } from "./tool.ts";

const tools: Tool[] = [
  browser_navigate,
  browser_snapshot,
  browser_read,
  browser_query,
  browser_click,
  browser_fill,
  browser_type,
  browser_fill_form,
  browser_press,
  browser_select,
  browser_hover,
  browser_drag,
  browser_scroll,
  browser_upload,
  browser_wait,
  browser_evaluate,
  browser_screenshot,
  browser_tabs,
  browser_dialog,
  browser_batch,
  browser_check,
  browser_console,
  browser_network,
  browser_route,
  browser_events,
  browser_frames,
  browser_info,
  browser_download,
  browser_downloads,
  browser_pdf,
  browser_emulate,
  browser_cdp,
  requests_status,
  runtime_info,
  sessions_start,
  sessions_list,
  sessions_attach,
  sessions_detach,
  sessions_close,
  profiles_list,
  profiles_get,
  profiles_create,
  profiles_update,
  profiles_delete,
  browser_cookies,
  browser_storage,
  browser_state,
  actions_confirm,
  skills_record,
  skills_save,
  skills_list,
  skills_describe,
  skills_run,
  skills_delete,
  templates_list,
  templates_run,
  agent_run,
  tasks_submit,
  runs_answer,
  runs_get,
  runs_list,
  runs_cancel,
  artifacts_get,
];

/** Every tool by name, in the order in which they are listed. */
export const catalog: ReadonlyMap<string, Tool> = new Map(tools.map((tool) => [tool.name, tool]));
