import { ANY } from "../../../tools/automation/skill_format.ts";
import * as v from "valibot";
import { ignore } from "../../../../cdp/errors.ts";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip, plural, quote } from "../../../base/text.ts";
import type { ActionResult } from "../../../dispatch/action_result.ts";
import { type Reply, Text } from "../../../dispatch/tool.ts";
import type { Ask } from "../runs/driver.ts";
import type { MadeStep } from "../skills/replay.ts";
import { isHarmless, isProof } from "./alarms.ts";
import { Extract, extract, UNREAD } from "./extract.ts";
import { firstShown, Locator, targetOf } from "./locators.ts";
import { ANYTHING, Condition, followNewTab, stepFailed, Steps, Tolerated, waitArguments } from "./steps.ts";
import { template } from "./template.ts";

// The templates that fill in a form.

interface Submission {
  button: Locator | undefined;
  /** Where Enter is pressed if there is no button. */
  field: object;
  entered: string[];
  indicator: Condition | undefined;
}

/** A template can take notice of an alert, but cannot know the answer to a question. */
async function finish(reply: Reply, ask: Ask): Promise<void> {
  const { dialog } = reply as ActionResult;
  await followNewTab(reply, ask);
  if (dialog) await ask("browser_dialog", { action: dialog.type === "alert" ? "accept" : "dismiss", ...UNREAD });
  if (!dialog || dialog.type === "alert") return;
  throw stepFailed(
    `The page asked ${quote(clip(dialog.message, 150))}, and was told no`,
    "Record a skill to answer it",
  );
}

async function submit(steps: Steps, { button, field, entered, indicator }: Submission): Promise<void> {
  const standard: Partial<MadeStep> = {
    isHarmless: (alert) => isHarmless(alert, entered, indicator),
    tolerates: isProof(indicator) ? { invalid: [ANY] } : {},
    patienceMs: indicator?.timeoutMs,
  };
  const reply = await steps.submit(button, field, { ...standard, finish, alarmsLater: indicator !== undefined });
  const { dialog, diff, requests, newTabs, downloads } = reply as ActionResult;
  const isAnnounced = indicator?.type === "textIncludes" && dialog?.message.includes(indicator.value ?? "");
  if (indicator) {
    const args = isAnnounced ? { ms: 0 } : waitArguments(indicator);
    await steps.perform({ ...standard, tool: "browser_wait", args }).catch((error: Failure) => {
      throw error.code === "TIMEOUT"
        ? stepFailed(`The form was submitted, but: ${error.message}`, "The result shows the page")
        : error;
    });
  }
  if (isProof(indicator) || [diff.changed, dialog, requests, newTabs, downloads].some(Boolean)) return;
  throw stepFailed("Submitting the form changed nothing", "Check the fields, or give successIndicator");
}

/** Why a submission did not work. The page is then still read for the result. */
const refusalOf = (steps: Steps, submission: Submission): Promise<Failure | void> =>
  submit(steps, submission).catch((error) =>
    error instanceof Failure && error.code === "STEP_FAILED" ? error : Promise.reject(error)
  );

export const submitAndVerify = template({
  id: "submit_and_verify",
  description: "Fill in a form, submit it once, and check that a sign of success follows.",
  inputs: {
    startUrl: Text,
    fields: v.pipe(
      v.array(v.strictObject({ name: Text, value: v.string(), locator: v.optional(Locator) })),
      v.minLength(1),
      v.maxLength(LIMITS.formFields),
    ),
    submit: v.optional(Locator),
    successIndicator: v.optional(Condition),
    tolerateRequests: Tolerated,
    extract: Extract,
  },
  example: {
    startUrl: "https://example.com/contact",
    fields: [{ name: "email", value: "ada@example.com", locator: { selector: "#email" } }],
    successIndicator: { type: "textIncludes", value: "Thank you" },
  },
  steps: ({ fields }) => fields.length + 2,
  async work({ startUrl, fields, successIndicator, ...inputs }, driver) {
    const { run, ask } = driver;
    const steps = new Steps(driver, inputs.tolerateRequests);
    const submittedFields = fields.map(({ name }) => name);
    run.setResult({ success: false, submittedFields: [], indicatorMatched: false });
    await steps.open(startUrl);
    let typedIn: object = {};
    for (const { name, value, locator } of fields) {
      const target = locator ? await targetOf(ask, locator, "field") : { name };
      const filled = await steps.perform({
        tool: "browser_fill_form",
        args: { fields: [{ ...target, value }] },
        tolerates: ANYTHING,
      });
      const [field] = filled.fields as { ref: string; value?: unknown }[];
      if (typeof field?.value !== "object" && typeof field?.value !== "boolean" && !("ref" in typedIn)) {
        typedIn = { ref: field?.ref };
      }
      run.advance(`set ${name}`);
    }
    const entered = fields.map(({ value }) => value);
    const refusal = await refusalOf(steps, {
      button: inputs.submit,
      field: typedIn,
      entered,
      indicator: successIndicator,
    });
    const { page: finalPage, data } = await extract(ask, inputs.extract);
    const indicatorMatched = successIndicator !== undefined && !refusal;
    run.setResult({
      success: !refusal,
      finalPage,
      submittedFields,
      indicatorMatched,
      ...data,
      error: refusal?.message,
    });
    if (refusal) throw refusal;
    run.advance(`submitted ${plural(fields.length, "field")}`);
    return "succeeded";
  },
});

const LoginFields = v.pipe(
  v.strictObject({
    mode: v.optional(v.picklist(["selector", "semantic"])),
    usernameSelector: v.optional(Text),
    passwordSelector: v.optional(Text),
    submitSelector: v.optional(Text),
    usernameQuery: v.optional(Text),
    passwordQuery: v.optional(Text),
    submitQuery: v.optional(Text),
  }),
  v.check(
    (it) => Boolean((it.usernameSelector ?? it.usernameQuery) && (it.passwordSelector ?? it.passwordQuery)),
    "must have usernameSelector or usernameQuery, and passwordSelector or passwordQuery",
  ),
);

export const loginKeepSession = template({
  id: "login_keep_session",
  description: "Log in, and hand over the session for further calls.",
  localOnly: true,
  inputs: {
    startUrl: Text,
    credentials: v.strictObject({ username: Text, password: Text }),
    fields: LoginFields,
    successIndicator: v.optional(Condition),
    tolerateRequests: Tolerated,
  },
  example: {
    startUrl: "https://example.com/login",
    credentials: { username: "ada", password: "{{secret:PASSWORD}}" },
    fields: { mode: "selector", usernameSelector: "#user", passwordSelector: "#password" },
    successIndicator: { type: "urlContains", value: "/account" },
  },
  steps: () => 3,
  async work({ startUrl, credentials, fields, successIndicator, tolerateRequests }, driver) {
    const { run, session, ask } = driver;
    const steps = new Steps(driver, tolerateRequests);
    const locator = (part: "username" | "password" | "submit"): Locator => ({
      selector: fields[`${part}Selector`],
      query: fields[`${part}Query`],
    });
    if (!session.secrets.isWanted(credentials.password)) driver.conceal(credentials.password);
    run.setResult({ success: false, loginState: "unknown", cookiesSaved: false });
    await steps.open(startUrl);
    for (const part of ["username", "password"] as const) await steps.fill(locator(part), credentials[part]);
    run.advance("entered the credentials");
    const button = fields.submitSelector ?? fields.submitQuery ? locator("submit") : undefined;
    let refusal = await refusalOf(steps, {
      button,
      field: {},
      entered: [credentials.username],
      indicator: successIndicator,
    });
    const proven = isProof(successIndicator);
    if (!refusal && !proven && await firstShown(ask, "input[type=password]", false).catch(ignore)) {
      refusal = stepFailed("The page still asks for a password", "Check the credentials, or give successIndicator");
    }
    const { url: finalUrl, title } = await ask("browser_snapshot", UNREAD);
    driver.keeps = !refusal;
    run.setResult({
      success: !refusal,
      sessionId: refusal ? undefined : session.id,
      finalUrl,
      title,
      loginState: !refusal && proven ? "authenticated" : "unknown",
      cookiesSaved: !refusal && session.profile !== undefined,
      error: refusal?.message,
    });
    if (refusal) throw refusal;
    run.advance("logged in");
    return "succeeded";
  },
});
