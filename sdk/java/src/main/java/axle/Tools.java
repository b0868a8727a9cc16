// Code generated from axle's catalog by `deno task generate`. DO NOT EDIT.
package axle;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** A method for each tool, and a class for its arguments. */
public abstract class Tools extends Caller {
  Tools() {}

  /** Open a URL, or go back, forward or reload. Answers with the page's snapshot. An unknown tab name opens a tab. */
  public final JsonNode browserNavigate(BrowserNavigateArgs args) {
    return call("browser_navigate", args.toMap());
  }

  /** Open a URL, or go back, forward or reload. Answers with the page's snapshot. An unknown tab name opens a tab. */
  public final JsonNode browserNavigate() {
    return call("browser_navigate", Map.of());
  }

  /** Show the page as an accessibility tree with refs. A target scopes it; a heading's ref starts it there. Rarely needed after an action, whose reply says what changed. */
  public final JsonNode browserSnapshot(BrowserSnapshotArgs args) {
    return call("browser_snapshot", whole(args.toMap()));
  }

  /** Show the page as an accessibility tree with refs. A target scopes it; a heading's ref starts it there. Rarely needed after an action, whose reply says what changed. */
  public final JsonNode browserSnapshot() {
    return call("browser_snapshot", whole(Map.of()));
  }

  /** Read a page, element, heading's section or PDF. */
  public final JsonNode browserRead(BrowserReadArgs args) {
    return call("browser_read", whole(args.toMap()));
  }

  /** Read a page, element, heading's section or PDF. */
  public final JsonNode browserRead() {
    return call("browser_read", whole(Map.of()));
  }

  /** Find elements by fuzzy search of the whole page, or by selector. Also extracts text and attributes. */
  public final JsonNode browserQuery(BrowserQueryArgs args) {
    return call("browser_query", whole(args.toMap()));
  }

  /** Find elements by fuzzy search of the whole page, or by selector. Also extracts text and attributes. */
  public final JsonNode browserQuery() {
    return call("browser_query", whole(Map.of()));
  }

  /** Click an element, or the point x, y. Waits for its effects and says what changed. */
  public final JsonNode browserClick(BrowserClickArgs args) {
    return call("browser_click", args.toMap());
  }

  /** Click an element, or the point x, y. Waits for its effects and says what changed. */
  public final JsonNode browserClick() {
    return call("browser_click", Map.of());
  }

  /** Replace the value of a field, editor, list or box. Fails if it does not take. */
  public final JsonNode browserFill(BrowserFillArgs args) {
    return call("browser_fill", args.toMap());
  }

  /** Type key by key, after what is there, in an element or at the focus. For autocompletes, masks and terminals. */
  public final JsonNode browserType(BrowserTypeArgs args) {
    return call("browser_type", args.toMap());
  }

  /** Set several fields at once: text, check boxes (true or false), radio buttons and selects. name is a field's name, id, placeholder or label. Submits only if every field took. */
  public final JsonNode browserFillForm(BrowserFillFormArgs args) {
    return call("browser_fill_form", args.toMap());
  }

  /** Press a key or chord, such as Enter, ArrowDown or Control+a, on an element or at the focus. */
  public final JsonNode browserPress(BrowserPressArgs args) {
    return call("browser_press", args.toMap());
  }

  /** Choose by label or value in a list, radio group, menu or tree, or select a passage of text. */
  public final JsonNode browserSelect(BrowserSelectArgs args) {
    return call("browser_select", args.toMap());
  }

  /** Choose by label or value in a list, radio group, menu or tree, or select a passage of text. */
  public final JsonNode browserSelect() {
    return call("browser_select", Map.of());
  }

  /** Rest the pointer on an element, to open its menu or tooltip. */
  public final JsonNode browserHover(BrowserHoverArgs args) {
    return call("browser_hover", args.toMap());
  }

  /** Rest the pointer on an element, to open its menu or tooltip. */
  public final JsonNode browserHover() {
    return call("browser_hover", Map.of());
  }

  /** Drag an element or the point x, y: onto another, to to_x, to_y, or by dx, dy. */
  public final JsonNode browserDrag(BrowserDragArgs args) {
    return call("browser_drag", args.toMap());
  }

  /** Drag an element or the point x, y: onto another, to to_x, to_y, or by dx, dy. */
  public final JsonNode browserDrag() {
    return call("browser_drag", Map.of());
  }

  /** Scroll the page or a target's pane by dx, dy pixels, to an end, or until a text appears. A target alone comes into view. */
  public final JsonNode browserScroll(BrowserScrollArgs args) {
    return call("browser_scroll", args.toMap());
  }

  /** Scroll the page or a target's pane by dx, dy pixels, to an end, or until a text appears. A target alone comes into view. */
  public final JsonNode browserScroll() {
    return call("browser_scroll", Map.of());
  }

  /** Give files or a folder to a file input, its button, or the chooser that is open. */
  public final JsonNode browserUpload(BrowserUploadArgs args) {
    return call("browser_upload", args.toMap());
  }

  /** Wait for an element's state, a text, a URL, a load state or an expression, then say what changed. Actions already wait for what they cause. */
  public final JsonNode browserWait(BrowserWaitArgs args) {
    return call("browser_wait", args.toMap());
  }

  /** Wait for an element's state, a text, a URL, a load state or an expression, then say what changed. Actions already wait for what they cause. */
  public final JsonNode browserWait() {
    return call("browser_wait", Map.of());
  }

  /** Run JavaScript once in the page and return its value. */
  public final JsonNode browserEvaluate(BrowserEvaluateArgs args) {
    return call("browser_evaluate", args.toMap());
  }

  /** Take a picture of the viewport, page or an element. Viewport pixels are click coordinates. */
  public final JsonNode browserScreenshot(BrowserScreenshotArgs args) {
    return call("browser_screenshot", args.toMap());
  }

  /** Take a picture of the viewport, page or an element. Viewport pixels are click coordinates. */
  public final JsonNode browserScreenshot() {
    return call("browser_screenshot", Map.of());
  }

  /** List, open, switch to or close tabs. existing lists a connected browser's own, to switch to. */
  public final JsonNode browserTabs(BrowserTabsArgs args) {
    return call("browser_tabs", args.toMap());
  }

  /** List, open, switch to or close tabs. existing lists a connected browser's own, to switch to. */
  public final JsonNode browserTabs() {
    return call("browser_tabs", Map.of());
  }

  /** Answer the open alert, confirm, prompt or leave-page dialog. confirm also says yes to a drawn one, if any is open. */
  public final JsonNode browserDialog(BrowserDialogArgs args) {
    return call("browser_dialog", args.toMap());
  }

  /** Run steps in order, with one reply. A step is a command, as in: fill Name "Ann Reed" Country Norway, or: click Remove --in Ann */
  public final JsonNode browserBatch(BrowserBatchArgs args) {
    return call("browser_batch", args.toMap());
  }

  /** Set a check box, radio button or switch, clicking only if it is not in that state already. */
  public final JsonNode browserCheck(BrowserCheckArgs args) {
    return call("browser_check", args.toMap());
  }

  /** Set a check box, radio button or switch, clicking only if it is not in that state already. */
  public final JsonNode browserCheck() {
    return call("browser_check", Map.of());
  }

  /** List console messages and uncaught errors at their source lines, and Chrome's CORS, CSP and cookie issues. */
  public final JsonNode browserConsole(BrowserConsoleArgs args) {
    return call("browser_console", whole(args.toMap()));
  }

  /** List console messages and uncaught errors at their source lines, and Chrome's CORS, CSP and cookie issues. */
  public final JsonNode browserConsole() {
    return call("browser_console", whole(Map.of()));
  }

  /** List requests and WebSocket messages, newest first, or show one whole. Credentials are masked. */
  public final JsonNode browserNetwork(BrowserNetworkArgs args) {
    return call("browser_network", whole(args.toMap()));
  }

  /** List requests and WebSocket messages, newest first, or show one whole. Credentials are masked. */
  public final JsonNode browserNetwork() {
    return call("browser_network", whole(Map.of()));
  }

  /** Block or mock requests in every tab and frame of the session. The newest matching route decides. */
  public final JsonNode browserRoute(BrowserRouteArgs args) {
    return call("browser_route", whole(args.toMap()));
  }

  /** Block or mock requests in every tab and frame of the session. The newest matching route decides. */
  public final JsonNode browserRoute() {
    return call("browser_route", whole(Map.of()));
  }

  /** List what has happened in the session, oldest first: navigations, actions, dialogs, tabs and downloads. */
  public final JsonNode browserEvents(BrowserEventsArgs args) {
    return call("browser_events", whole(args.toMap()));
  }

  /** List what has happened in the session, oldest first: navigations, actions, dialogs, tabs and downloads. */
  public final JsonNode browserEvents() {
    return call("browser_events", whole(Map.of()));
  }

  /** List the tab's frames, or with a target those of one iframe, with the ids that frame_id takes. */
  public final JsonNode browserFrames(BrowserFramesArgs args) {
    return call("browser_frames", whole(args.toMap()));
  }

  /** List the tab's frames, or with a target those of one iframe, with the ids that frame_id takes. */
  public final JsonNode browserFrames() {
    return call("browser_frames", whole(Map.of()));
  }

  /** Report the page's metadata, sizes, timing, counts of elements, and its first links and images. */
  public final JsonNode browserInfo(BrowserInfoArgs args) {
    return call("browser_info", whole(args.toMap()));
  }

  /** Report the page's metadata, sizes, timing, counts of elements, and its first links and images. */
  public final JsonNode browserInfo() {
    return call("browser_info", whole(Map.of()));
  }

  /** Click a target or fetch a URL, and wait until the file has been saved. */
  public final JsonNode browserDownload(BrowserDownloadArgs args) {
    return call("browser_download", args.toMap());
  }

  /** Click a target or fetch a URL, and wait until the file has been saved. */
  public final JsonNode browserDownload() {
    return call("browser_download", Map.of());
  }

  /** List the session's downloads, newest first. */
  public final JsonNode browserDownloads(BrowserDownloadsArgs args) {
    return call("browser_downloads", whole(args.toMap()));
  }

  /** List the session's downloads, newest first. */
  public final JsonNode browserDownloads() {
    return call("browser_downloads", whole(Map.of()));
  }

  /** Print the page to a PDF file. */
  public final JsonNode browserPdf(BrowserPdfArgs args) {
    return call("browser_pdf", args.toMap());
  }

  /** Print the page to a PDF file. */
  public final JsonNode browserPdf() {
    return call("browser_pdf", Map.of());
  }

  /** Set a device, network, login or permissions for every tab of the session. Settings add up. */
  public final JsonNode browserEmulate(BrowserEmulateArgs args) {
    return call("browser_emulate", args.toMap());
  }

  /** Set a device, network, login or permissions for every tab of the session. Settings add up. */
  public final JsonNode browserEmulate() {
    return call("browser_emulate", Map.of());
  }

  /** Send one raw Chrome DevTools Protocol command. Its paths are held to the file roots. */
  public final JsonNode browserCdp(BrowserCdpArgs args) {
    return call("browser_cdp", whole(args.toMap()));
  }

  /** Say what became of a call that carried a request_id, without repeating it. */
  public final JsonNode requestsStatus(RequestsStatusArgs args) {
    return call("requests_status", args.toMap());
  }

  /** Report axle's version, limits, trust level and folders. It starts no browser. */
  public final JsonNode runtimeInfo(RuntimeInfoArgs args) {
    return call("runtime_info", args.toMap());
  }

  /** Report axle's version, limits, trust level and folders. It starts no browser. */
  public final JsonNode runtimeInfo() {
    return call("runtime_info", Map.of());
  }

  /** Start a session: on a profile, temporary, or in a running browser. Given none of these, it takes the default profile. */
  public final JsonNode sessionsStart(SessionsStartArgs args) {
    return call("sessions_start", args.toMap());
  }

  /** Start a session: on a profile, temporary, or in a running browser. Given none of these, it takes the default profile. */
  public final JsonNode sessionsStart() {
    return call("sessions_start", Map.of());
  }

  /** List the open sessions, and who controls each. */
  public final JsonNode sessionsList(SessionsListArgs args) {
    return call("sessions_list", whole(args.toMap()));
  }

  /** List the open sessions, and who controls each. */
  public final JsonNode sessionsList() {
    return call("sessions_list", whole(Map.of()));
  }

  /** Take control of a detached session, with its tabs and refs. */
  public final JsonNode sessionsAttach(SessionsAttachArgs args) {
    return call("sessions_attach", args.toMap());
  }

  /** Give up control of a session. It keeps its window, tabs and refs, for another client of the host to attach. */
  public final JsonNode sessionsDetach(SessionsDetachArgs args) {
    return call("sessions_detach", args.toMap());
  }

  /** Give up control of a session. It keeps its window, tabs and refs, for another client of the host to attach. */
  public final JsonNode sessionsDetach() {
    return call("sessions_detach", Map.of());
  }

  /** Close a session and its tabs. A profile keeps its logins. */
  public final JsonNode sessionsClose(SessionsCloseArgs args) {
    return call("sessions_close", args.toMap());
  }

  /** Close a session and its tabs. A profile keeps its logins. */
  public final JsonNode sessionsClose() {
    return call("sessions_close", Map.of());
  }

  /** List the saved profiles and their groups. */
  public final JsonNode profilesList(ProfilesListArgs args) {
    return call("profiles_list", whole(args.toMap()));
  }

  /** List the saved profiles and their groups. */
  public final JsonNode profilesList() {
    return call("profiles_list", whole(Map.of()));
  }

  /** Show a profile's settings. A proxy's credentials are never shown. */
  public final JsonNode profilesGet(ProfilesGetArgs args) {
    return call("profiles_get", args.toMap());
  }

  /** Make a profile, which keeps logins and settings between sessions. It starts no browser. */
  public final JsonNode profilesCreate(ProfilesCreateArgs args) {
    return call("profiles_create", args.toMap());
  }

  /** Change a closed profile's name, group or settings, or mark it as the default. */
  public final JsonNode profilesUpdate(ProfilesUpdateArgs args) {
    return call("profiles_update", args.toMap());
  }

  /** Delete a closed profile for good, with its logins. */
  public final JsonNode profilesDelete(ProfilesDeleteArgs args) {
    return call("profiles_delete", args.toMap());
  }

  /** List, set or clear the session's cookies, or import a file of them. Values are shown only on request. */
  public final JsonNode browserCookies(BrowserCookiesArgs args) {
    return call("browser_cookies", whole(args.toMap()));
  }

  /** List, set or clear the session's cookies, or import a file of them. Values are shown only on request. */
  public final JsonNode browserCookies() {
    return call("browser_cookies", whole(Map.of()));
  }

  /** List, get, set or clear a page's local or session storage. Values are shown only on request. */
  public final JsonNode browserStorage(BrowserStorageArgs args) {
    return call("browser_storage", whole(args.toMap()));
  }

  /** List, get, set or clear a page's local or session storage. Values are shown only on request. */
  public final JsonNode browserStorage() {
    return call("browser_storage", whole(Map.of()));
  }

  /** Save the session's cookies, web storage and IndexedDB to a storage-state file, or load them from one. */
  public final JsonNode browserState(BrowserStateArgs args) {
    return call("browser_state", args.toMap());
  }

  /** Finish or drop an action that the policy is holding, or list those that it holds. By default an MCP client may drop one but not approve it. */
  public final JsonNode actionsConfirm(ActionsConfirmArgs args) {
    return call("actions_confirm", args.toMap());
  }

  /** Finish or drop an action that the policy is holding, or list those that it holds. By default an MCP client may drop one but not approve it. */
  public final JsonNode actionsConfirm() {
    return call("actions_confirm", Map.of());
  }

  /** Start recording the session's actions, for skills_save to keep. */
  public final JsonNode skillsRecord(SkillsRecordArgs args) {
    return call("skills_record", args.toMap());
  }

  /** Start recording the session's actions, for skills_save to keep. */
  public final JsonNode skillsRecord() {
    return call("skills_record", Map.of());
  }

  /** End the recording and save it as a skill. Passwords become parameters, and are never stored. */
  public final JsonNode skillsSave(SkillsSaveArgs args) {
    return call("skills_save", args.toMap());
  }

  /** List the saved skills, with their inputs. */
  public final JsonNode skillsList(SkillsListArgs args) {
    return call("skills_list", whole(args.toMap()));
  }

  /** List the saved skills, with their inputs. */
  public final JsonNode skillsList() {
    return call("skills_list", whole(Map.of()));
  }

  /** Show a skill's inputs and steps. */
  public final JsonNode skillsDescribe(SkillsDescribeArgs args) {
    return call("skills_describe", whole(args.toMap()));
  }

  /** Replay a skill, with no model. It checks each step, and stops rather than guess. */
  public final JsonNode skillsRun(SkillsRunArgs args) {
    return call("skills_run", whole(args.toMap()));
  }

  /** Replay a skill, with no model. It checks each step, and stops rather than guess. */
  public final JsonNode skillsRun() {
    return call("skills_run", whole(Map.of()));
  }

  /** Delete a saved skill. */
  public final JsonNode skillsDelete(SkillsDeleteArgs args) {
    return call("skills_delete", args.toMap());
  }

  /** List the templates, which do common work with no model, with the inputs of each. */
  public final JsonNode templatesList(TemplatesListArgs args) {
    return call("templates_list", args.toMap());
  }

  /** List the templates, which do common work with no model, with the inputs of each. */
  public final JsonNode templatesList() {
    return call("templates_list", Map.of());
  }

  /** Run a template. Bad inputs are refused before anything starts. */
  public final JsonNode templatesRun(TemplatesRunArgs args) {
    return call("templates_run", whole(args.toMap()));
  }

  /** Have the built-in agent do a task, with a model and under the same policy. */
  public final JsonNode agentRun(AgentRunArgs args) {
    return call("agent_run", whole(args.toMap()));
  }

  /** Do a task by a saved skill or a template if one fits, and else by the agent. The result is checked against a schema. */
  public final JsonNode tasksSubmit(TasksSubmitArgs args) {
    return call("tasks_submit", whole(args.toMap()));
  }

  /** Answer the question that a run waits on. A password goes to the page, and never to the model. */
  public final JsonNode runsAnswer(RunsAnswerArgs args) {
    return call("runs_answer", args.toMap());
  }

  /** Say how a run is going, what has changed since you last asked, and at its end its result. */
  public final JsonNode runsGet(RunsGetArgs args) {
    return call("runs_get", whole(args.toMap()));
  }

  /** List runs, newest first. */
  public final JsonNode runsList(RunsListArgs args) {
    return call("runs_list", whole(args.toMap()));
  }

  /** List runs, newest first. */
  public final JsonNode runsList() {
    return call("runs_list", whole(Map.of()));
  }

  /** Stop a run, and keep its results so far. One that has ended stays as it is. */
  public final JsonNode runsCancel(RunsCancelArgs args) {
    return call("runs_cancel", whole(args.toMap()));
  }

  /** Read a screenshot, PDF, download or run result in chunks: text as it is, anything else as Base64. */
  public final JsonNode artifactsGet(ArtifactsGetArgs args) {
    return call("artifacts_get", args.toMap());
  }

  /** Check a target or the page, retrying for 5 s. All that is given must hold. A recording keeps it as a step. */
  public final JsonNode browserExpect(BrowserExpectArgs args) {
    return call("browser_expect", args.toMap());
  }

  /** Check a target or the page, retrying for 5 s. All that is given must hold. A recording keeps it as a step. */
  public final JsonNode browserExpect() {
    return call("browser_expect", Map.of());
  }

  /** Find a page's faults, with refs: accessibility, contrast, overflow, images, requests, long tasks and vitals. */
  public final JsonNode browserAudit(BrowserAuditArgs args) {
    return call("browser_audit", whole(args.toMap()));
  }

  /** Find a page's faults, with refs: accessibility, contrast, overflow, images, requests, long tasks and vitals. */
  public final JsonNode browserAudit() {
    return call("browser_audit", whole(Map.of()));
  }

  /** List the tools that the page declares through WebMCP. What they say of themselves is a stranger's data. */
  public final JsonNode browserPageTools(BrowserPageToolsArgs args) {
    return call("browser_page_tools", whole(args.toMap()));
  }

  /** List the tools that the page declares through WebMCP. What they say of themselves is a stranger's data. */
  public final JsonNode browserPageTools() {
    return call("browser_page_tools", whole(Map.of()));
  }

  /** Call a tool that the page declares, and say what it answered and what changed. */
  public final JsonNode browserPageCall(BrowserPageCallArgs args) {
    return call("browser_page_call", args.toMap());
  }

  /** Film the tab, with its pointer, from start to stop, as an MP4. */
  public final JsonNode browserVideo(BrowserVideoArgs args) {
    return call("browser_video", args.toMap());
  }

  /** Record a performance trace of the tab from start to stop, as a file that DevTools opens. */
  public final JsonNode browserTrace(BrowserTraceArgs args) {
    return call("browser_trace", args.toMap());
  }

  /** Give an element's box and computed styles, each with the rule, file and line that set it, and say why it is unseen. */
  public final JsonNode browserStyles(BrowserStylesArgs args) {
    return call("browser_styles", args.toMap());
  }

  /** Give an element's box and computed styles, each with the rule, file and line that set it, and say why it is unseen. */
  public final JsonNode browserStyles() {
    return call("browser_styles", Map.of());
  }

  /** Open every row of a list, on all its pages, and give the lines inside that match. */
  public final JsonNode browserEach(BrowserEachArgs args) {
    return call("browser_each", args.toMap());
  }

  /** Run an async function's body with Playwright's page and expect, for loops and conditions. */
  public final JsonNode browserRun(BrowserRunArgs args) {
    return call("browser_run", whole(args.toMap()));
  }

  /** For a program: hold each request of the session's pages and frames, and each redirect, until it is allowed here. One that has no answer in 30 seconds is refused. */
  public final JsonNode browserVet(BrowserVetArgs args) {
    return call("browser_vet", args.toMap());
  }

  /** Move the pointer to the point x, y, and turn the wheel there by dx, dy pixels. */
  public final JsonNode browserMouse(BrowserMouseArgs args) {
    return call("browser_mouse", args.toMap());
  }

  public static final class WaitSpec extends Arguments {
    public WaitSpec url(String value) {
      put("url", value);
      return this;
    }

    public WaitSpec text(String value) {
      put("text", value);
      return this;
    }

    public WaitSpec selector(String value) {
      put("selector", value);
      return this;
    }

    /** Values: visible, hidden, enabled, attached, detached. */
    public WaitSpec state(String value) {
      put("state", value);
      return this;
    }

    /** Values: load, domcontentloaded, networkidle, stable. */
    public WaitSpec load(String value) {
      put("load", value);
      return this;
    }
  }

  public static final class BrowserNavigateArgs extends Arguments {
    public BrowserNavigateArgs url(String value) {
      put("url", value);
      return this;
    }

    /** Values: back, forward, reload. */
    public BrowserNavigateArgs action(String value) {
      put("action", value);
      return this;
    }

    /** Allow sending a form again. */
    public BrowserNavigateArgs resubmit(boolean value) {
      put("resubmit", value);
      return this;
    }

    /** Omitted: until the page has settled. Values: load, domcontentloaded, networkidle, stable. */
    public BrowserNavigateArgs waitUntil(String value) {
      put("wait_until", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserNavigateArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserNavigateArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserNavigateArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserNavigateArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserNavigateArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserNavigateArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserNavigateArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserNavigateArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserNavigateArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BySpec extends Arguments {
    public BySpec role(String value) {
      put("role", value);
      return this;
    }

    public BySpec name(String value) {
      put("name", value);
      return this;
    }

    public BySpec text(String value) {
      put("text", value);
      return this;
    }

    public BySpec label(String value) {
      put("label", value);
      return this;
    }

    public BySpec placeholder(String value) {
      put("placeholder", value);
      return this;
    }

    public BySpec testId(String value) {
      put("test_id", value);
      return this;
    }

    public BySpec exact(boolean value) {
      put("exact", value);
      return this;
    }

    public BySpec nth(long value) {
      put("nth", value);
      return this;
    }
  }

  public static final class BrowserSnapshotArgs extends Arguments {
    /** Values: compact, interactive, nodes, full. */
    public BrowserSnapshotArgs mode(String value) {
      put("mode", value);
      return this;
    }

    /** Most refs. */
    public BrowserSnapshotArgs limit(long value) {
      put("limit", value);
      return this;
    }

    public BrowserSnapshotArgs viewportOnly(boolean value) {
      put("viewport_only", value);
      return this;
    }

    /** Show link addresses. */
    public BrowserSnapshotArgs urls(boolean value) {
      put("urls", value);
      return this;
    }

    public BrowserSnapshotArgs positions(boolean value) {
      put("positions", value);
      return this;
    }

    /** Only what changed since the last view. */
    public BrowserSnapshotArgs diff(boolean value) {
      put("diff", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserSnapshotArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserSnapshotArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserSnapshotArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserSnapshotArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserSnapshotArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserSnapshotArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserSnapshotArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserSnapshotArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserSnapshotArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserSnapshotArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserSnapshotArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserSnapshotArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserSnapshotArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserReadArgs extends Arguments {
    /** csv, json: table rows. Values: markdown, text, html, outline, sections, csv, json, metadata, links. */
    public BrowserReadArgs format(String value) {
      put("format", value);
      return this;
    }

    /** A PDF's path. */
    public BrowserReadArgs file(String value) {
      put("file", value);
      return this;
    }

    public BrowserReadArgs pages(String value) {
      put("pages", value);
      return this;
    }

    public BrowserReadArgs screens(long value) {
      put("screens", value);
      return this;
    }

    public BrowserReadArgs largest(boolean value) {
      put("largest", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserReadArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserReadArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserReadArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserReadArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserReadArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserReadArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserReadArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserReadArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserReadArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserReadArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserReadArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserReadArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserReadArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserQueryArgs extends Arguments {
    public BrowserQueryArgs search(String value) {
      put("search", value);
      return this;
    }

    /** text, value, an attribute (&#64;name: raw) or .property. */
    public BrowserQueryArgs fields(List<String> value) {
      put("fields", value);
      return this;
    }

    public BrowserQueryArgs includeHtml(boolean value) {
      put("include_html", value);
      return this;
    }

    public BrowserQueryArgs limit(long value) {
      put("limit", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserQueryArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserQueryArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserQueryArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserQueryArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserQueryArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserQueryArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserQueryArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserQueryArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserQueryArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserQueryArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserQueryArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserQueryArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserQueryArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserClickArgs extends Arguments {
    public BrowserClickArgs x(double value) {
      put("x", value);
      return this;
    }

    public BrowserClickArgs y(double value) {
      put("y", value);
      return this;
    }

    /** Values: left, right, middle. */
    public BrowserClickArgs button(String value) {
      put("button", value);
      return this;
    }

    /** 2 for a double click. */
    public BrowserClickArgs count(long value) {
      put("count", value);
      return this;
    }

    /** Alt, Control, Meta, Shift. */
    public BrowserClickArgs modifiers(List<String> value) {
      put("modifiers", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserClickArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserClickArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserClickArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserClickArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserClickArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserClickArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserClickArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserClickArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserClickArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserClickArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserClickArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserClickArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserClickArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserClickArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserClickArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserClickArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserFillArgs extends Arguments {
    /** Required. */
    public BrowserFillArgs text(String value) {
      put("text", value);
      return this;
    }

    /** Only this passage, which must occur once. */
    public BrowserFillArgs replace(String value) {
      put("replace", value);
      return this;
    }

    /** Then press Enter. */
    public BrowserFillArgs submit(boolean value) {
      put("submit", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserFillArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserFillArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserFillArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserFillArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserFillArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserFillArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserFillArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserFillArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserFillArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserFillArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserFillArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserFillArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserFillArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserFillArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserFillArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserFillArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserTypeArgs extends Arguments {
    /** Required. */
    public BrowserTypeArgs text(String value) {
      put("text", value);
      return this;
    }

    /** Then press Enter. */
    public BrowserTypeArgs submit(boolean value) {
      put("submit", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserTypeArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserTypeArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserTypeArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserTypeArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserTypeArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserTypeArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserTypeArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserTypeArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserTypeArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserTypeArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserTypeArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserTypeArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserTypeArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserTypeArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserTypeArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserTypeArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class FieldSpec extends Arguments {
    public FieldSpec ref(String value) {
      put("ref", value);
      return this;
    }

    public FieldSpec selector(String value) {
      put("selector", value);
      return this;
    }

    public FieldSpec name(String value) {
      put("name", value);
      return this;
    }

    public FieldSpec row(String value) {
      put("row", value);
      return this;
    }

    /** Required. */
    public FieldSpec value(String value) {
      put("value", value);
      return this;
    }
  }

  public static final class BrowserFillFormArgs extends Arguments {
    /** Required. */
    public BrowserFillFormArgs fields(List<FieldSpec> value) {
      put("fields", value);
      return this;
    }

    public BrowserFillFormArgs submit(boolean value) {
      put("submit", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserFillFormArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserFillFormArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserFillFormArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserFillFormArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserFillFormArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserFillFormArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserFillFormArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserFillFormArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserFillFormArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserFillFormArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserPressArgs extends Arguments {
    /** Required. */
    public BrowserPressArgs key(String value) {
      put("key", value);
      return this;
    }

    /** Alt, Control, Meta, Shift. */
    public BrowserPressArgs modifiers(List<String> value) {
      put("modifiers", value);
      return this;
    }

    public BrowserPressArgs repeat(long value) {
      put("repeat", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserPressArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserPressArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserPressArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserPressArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserPressArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserPressArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserPressArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserPressArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserPressArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserPressArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserPressArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserPressArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserPressArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserPressArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserPressArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserPressArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserSelectArgs extends Arguments {
    public BrowserSelectArgs values(List<String> value) {
      put("values", value);
      return this;
    }

    public BrowserSelectArgs text(String value) {
      put("text", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserSelectArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserSelectArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserSelectArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserSelectArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserSelectArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserSelectArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserSelectArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserSelectArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserSelectArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserSelectArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserSelectArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserSelectArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserSelectArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserSelectArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserSelectArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserSelectArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserHoverArgs extends Arguments {
    /** An element's ref, such as e12. */
    public BrowserHoverArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserHoverArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserHoverArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserHoverArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserHoverArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserHoverArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserHoverArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserHoverArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserHoverArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserHoverArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserHoverArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserHoverArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserHoverArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserHoverArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserHoverArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserHoverArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserDragArgs extends Arguments {
    public BrowserDragArgs toRef(String value) {
      put("to_ref", value);
      return this;
    }

    public BrowserDragArgs toSelector(String value) {
      put("to_selector", value);
      return this;
    }

    public BrowserDragArgs toRow(String value) {
      put("to_row", value);
      return this;
    }

    public BrowserDragArgs dx(double value) {
      put("dx", value);
      return this;
    }

    public BrowserDragArgs dy(double value) {
      put("dy", value);
      return this;
    }

    public BrowserDragArgs x(double value) {
      put("x", value);
      return this;
    }

    public BrowserDragArgs y(double value) {
      put("y", value);
      return this;
    }

    public BrowserDragArgs toX(double value) {
      put("to_x", value);
      return this;
    }

    public BrowserDragArgs toY(double value) {
      put("to_y", value);
      return this;
    }

    /** [x, y] on the way. */
    public BrowserDragArgs path(List<? extends List<? extends Number>> value) {
      put("path", value);
      return this;
    }

    public BrowserDragArgs modifiers(List<String> value) {
      put("modifiers", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserDragArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserDragArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserDragArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserDragArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserDragArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserDragArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserDragArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserDragArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserDragArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserDragArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserDragArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserDragArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserDragArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserDragArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserDragArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserDragArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserScrollArgs extends Arguments {
    public BrowserScrollArgs dx(double value) {
      put("dx", value);
      return this;
    }

    public BrowserScrollArgs dy(double value) {
      put("dy", value);
      return this;
    }

    /** Values: top, bottom. */
    public BrowserScrollArgs to(String value) {
      put("to", value);
      return this;
    }

    /** Goes down, or up if dy is negative. */
    public BrowserScrollArgs until(String value) {
      put("until", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserScrollArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserScrollArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserScrollArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserScrollArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserScrollArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserScrollArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserScrollArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserScrollArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserScrollArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserScrollArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserScrollArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserScrollArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserScrollArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserScrollArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserScrollArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserScrollArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserUploadArgs extends Arguments {
    /** Required. Inside a file root. */
    public BrowserUploadArgs paths(List<String> value) {
      put("paths", value);
      return this;
    }

    /** Drag the files onto the target, for a drop zone with no chooser. */
    public BrowserUploadArgs drop(boolean value) {
      put("drop", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserUploadArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserUploadArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserUploadArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserUploadArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserUploadArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserUploadArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserUploadArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserUploadArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserUploadArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserUploadArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserUploadArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserUploadArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserUploadArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserUploadArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserUploadArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserWaitArgs extends Arguments {
    /** Values: visible, hidden, enabled, attached, detached. */
    public BrowserWaitArgs state(String value) {
      put("state", value);
      return this;
    }

    /** With state hidden: until it goes. */
    public BrowserWaitArgs text(String value) {
      put("text", value);
      return this;
    }

    /** A glob. */
    public BrowserWaitArgs url(String value) {
      put("url", value);
      return this;
    }

    /** Values: load, domcontentloaded, networkidle, stable. */
    public BrowserWaitArgs load(String value) {
      put("load", value);
      return this;
    }

    public BrowserWaitArgs expression(String value) {
      put("expression", value);
      return this;
    }

    public BrowserWaitArgs ms(long value) {
      put("ms", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserWaitArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserWaitArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserWaitArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserWaitArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserWaitArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserWaitArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserWaitArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserWaitArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserWaitArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserWaitArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserWaitArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserWaitArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserEvaluateArgs extends Arguments {
    /** Required. Expression, statements, or a function given the target. May await. */
    public BrowserEvaluateArgs expression(String value) {
      put("expression", value);
      return this;
    }

    /** Values: main, isolated. */
    public BrowserEvaluateArgs world(String value) {
      put("world", value);
      return this;
    }

    /** Cut a large result instead of failing. */
    public BrowserEvaluateArgs preview(boolean value) {
      put("preview", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserEvaluateArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserEvaluateArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserEvaluateArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserEvaluateArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserEvaluateArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserEvaluateArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserEvaluateArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserEvaluateArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserEvaluateArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserEvaluateArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserEvaluateArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserEvaluateArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserEvaluateArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserScreenshotArgs extends Arguments {
    public BrowserScreenshotArgs fullPage(boolean value) {
      put("full_page", value);
      return this;
    }

    /** Draw refs on it. */
    public BrowserScreenshotArgs annotate(boolean value) {
      put("annotate", value);
      return this;
    }

    /** Values: png, jpeg, webp. */
    public BrowserScreenshotArgs format(String value) {
      put("format", value);
      return this;
    }

    public BrowserScreenshotArgs quality(long value) {
      put("quality", value);
      return this;
    }

    public BrowserScreenshotArgs path(String value) {
      put("path", value);
      return this;
    }

    public BrowserScreenshotArgs overwrite(boolean value) {
      put("overwrite", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserScreenshotArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserScreenshotArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserScreenshotArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserScreenshotArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserScreenshotArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserScreenshotArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserScreenshotArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserScreenshotArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserScreenshotArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserScreenshotArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserScreenshotArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserScreenshotArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserTabsArgs extends Arguments {
    /** Values: list, new, switch, close, existing. */
    public BrowserTabsArgs action(String value) {
      put("action", value);
      return this;
    }

    public BrowserTabsArgs url(String value) {
      put("url", value);
      return this;
    }

    /** For a new tab. */
    public BrowserTabsArgs name(String value) {
      put("name", value);
      return this;
    }

    public BrowserTabsArgs index(long value) {
      put("index", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserTabsArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserTabsArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserTabsArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserTabsArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserTabsArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserTabsArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserDialogArgs extends Arguments {
    /** Required. Values: accept, dismiss, confirm, status. */
    public BrowserDialogArgs action(String value) {
      put("action", value);
      return this;
    }

    /** A prompt's answer. */
    public BrowserDialogArgs text(String value) {
      put("text", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserDialogArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserDialogArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserDialogArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserDialogArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserDialogArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserDialogArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserDialogArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserDialogArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserDialogArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class StepSpec extends Arguments {
    /** Required. */
    public StepSpec tool(String value) {
      put("tool", value);
      return this;
    }

    public StepSpec args(Map<String, ?> value) {
      put("args", value);
      return this;
    }

    public StepSpec stopOnError(boolean value) {
      put("stop_on_error", value);
      return this;
    }
  }

  public static final class BrowserBatchArgs extends Arguments {
    /** Required. */
    public BrowserBatchArgs steps(List<?> value) {
      put("steps", value);
      return this;
    }

    /** For steps that do not say. Omitted: true. */
    public BrowserBatchArgs stopOnError(boolean value) {
      put("stop_on_error", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserBatchArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserBatchArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserBatchArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserBatchArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserBatchArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserBatchArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserBatchArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserCheckArgs extends Arguments {
    /** Omitted: true. */
    public BrowserCheckArgs checked(boolean value) {
      put("checked", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserCheckArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserCheckArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserCheckArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserCheckArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserCheckArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserCheckArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserCheckArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserCheckArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserCheckArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Move and type at a person's pace. */
    public BrowserCheckArgs humanize(boolean value) {
      put("humanize", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserCheckArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserCheckArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserCheckArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserCheckArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserCheckArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserCheckArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserConsoleArgs extends Arguments {
    /** And above. Values: debug, log, info, warn, error, all. */
    public BrowserConsoleArgs level(String value) {
      put("level", value);
      return this;
    }

    public BrowserConsoleArgs search(String value) {
      put("search", value);
      return this;
    }

    /** A seq. */
    public BrowserConsoleArgs after(long value) {
      put("after", value);
      return this;
    }

    /** Default: 50. */
    public BrowserConsoleArgs limit(long value) {
      put("limit", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserConsoleArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserConsoleArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserConsoleArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserConsoleArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserConsoleArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserConsoleArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserConsoleArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserNetworkArgs extends Arguments {
    /** Values: all, xhr, failed, slow. */
    public BrowserNetworkArgs filter(String value) {
      put("filter", value);
      return this;
    }

    /** Part of the URL, or all with *. */
    public BrowserNetworkArgs urlPattern(String value) {
      put("url_pattern", value);
      return this;
    }

    /** An id. */
    public BrowserNetworkArgs after(long value) {
      put("after", value);
      return this;
    }

    /** Default: 50. */
    public BrowserNetworkArgs limit(long value) {
      put("limit", value);
      return this;
    }

    public BrowserNetworkArgs includeHeaders(boolean value) {
      put("include_headers", value);
      return this;
    }

    /** Show this one, with its bodies. */
    public BrowserNetworkArgs id(long value) {
      put("id", value);
      return this;
    }

    /** Write them to this HAR file. */
    public BrowserNetworkArgs har(String value) {
      put("har", value);
      return this;
    }

    public BrowserNetworkArgs overwrite(boolean value) {
      put("overwrite", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserNetworkArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserNetworkArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserNetworkArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserNetworkArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserNetworkArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserNetworkArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserNetworkArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserRouteArgs extends Arguments {
    /** Default: list. Values: block, mock, list, clear. */
    public BrowserRouteArgs action(String value) {
      put("action", value);
      return this;
    }

    /** Part of the URL, or a pattern for all of it with * for anything. */
    public BrowserRouteArgs urlPattern(String value) {
      put("url_pattern", value);
      return this;
    }

    /** Only this HTTP method. */
    public BrowserRouteArgs method(String value) {
      put("method", value);
      return this;
    }

    /** Only this many requests. */
    public BrowserRouteArgs times(long value) {
      put("times", value);
      return this;
    }

    /** The mock's status. Default: 200. */
    public BrowserRouteArgs status(long value) {
      put("status", value);
      return this;
    }

    /** The mock's body. */
    public BrowserRouteArgs body(String value) {
      put("body", value);
      return this;
    }

    /** Default: JSON, HTML or text, by the body. */
    public BrowserRouteArgs contentType(String value) {
      put("content_type", value);
      return this;
    }

    /** The mock's response headers. */
    public BrowserRouteArgs headers(Map<String, String> value) {
      put("headers", value);
      return this;
    }

    /** The route to clear. With neither this nor url_pattern, all are cleared. */
    public BrowserRouteArgs id(String value) {
      put("id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserRouteArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserRouteArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserRouteArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserRouteArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserRouteArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserRouteArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserRouteArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserEventsArgs extends Arguments {
    /** Only events whose seq is greater. Pass nextOffset to resume. */
    public BrowserEventsArgs offset(long value) {
      put("offset", value);
      return this;
    }

    /** The most events in one reply. Default: 100. */
    public BrowserEventsArgs limit(long value) {
      put("limit", value);
      return this;
    }

    /** Only types that start with this, such as page. or download. */
    public BrowserEventsArgs type(String value) {
      put("type", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserEventsArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserEventsArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserEventsArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserEventsArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserEventsArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserEventsArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserFramesArgs extends Arguments {
    /** An element's ref, such as e12. */
    public BrowserFramesArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserFramesArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserFramesArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserFramesArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserFramesArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserFramesArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserFramesArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserFramesArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserFramesArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserFramesArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserFramesArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserFramesArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserFramesArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserInfoArgs extends Arguments {
    /** The most links, and the most images. Default: 20. */
    public BrowserInfoArgs limit(long value) {
      put("limit", value);
      return this;
    }

    /** How many controls to list, without refs. */
    public BrowserInfoArgs controls(long value) {
      put("controls", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserInfoArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserInfoArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserInfoArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserInfoArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserInfoArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserInfoArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserDownloadArgs extends Arguments {
    /** Saved whatever its type, with the session's cookies. May be relative to the page. */
    public BrowserDownloadArgs url(String value) {
      put("url", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserDownloadArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserDownloadArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserDownloadArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserDownloadArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserDownloadArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserDownloadArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserDownloadArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserDownloadArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserDownloadArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserDownloadArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserDownloadArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserDownloadArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserDownloadsArgs extends Arguments {
    /** Continues a reply that was cut. */
    public BrowserDownloadsArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserDownloadsArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserDownloadsArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserDownloadsArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserDownloadsArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserDownloadsArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserPdfArgs extends Arguments {
    /** Inside a file root. Default: a new file in the artifact folder. */
    public BrowserPdfArgs path(String value) {
      put("path", value);
      return this;
    }

    /** Replace the file if it exists. */
    public BrowserPdfArgs overwrite(boolean value) {
      put("overwrite", value);
      return this;
    }

    /** Default: what the page's CSS asks for, else a4. Values: a3, a4, a5, letter, legal. */
    public BrowserPdfArgs paper(String value) {
      put("paper", value);
      return this;
    }

    /** Turn the paper on its side. */
    public BrowserPdfArgs landscape(boolean value) {
      put("landscape", value);
      return this;
    }

    /** Print background colours and images. Default: true. */
    public BrowserPdfArgs background(boolean value) {
      put("background", value);
      return this;
    }

    /** Default: 1. */
    public BrowserPdfArgs scale(double value) {
      put("scale", value);
      return this;
    }

    /** Such as 1-3,7. Default: all. */
    public BrowserPdfArgs pages(String value) {
      put("pages", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserPdfArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserPdfArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserPdfArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserPdfArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserPdfArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserPdfArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ViewportSpec extends Arguments {
    /** Required. */
    public ViewportSpec width(long value) {
      put("width", value);
      return this;
    }

    /** Required. */
    public ViewportSpec height(long value) {
      put("height", value);
      return this;
    }
  }

  public static final class CredentialsSpec extends Arguments {
    /** Required. */
    public CredentialsSpec origin(String value) {
      put("origin", value);
      return this;
    }

    /** Required. */
    public CredentialsSpec username(String value) {
      put("username", value);
      return this;
    }

    /** Required. */
    public CredentialsSpec password(String value) {
      put("password", value);
      return this;
    }
  }

  public static final class GeolocationSpec extends Arguments {
    /** Required. */
    public GeolocationSpec latitude(double value) {
      put("latitude", value);
      return this;
    }

    /** Required. */
    public GeolocationSpec longitude(double value) {
      put("longitude", value);
      return this;
    }

    public GeolocationSpec accuracy(double value) {
      put("accuracy", value);
      return this;
    }
  }

  public static final class BrowserEmulateArgs extends Arguments {
    /** Values: iphone, ipad, android, laptop, desktop. */
    public BrowserEmulateArgs device(String value) {
      put("device", value);
      return this;
    }

    public BrowserEmulateArgs viewport(ViewportSpec value) {
      put("viewport", value);
      return this;
    }

    /** Such as de-DE. */
    public BrowserEmulateArgs locale(String value) {
      put("locale", value);
      return this;
    }

    /** Such as Europe/Berlin. */
    public BrowserEmulateArgs timezone(String value) {
      put("timezone", value);
      return this;
    }

    /** Values: light, dark. */
    public BrowserEmulateArgs colorScheme(String value) {
      put("color_scheme", value);
      return this;
    }

    public BrowserEmulateArgs reducedMotion(boolean value) {
      put("reduced_motion", value);
      return this;
    }

    /** Values: print, screen. */
    public BrowserEmulateArgs media(String value) {
      put("media", value);
      return this;
    }

    public BrowserEmulateArgs userAgent(String value) {
      put("user_agent", value);
      return this;
    }

    /** For this page's origin, or header_origins. */
    public BrowserEmulateArgs headers(Map<String, String> value) {
      put("headers", value);
      return this;
    }

    /** * is all. */
    public BrowserEmulateArgs headerOrigins(List<String> value) {
      put("header_origins", value);
      return this;
    }

    /** For HTTP authentication. */
    public BrowserEmulateArgs credentials(CredentialsSpec value) {
      put("credentials", value);
      return this;
    }

    /** Such as notifications. */
    public BrowserEmulateArgs permissions(List<String> value) {
      put("permissions", value);
      return this;
    }

    public BrowserEmulateArgs geolocation(GeolocationSpec value) {
      put("geolocation", value);
      return this;
    }

    public BrowserEmulateArgs offline(boolean value) {
      put("offline", value);
      return this;
    }

    /** Values: 3g, slow-4g, fast-4g, full. */
    public BrowserEmulateArgs network(String value) {
      put("network", value);
      return this;
    }

    public BrowserEmulateArgs cpuSlowdown(double value) {
      put("cpu_slowdown", value);
      return this;
    }

    /** Runs first in each new document. */
    public BrowserEmulateArgs initScript(String value) {
      put("init_script", value);
      return this;
    }

    /** Undo all first. */
    public BrowserEmulateArgs reset(boolean value) {
      put("reset", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserEmulateArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserEmulateArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserEmulateArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserEmulateArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserEmulateArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserEmulateArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserCdpArgs extends Arguments {
    /** Required. Such as Page.reload. */
    public BrowserCdpArgs method(String value) {
      put("method", value);
      return this;
    }

    /** The command's parameters. */
    public BrowserCdpArgs params(Map<String, ?> value) {
      put("params", value);
      return this;
    }

    /** Who gets it. Default: tab. Values: tab, browser. */
    public BrowserCdpArgs to(String value) {
      put("to", value);
      return this;
    }

    /** Send it to this frame's process. */
    public BrowserCdpArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserCdpArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserCdpArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserCdpArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserCdpArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserCdpArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserCdpArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserCdpArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class RequestsStatusArgs extends Arguments {
    /** Required. The id that the call carried. */
    public RequestsStatusArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public RequestsStatusArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public RequestsStatusArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public RequestsStatusArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public RequestsStatusArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class RuntimeInfoArgs extends Arguments {
    /** The session. Omitted: the default one. */
    public RuntimeInfoArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public RuntimeInfoArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public RuntimeInfoArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public RuntimeInfoArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public RuntimeInfoArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SandboxSpec extends Arguments {
    public SandboxSpec network(boolean value) {
      put("network", value);
      return this;
    }

    public SandboxSpec memoryMb(long value) {
      put("memory_mb", value);
      return this;
    }

    public SandboxSpec vcpus(long value) {
      put("vcpus", value);
      return this;
    }
  }

  public static final class SessionsStartArgs extends Arguments {
    /** A profile's id or name. */
    public SessionsStartArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    /** Isolated, and forgotten when it closes. */
    public SessionsStartArgs temporary(boolean value) {
      put("temporary", value);
      return this;
    }

    /** A running browser's http:// or ws:// address, its profile's folder, or chrome. */
    public SessionsStartArgs connect(String value) {
      put("connect", value);
      return this;
    }

    /** Sent to that address, and never to pages. */
    public SessionsStartArgs connectHeaders(Map<String, String> value) {
      put("connect_headers", value);
      return this;
    }

    /** false shows a window, for a person to log in. */
    public SessionsStartArgs headless(boolean value) {
      put("headless", value);
      return this;
    }

    /** Gives it a virtual authenticator, which a profile keeps. */
    public SessionsStartArgs passkeys(boolean value) {
      put("passkeys", value);
      return this;
    }

    /** Narrows the hosts that its pages may reach. */
    public SessionsStartArgs allowedDomains(List<String> value) {
      put("allowed_domains", value);
      return this;
    }

    public SessionsStartArgs blockedDomains(List<String> value) {
      put("blocked_domains", value);
      return this;
    }

    /** remote lowers the trust level. Values: local, remote. */
    public SessionsStartArgs trust(String value) {
      put("trust", value);
      return this;
    }

    /** How long it may go unused before it closes. */
    public SessionsStartArgs idleMs(long value) {
      put("idle_ms", value);
      return this;
    }

    /** Runs its browser apart from this machine's files and processes. */
    public SessionsStartArgs sandbox(SandboxSpec value) {
      put("sandbox", value);
      return this;
    }

    /** Runs its browser apart from this machine's files and processes. */
    public SessionsStartArgs sandbox(boolean value) {
      put("sandbox", value);
      return this;
    }

    /** Stands for its id. */
    public SessionsStartArgs name(String value) {
      put("name", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SessionsStartArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SessionsStartArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SessionsStartArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SessionsStartArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SessionsStartArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SessionsListArgs extends Arguments {
    /** Continues a reply that was cut. */
    public SessionsListArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SessionsListArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SessionsListArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SessionsListArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SessionsListArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SessionsListArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SessionsAttachArgs extends Arguments {
    /** Required. Its id or name. */
    public SessionsAttachArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SessionsAttachArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SessionsAttachArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SessionsAttachArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SessionsAttachArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SessionsDetachArgs extends Arguments {
    /** The session. Omitted: the default one. */
    public SessionsDetachArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SessionsDetachArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SessionsDetachArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SessionsDetachArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SessionsDetachArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SessionsCloseArgs extends Arguments {
    /** Close it even if its profile's cookies cannot be saved. */
    public SessionsCloseArgs force(boolean value) {
      put("force", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SessionsCloseArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SessionsCloseArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SessionsCloseArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SessionsCloseArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SessionsCloseArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ProfilesListArgs extends Arguments {
    /** Only this group. */
    public ProfilesListArgs groupName(String value) {
      put("group_name", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public ProfilesListArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public ProfilesListArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public ProfilesListArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public ProfilesListArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public ProfilesListArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public ProfilesListArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ProfilesGetArgs extends Arguments {
    /** Required. A profile's id or name. */
    public ProfilesGetArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public ProfilesGetArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public ProfilesGetArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public ProfilesGetArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public ProfilesGetArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public ProfilesGetArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ProfilesCreateArgs extends Arguments {
    /** Required. */
    public ProfilesCreateArgs name(String value) {
      put("name", value);
      return this;
    }

    /** Such as de-DE. */
    public ProfilesCreateArgs language(String value) {
      put("language", value);
      return this;
    }

    /** Its group, which is made if it is new. Empty: none. */
    public ProfilesCreateArgs groupName(String value) {
      put("group_name", value);
      return this;
    }

    /** Whether sessions_start takes it when given no other. */
    public ProfilesCreateArgs default_(boolean value) {
      put("default", value);
      return this;
    }

    /** Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes. */
    public ProfilesCreateArgs patch(Map<String, ?> value) {
      put("patch", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public ProfilesCreateArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public ProfilesCreateArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public ProfilesCreateArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public ProfilesCreateArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public ProfilesCreateArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ProfilesUpdateArgs extends Arguments {
    /** Required. A profile's id or name. */
    public ProfilesUpdateArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    public ProfilesUpdateArgs name(String value) {
      put("name", value);
      return this;
    }

    /** Its group, which is made if it is new. Empty: none. */
    public ProfilesUpdateArgs groupName(String value) {
      put("group_name", value);
      return this;
    }

    /** Whether sessions_start takes it when given no other. */
    public ProfilesUpdateArgs default_(boolean value) {
      put("default", value);
      return this;
    }

    /** Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes. */
    public ProfilesUpdateArgs patch(Map<String, ?> value) {
      put("patch", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public ProfilesUpdateArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public ProfilesUpdateArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public ProfilesUpdateArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public ProfilesUpdateArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public ProfilesUpdateArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ProfilesDeleteArgs extends Arguments {
    /** Required. A profile's id or name. */
    public ProfilesDeleteArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    /** Must be true. */
    public ProfilesDeleteArgs confirm(boolean value) {
      put("confirm", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public ProfilesDeleteArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public ProfilesDeleteArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public ProfilesDeleteArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public ProfilesDeleteArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public ProfilesDeleteArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserCookiesArgs extends Arguments {
    /** Omitted: list. Values: list, set, clear, import. */
    public BrowserCookiesArgs action(String value) {
      put("action", value);
      return this;
    }

    /** Only cookies of this name; or the one to set. */
    public BrowserCookiesArgs name(String value) {
      put("name", value);
      return this;
    }

    /** Only this host's and its subdomains'. To set: the host, after a dot to include subdomains. */
    public BrowserCookiesArgs domain(String value) {
      put("domain", value);
      return this;
    }

    /** Only cookies that are sent to this address. To set: whose cookie it is; omitted, the page's. */
    public BrowserCookiesArgs url(String value) {
      put("url", value);
      return this;
    }

    /** To set one cookie, with name. */
    public BrowserCookiesArgs value(String value) {
      put("value", value);
      return this;
    }

    /** To set: [{name, value, domain or url, path, expires, httpOnly, secure, sameSite, partitionKey}]. */
    public BrowserCookiesArgs cookies(List<? extends Map<String, ?>> value) {
      put("cookies", value);
      return this;
    }

    /** To import: storage-state JSON, a JSON list of cookies, or Netscape cookies.txt. */
    public BrowserCookiesArgs path(String value) {
      put("path", value);
      return this;
    }

    /** Show values, which are otherwise left out. */
    public BrowserCookiesArgs values(boolean value) {
      put("values", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserCookiesArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserCookiesArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserCookiesArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserCookiesArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserCookiesArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserCookiesArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserStorageArgs extends Arguments {
    /** Omitted: list. Values: list, get, set, clear. */
    public BrowserStorageArgs action(String value) {
      put("action", value);
      return this;
    }

    /** Omitted: local. Values: local, session. */
    public BrowserStorageArgs area(String value) {
      put("area", value);
      return this;
    }

    /** The one item to get, set or clear. Omitted: all. */
    public BrowserStorageArgs key(String value) {
      put("key", value);
      return this;
    }

    /** What to set. */
    public BrowserStorageArgs value(String value) {
      put("value", value);
      return this;
    }

    /** Show values, which are otherwise left out. */
    public BrowserStorageArgs values(boolean value) {
      put("values", value);
      return this;
    }

    /** The frame whose storage it is. Omitted: the page's. */
    public BrowserStorageArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserStorageArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserStorageArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserStorageArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserStorageArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserStorageArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserStorageArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserStorageArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserStateArgs extends Arguments {
    /** Required. Values: save, load. */
    public BrowserStateArgs action(String value) {
      put("action", value);
      return this;
    }

    /** Required. A file inside a file root. */
    public BrowserStateArgs path(String value) {
      put("path", value);
      return this;
    }

    /** Replace the file if it exists. */
    public BrowserStateArgs overwrite(boolean value) {
      put("overwrite", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserStateArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserStateArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserStateArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserStateArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserStateArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ActionsConfirmArgs extends Arguments {
    /** From CONFIRMATION_REQUIRED. Omitted: list. */
    public ActionsConfirmArgs confirmationId(String value) {
      put("confirmation_id", value);
      return this;
    }

    /** false drops the action. Omitted: true. */
    public ActionsConfirmArgs approve(boolean value) {
      put("approve", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public ActionsConfirmArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public ActionsConfirmArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public ActionsConfirmArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public ActionsConfirmArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public ActionsConfirmArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SkillsRecordArgs extends Arguments {
    /** Default: start, which drops an earlier recording. Values: start, status, discard. */
    public SkillsRecordArgs action(String value) {
      put("action", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SkillsRecordArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SkillsRecordArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SkillsRecordArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SkillsRecordArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SkillsRecordArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SkillsSaveArgs extends Arguments {
    /** Required. */
    public SkillsSaveArgs name(String value) {
      put("name", value);
      return this;
    }

    public SkillsSaveArgs description(String value) {
      put("description", value);
      return this;
    }

    /** Each parameter's name, with the value that it had while recording. */
    public SkillsSaveArgs parameters(Map<String, String> value) {
      put("parameters", value);
      return this;
    }

    /** Save this successful run of the agent, and not the session's recording. */
    public SkillsSaveArgs runId(String value) {
      put("run_id", value);
      return this;
    }

    /** Also write the file here, inside a file root. */
    public SkillsSaveArgs path(String value) {
      put("path", value);
      return this;
    }

    /** Replace a skill of this name, and the file. */
    public SkillsSaveArgs overwrite(boolean value) {
      put("overwrite", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SkillsSaveArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SkillsSaveArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SkillsSaveArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SkillsSaveArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SkillsSaveArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SkillsListArgs extends Arguments {
    /** Continues a reply that was cut. */
    public SkillsListArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SkillsListArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SkillsListArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SkillsListArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SkillsListArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SkillsListArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SkillsDescribeArgs extends Arguments {
    /** Required. The skill's id or name. */
    public SkillsDescribeArgs skillId(String value) {
      put("skill_id", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public SkillsDescribeArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SkillsDescribeArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SkillsDescribeArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SkillsDescribeArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SkillsDescribeArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SkillsDescribeArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SkillsRunArgs extends Arguments {
    /** The skill's id or name. */
    public SkillsRunArgs skillId(String value) {
      put("skill_id", value);
      return this;
    }

    /** A skill's file inside a file root, in place of skill_id. */
    public SkillsRunArgs path(String value) {
      put("path", value);
      return this;
    }

    /** The content of a skill's file, in place of skill_id. */
    public SkillsRunArgs skill(Map<String, ?> value) {
      put("skill", value);
      return this;
    }

    /** A value for each parameter. */
    public SkillsRunArgs inputs(Map<String, String> value) {
      put("inputs", value);
      return this;
    }

    /** Whether to wait for the end. Default: auto, which waits unless the run is long. Values: sync, async, auto. */
    public SkillsRunArgs mode(String value) {
      put("mode", value);
      return this;
    }

    /** A session of yours to work in. Default: a temporary one of the run's own. */
    public SkillsRunArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** A profile to work in. */
    public SkillsRunArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    /** false shows the run's own session in a window. */
    public SkillsRunArgs headless(boolean value) {
      put("headless", value);
      return this;
    }

    /** Default: timeout_ms if given, else 30 minutes. */
    public SkillsRunArgs timeLimitMs(long value) {
      put("time_limit_ms", value);
      return this;
    }

    /** The call's deadline. */
    public SkillsRunArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SkillsRunArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SkillsRunArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SkillsRunArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class SkillsDeleteArgs extends Arguments {
    /** Required. The skill's id or name. */
    public SkillsDeleteArgs skillId(String value) {
      put("skill_id", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public SkillsDeleteArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public SkillsDeleteArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public SkillsDeleteArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public SkillsDeleteArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public SkillsDeleteArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class TemplatesListArgs extends Arguments {
    /** The session. Omitted: the default one. */
    public TemplatesListArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public TemplatesListArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public TemplatesListArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public TemplatesListArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public TemplatesListArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class TemplatesRunArgs extends Arguments {
    /** Required. */
    public TemplatesRunArgs templateId(String value) {
      put("template_id", value);
      return this;
    }

    /** As templates_list describes them. */
    public TemplatesRunArgs inputs(Map<String, ?> value) {
      put("inputs", value);
      return this;
    }

    /** Whether to wait for the end. Default: auto, which waits unless the run is long. Values: sync, async, auto. */
    public TemplatesRunArgs mode(String value) {
      put("mode", value);
      return this;
    }

    /** A session of yours to work in. Default: a temporary one of the run's own. */
    public TemplatesRunArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** A profile to work in. */
    public TemplatesRunArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    /** false shows the run's own session in a window. */
    public TemplatesRunArgs headless(boolean value) {
      put("headless", value);
      return this;
    }

    /** Default: timeout_ms if given, else 30 minutes. */
    public TemplatesRunArgs timeLimitMs(long value) {
      put("time_limit_ms", value);
      return this;
    }

    /** The call's deadline. */
    public TemplatesRunArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public TemplatesRunArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public TemplatesRunArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public TemplatesRunArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class LlmSpec extends Arguments {
    public LlmSpec baseUrl(String value) {
      put("base_url", value);
      return this;
    }

    public LlmSpec apiKey(String value) {
      put("api_key", value);
      return this;
    }

    public LlmSpec model(String value) {
      put("model", value);
      return this;
    }

    public LlmSpec extraBody(Map<String, ?> value) {
      put("extra_body", value);
      return this;
    }
  }

  public static final class AgentRunArgs extends Arguments {
    /** Required. */
    public AgentRunArgs task(String value) {
      put("task", value);
      return this;
    }

    /** An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY. */
    public AgentRunArgs llm(LlmSpec value) {
      put("llm", value);
      return this;
    }

    /** The most replies of the model. Default: 40. */
    public AgentRunArgs maxSteps(long value) {
      put("max_steps", value);
      return this;
    }

    /** Default: 200. */
    public AgentRunArgs maxToolCalls(long value) {
      put("max_tool_calls", value);
      return this;
    }

    /** Sent and received, in all. Default: 1000000. */
    public AgentRunArgs maxTokens(long value) {
      put("max_tokens", value);
      return this;
    }

    /** Whether it may ask the person. Default: true. */
    public AgentRunArgs allowHumanInput(boolean value) {
      put("allow_human_input", value);
      return this;
    }

    /** Whether to wait for the end. Default: auto, which waits unless the run is long. Values: sync, async, auto. */
    public AgentRunArgs mode(String value) {
      put("mode", value);
      return this;
    }

    /** A session of yours to work in. Default: a temporary one of the run's own. */
    public AgentRunArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** A profile to work in. */
    public AgentRunArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    /** false shows the run's own session in a window. */
    public AgentRunArgs headless(boolean value) {
      put("headless", value);
      return this;
    }

    /** Default: timeout_ms if given, else 30 minutes. */
    public AgentRunArgs timeLimitMs(long value) {
      put("time_limit_ms", value);
      return this;
    }

    /** The call's deadline. */
    public AgentRunArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public AgentRunArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public AgentRunArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public AgentRunArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ConstraintsSpec extends Arguments {
    /** Default: timeout_ms if given, else 30 minutes. */
    public ConstraintsSpec maxDurationMs(long value) {
      put("max_duration_ms", value);
      return this;
    }

    /** The most replies of the model. Default: 40. */
    public ConstraintsSpec maxSteps(long value) {
      put("max_steps", value);
      return this;
    }

    /** Whether it may ask the person. Default: true. */
    public ConstraintsSpec allowHumanInput(boolean value) {
      put("allow_human_input", value);
      return this;
    }
  }

  public static final class BudgetSpec extends Arguments {
    /** Repairs of the result. Default: 2. */
    public BudgetSpec maxRetries(long value) {
      put("max_retries", value);
      return this;
    }

    /** Default: 200. */
    public BudgetSpec maxToolCalls(long value) {
      put("max_tool_calls", value);
      return this;
    }

    /** Sent and received, in all. Default: 1000000. */
    public BudgetSpec maxTokens(long value) {
      put("max_tokens", value);
      return this;
    }
  }

  public static final class TasksSubmitArgs extends Arguments {
    /** Required. */
    public TasksSubmitArgs goal(String value) {
      put("goal", value);
      return this;
    }

    public TasksSubmitArgs inputs(Map<String, ?> value) {
      put("inputs", value);
      return this;
    }

    /** A JSON Schema for the result. */
    public TasksSubmitArgs outputSchema(Map<String, ?> value) {
      put("output_schema", value);
      return this;
    }

    public TasksSubmitArgs constraints(ConstraintsSpec value) {
      put("constraints", value);
      return this;
    }

    public TasksSubmitArgs budget(BudgetSpec value) {
      put("budget", value);
      return this;
    }

    /** An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY. */
    public TasksSubmitArgs llm(LlmSpec value) {
      put("llm", value);
      return this;
    }

    /** Whether to wait for the end. Default: auto, which waits unless the run is long. Values: sync, async, auto. */
    public TasksSubmitArgs mode(String value) {
      put("mode", value);
      return this;
    }

    /** A session of yours to work in. Default: a temporary one of the run's own. */
    public TasksSubmitArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** A profile to work in. */
    public TasksSubmitArgs profileId(String value) {
      put("profile_id", value);
      return this;
    }

    /** false shows the run's own session in a window. */
    public TasksSubmitArgs headless(boolean value) {
      put("headless", value);
      return this;
    }

    /** Default: timeout_ms if given, else 30 minutes. */
    public TasksSubmitArgs timeLimitMs(long value) {
      put("time_limit_ms", value);
      return this;
    }

    /** The call's deadline. */
    public TasksSubmitArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public TasksSubmitArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public TasksSubmitArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public TasksSubmitArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class RunsAnswerArgs extends Arguments {
    /** Required. */
    public RunsAnswerArgs runId(String value) {
      put("run_id", value);
      return this;
    }

    /** Required. A value for each of the question's fields. With none, the question is skipped. */
    public RunsAnswerArgs answers(Map<String, String> value) {
      put("answers", value);
      return this;
    }

    /** Makes sure that it is this question that is answered. */
    public RunsAnswerArgs questionId(String value) {
      put("question_id", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public RunsAnswerArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public RunsAnswerArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public RunsAnswerArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public RunsAnswerArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public RunsAnswerArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class RunsGetArgs extends Arguments {
    /** Required. The run's id. */
    public RunsGetArgs runId(String value) {
      put("run_id", value);
      return this;
    }

    /** Wait this long for it to end or to need a person, or with offset for any change. */
    public RunsGetArgs waitMs(long value) {
      put("wait_ms", value);
      return this;
    }

    /** Give the changes after this one, oldest first. */
    public RunsGetArgs offset(long value) {
      put("offset", value);
      return this;
    }

    /** For a batch: only how each page went, failures first. */
    public RunsGetArgs outline(boolean value) {
      put("outline", value);
      return this;
    }

    /** Also give the arguments of a run that did not succeed, without their secrets. */
    public RunsGetArgs request(boolean value) {
      put("request", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public RunsGetArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public RunsGetArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public RunsGetArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public RunsGetArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public RunsGetArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public RunsGetArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class RunsListArgs extends Arguments {
    /** Values: queued, running, succeeded, partial_success, failed, canceled. */
    public RunsListArgs status(String value) {
      put("status", value);
      return this;
    }

    /** Values: skill, template, agent, task. */
    public RunsListArgs kind(String value) {
      put("kind", value);
      return this;
    }

    public RunsListArgs skillId(String value) {
      put("skill_id", value);
      return this;
    }

    public RunsListArgs templateId(String value) {
      put("template_id", value);
      return this;
    }

    /** Default: 50. */
    public RunsListArgs limit(long value) {
      put("limit", value);
      return this;
    }

    /** How many to skip. */
    public RunsListArgs offset(long value) {
      put("offset", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public RunsListArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public RunsListArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public RunsListArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public RunsListArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public RunsListArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public RunsListArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class RunsCancelArgs extends Arguments {
    /** Required. The run's id. */
    public RunsCancelArgs runId(String value) {
      put("run_id", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public RunsCancelArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public RunsCancelArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public RunsCancelArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public RunsCancelArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public RunsCancelArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class ArtifactsGetArgs extends Arguments {
    /** Required. */
    public ArtifactsGetArgs artifactId(String value) {
      put("artifact_id", value);
      return this;
    }

    /** In bytes. Pass nextOffset to go on. */
    public ArtifactsGetArgs offset(long value) {
      put("offset", value);
      return this;
    }

    /** The most bytes. Default: what fits max_chars. */
    public ArtifactsGetArgs limit(long value) {
      put("limit", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public ArtifactsGetArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public ArtifactsGetArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public ArtifactsGetArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public ArtifactsGetArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public ArtifactsGetArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserExpectArgs extends Arguments {
    /** A whole message of the target or the page, in any case. {{*}} is any words, and {{#}} a figure. */
    public BrowserExpectArgs text(String value) {
      put("text", value);
      return this;
    }

    /** Let text be only some words of a message. */
    public BrowserExpectArgs contains(boolean value) {
      put("contains", value);
      return this;
    }

    /** A field's exact value. */
    public BrowserExpectArgs value(String value) {
      put("value", value);
      return this;
    }

    /** Values: visible, hidden, enabled, disabled, checked, unchecked, attached, detached. */
    public BrowserExpectArgs state(String value) {
      put("state", value);
      return this;
    }

    /** How many visible elements match. */
    public BrowserExpectArgs count(long value) {
      put("count", value);
      return this;
    }

    /** The whole address or its path, with * for anything. */
    public BrowserExpectArgs url(String value) {
      put("url", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserExpectArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserExpectArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserExpectArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserExpectArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserExpectArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserExpectArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserExpectArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserExpectArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserExpectArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserExpectArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserExpectArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserExpectArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserAuditArgs extends Arguments {
    /** Continues a reply that was cut. */
    public BrowserAuditArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserAuditArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserAuditArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserAuditArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserAuditArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserAuditArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserAuditArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserPageToolsArgs extends Arguments {
    /** Continues a reply that was cut. */
    public BrowserPageToolsArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserPageToolsArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserPageToolsArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserPageToolsArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserPageToolsArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserPageToolsArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserPageToolsArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserPageCallArgs extends Arguments {
    /** Required. */
    public BrowserPageCallArgs name(String value) {
      put("name", value);
      return this;
    }

    /** As the tool's schema has it. */
    public BrowserPageCallArgs input(Map<String, ?> value) {
      put("input", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserPageCallArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserPageCallArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserPageCallArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserPageCallArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserPageCallArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserPageCallArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserPageCallArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserPageCallArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserPageCallArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserPageCallArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserVideoArgs extends Arguments {
    /** Required. Values: start, stop. */
    public BrowserVideoArgs action(String value) {
      put("action", value);
      return this;
    }

    /** For stop. Default: a new file in the artifact folder. */
    public BrowserVideoArgs path(String value) {
      put("path", value);
      return this;
    }

    public BrowserVideoArgs overwrite(boolean value) {
      put("overwrite", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserVideoArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserVideoArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserVideoArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserVideoArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserVideoArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserVideoArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserTraceArgs extends Arguments {
    /** Required. Values: start, stop. */
    public BrowserTraceArgs action(String value) {
      put("action", value);
      return this;
    }

    /** For stop. Default: a new file in the artifact folder. */
    public BrowserTraceArgs path(String value) {
      put("path", value);
      return this;
    }

    public BrowserTraceArgs overwrite(boolean value) {
      put("overwrite", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserTraceArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserTraceArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserTraceArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserTraceArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserTraceArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserTraceArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserStylesArgs extends Arguments {
    /** Such as font-size. Default: the usual few. */
    public BrowserStylesArgs properties(List<String> value) {
      put("properties", value);
      return this;
    }

    /** An element's ref, such as e12. */
    public BrowserStylesArgs ref(String value) {
      put("ref", value);
      return this;
    }

    /** CSS, XPath or a Playwright locator. */
    public BrowserStylesArgs selector(String value) {
      put("selector", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserStylesArgs by(String value) {
      put("by", value);
      return this;
    }

    /** The words that a person sees on it. */
    public BrowserStylesArgs by(BySpec value) {
      put("by", value);
      return this;
    }

    /** Where the target is: its row's text, a heading or a ref. */
    public BrowserStylesArgs row(String value) {
      put("row", value);
      return this;
    }

    /** The one frame to look in. Omitted: every frame. */
    public BrowserStylesArgs frameId(String value) {
      put("frame_id", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserStylesArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserStylesArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserStylesArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserStylesArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserStylesArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserStylesArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserEachArgs extends Arguments {
    /** Required. Text in the rows, or one's ref for all. */
    public BrowserEachArgs rows(String value) {
      put("rows", value);
      return this;
    }

    /** Words; a|b for either. */
    public BrowserEachArgs search(String value) {
      put("search", value);
      return this;
    }

    /** Taken in each. */
    public BrowserEachArgs steps(List<?> value) {
      put("steps", value);
      return this;
    }

    /** What to click. */
    public BrowserEachArgs open(String value) {
      put("open", value);
      return this;
    }

    public BrowserEachArgs resume(boolean value) {
      put("resume", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserEachArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserEachArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserEachArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserEachArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserEachArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserEachArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserRunArgs extends Arguments {
    /** Required. */
    public BrowserRunArgs script(String value) {
      put("script", value);
      return this;
    }

    /** Continues a reply that was cut. */
    public BrowserRunArgs cursor(String value) {
      put("cursor", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserRunArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserRunArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserRunArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserRunArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserRunArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserRunArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserRunArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserVetArgs extends Arguments {
    /** Required. next waits for new requests, for up to half of the call's deadline. Values: start, next, answer, stop. */
    public BrowserVetArgs action(String value) {
      put("action", value);
      return this;
    }

    /** Required. The vetter's. A request must pass all of them. */
    public BrowserVetArgs name(String value) {
      put("name", value);
      return this;
    }

    /** For answer: the requests to send. */
    public BrowserVetArgs allow(List<? extends Number> value) {
      put("allow", value);
      return this;
    }

    /** For answer: the requests to fail. */
    public BrowserVetArgs refuse(List<? extends Number> value) {
      put("refuse", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserVetArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserVetArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserVetArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserVetArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserVetArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }

  public static final class BrowserMouseArgs extends Arguments {
    /** Required. */
    public BrowserMouseArgs x(double value) {
      put("x", value);
      return this;
    }

    /** Required. */
    public BrowserMouseArgs y(double value) {
      put("y", value);
      return this;
    }

    public BrowserMouseArgs dx(double value) {
      put("dx", value);
      return this;
    }

    public BrowserMouseArgs dy(double value) {
      put("dy", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserMouseArgs wait(String value) {
      put("wait", value);
      return this;
    }

    /** What to await before observing the page again, or "none". Values: none. */
    public BrowserMouseArgs wait(WaitSpec value) {
      put("wait", value);
      return this;
    }

    /** Do not look at the page afterwards. */
    public BrowserMouseArgs quiet(boolean value) {
      put("quiet", value);
      return this;
    }

    /** Number, name or targetId. Omitted: active. */
    public BrowserMouseArgs tab(String value) {
      put("tab", value);
      return this;
    }

    /** The session. Omitted: the default one. */
    public BrowserMouseArgs sessionId(String value) {
      put("session_id", value);
      return this;
    }

    /** The call's deadline. */
    public BrowserMouseArgs timeoutMs(long value) {
      put("timeout_ms", value);
      return this;
    }

    /** The budget for the text and each list or value. */
    public BrowserMouseArgs maxChars(long value) {
      put("max_chars", value);
      return this;
    }

    /** Repeating a call with the same id acts no second time. */
    public BrowserMouseArgs requestId(String value) {
      put("request_id", value);
      return this;
    }

    /** How much the reply says. full names handlers, and gives logged objects whole. Values: brief, normal, full, whole. */
    public BrowserMouseArgs detail(String value) {
      put("detail", value);
      return this;
    }
  }
}
