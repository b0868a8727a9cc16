// Code generated from the tools' declarations by `deno task generate`. DO NOT EDIT.
import { agent as agent_run } from "./tools/automation/agent.ts";
import { submit as tasks_submit } from "./tools/automation/agent.ts";
import { answer as runs_answer } from "./tools/automation/agent.ts";
import { artifactsGet as artifacts_get } from "./tools/automation/artifacts.ts";
import { each as browser_each } from "./tools/automation/each.ts";
import { expect as browser_expect } from "./tools/automation/expect.ts";
import { get as runs_get } from "./tools/automation/runs.ts";
import { list as runs_list } from "./tools/automation/runs.ts";
import { cancel as runs_cancel } from "./tools/automation/runs.ts";
import { run as browser_run } from "./tools/automation/script.ts";
import { record as skills_record } from "./tools/automation/skills.ts";
import { save as skills_save } from "./tools/automation/skills.ts";
import { list as skills_list } from "./tools/automation/skills.ts";
import { describe as skills_describe } from "./tools/automation/skills.ts";
import { run as skills_run } from "./tools/automation/skills.ts";
import { remove as skills_delete } from "./tools/automation/skills.ts";
import { list as templates_list } from "./tools/automation/templates.ts";
import { run as templates_run } from "./tools/automation/templates.ts";
import { batch as browser_batch } from "./tools/batch.ts";
import { dialog as browser_dialog } from "./tools/dialog.ts";
import { evaluate as browser_evaluate } from "./tools/evaluate.ts";
import { select as browser_select } from "./tools/forms.ts";
import { check as browser_check } from "./tools/forms.ts";
import { fillForm as browser_fill_form } from "./tools/forms.ts";
import { audit as browser_audit } from "./tools/inspect/audit.ts";
import { cdp as browser_cdp } from "./tools/inspect/cdp.ts";
import { consoleLog as browser_console } from "./tools/inspect/console.ts";
import { download as browser_download } from "./tools/inspect/downloads.ts";
import { downloads as browser_downloads } from "./tools/inspect/downloads.ts";
import { emulate as browser_emulate } from "./tools/inspect/emulate.ts";
import { events as browser_events } from "./tools/inspect/events.ts";
import { frames as browser_frames } from "./tools/inspect/frames.ts";
import { info as browser_info } from "./tools/inspect/info.ts";
import { network as browser_network } from "./tools/inspect/network.ts";
import { pageTools as browser_page_tools } from "./tools/inspect/page_tools.ts";
import { pageCall as browser_page_call } from "./tools/inspect/page_tools.ts";
import { pdf as browser_pdf } from "./tools/inspect/pdf.ts";
import { video as browser_video } from "./tools/inspect/recordings.ts";
import { trace as browser_trace } from "./tools/inspect/recordings.ts";
import { route as browser_route } from "./tools/inspect/route.ts";
import { requestsStatus as requests_status } from "./tools/inspect/status.ts";
import { runtimeInfo as runtime_info } from "./tools/inspect/status.ts";
import { styles as browser_styles } from "./tools/inspect/styles.ts";
import { vet as browser_vet } from "./tools/inspect/vet.ts";
import { fill as browser_fill } from "./tools/keyboard.ts";
import { type as browser_type } from "./tools/keyboard.ts";
import { press as browser_press } from "./tools/keyboard.ts";
import { navigate as browser_navigate } from "./tools/navigate.ts";
import { click as browser_click } from "./tools/pointer.ts";
import { hover as browser_hover } from "./tools/pointer.ts";
import { mouse as browser_mouse } from "./tools/pointer.ts";
import { drag as browser_drag } from "./tools/pointer.ts";
import { query as browser_query } from "./tools/query.ts";
import { read as browser_read } from "./tools/read.ts";
import { screenshot as browser_screenshot } from "./tools/screenshot.ts";
import { scroll as browser_scroll } from "./tools/scroll.ts";
import { snapshot as browser_snapshot } from "./tools/snapshot.ts";
import { confirm as actions_confirm } from "./tools/state/confirm.ts";
import { cookies as browser_cookies } from "./tools/state/cookies.ts";
import { state as browser_state } from "./tools/state/login.ts";
import { list as profiles_list } from "./tools/state/profiles.ts";
import { get as profiles_get } from "./tools/state/profiles.ts";
import { create as profiles_create } from "./tools/state/profiles.ts";
import { update as profiles_update } from "./tools/state/profiles.ts";
import { remove as profiles_delete } from "./tools/state/profiles.ts";
import { start as sessions_start } from "./tools/state/sessions.ts";
import { list as sessions_list } from "./tools/state/sessions.ts";
import { attach as sessions_attach } from "./tools/state/sessions.ts";
import { detach as sessions_detach } from "./tools/state/sessions.ts";
import { close as sessions_close } from "./tools/state/sessions.ts";
import { storage as browser_storage } from "./tools/state/storage.ts";
import { tabs as browser_tabs } from "./tools/tabs.ts";
import { upload as browser_upload } from "./tools/upload.ts";
import { wait as browser_wait } from "./tools/wait.ts";
import { dispatcherFor } from "./dispatch/dispatcher.ts";
import type { Catalog, Dispatch, Tool } from "./dispatch/tool.ts";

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
  browser_expect,
  browser_audit,
  browser_page_tools,
  browser_page_call,
  browser_video,
  browser_trace,
  browser_styles,
  browser_each,
  browser_run,
  browser_vet,
  browser_mouse,
];

/** Every tool by name, in the order in which they are listed. */
export const catalog: Catalog = new Map(tools.map((tool) => [tool.name, tool]));

export const dispatch: Dispatch = dispatcherFor(catalog);
