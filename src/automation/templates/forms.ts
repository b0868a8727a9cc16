import * as v from "valibot";
import { ignore } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, plural, shortUrl } from "../../base/text.ts";
import { type Reply, Text } from "../../dispatch/tool.ts";
import { type ElementInfo, label } from "../../snapshot/line.ts";
import { watchAlarms } from "./alarms.ts";
import { type Ask, Extract, extract, UNREAD } from "./extract.ts";
import { checkStatus, Condition, Locator, open, stepFailed, submit, targetOf, until } from "./steps.ts";
import { template } from "./template.ts";

// The templates that fill in a form.

/** Why a submission did not work, if it is known not to have. */
async function refusalOf(ask: Ask, submitted: Reply, indicator: Condition | undefined): Promise<Failure | undefined> {
  const { dialog, diff, navigation } = submitted as Reply & {
    dialog?: { type: string; message: string };
    diff: { changed: boolean };
  };
  try {
    checkStatus(submitted);
    if (dialog && dialog.type !== "alert") {
      await ask("browser_dialog", { action: "dismiss", ...UNREAD });
      return stepFailed(
        `The page asked ${JSON.stringify(clip(dialog.message, 150))}, and was told no`,
        "Record a skill to answer it",
      );
    }
    if (dialog) await ask("browser_dialog", { action: "accept", ...UNREAD });
    if (dialog && indicator?.type === "textIncludes" && dialog.message.includes(indicator.value ?? "")) {
      return undefined;
    }
    await until(ask, indicator);
  } catch (error) {
    if (!(error instanceof Failure) || !/TIMEOUT|NAVIGATION_FAILED/.test(error.code)) throw error;
    return stepFailed(`The form was submitted, but: ${error.message}`, "The result shows the page");
  }
  if (indicator && indicator.type !== "stable") return undefined;
  const [summary = ""] = submitted.text.split("\n");
  const refused = /; ((?:POST|PUT|PATCH) \/\S* [45]\d\d)/.exec(summary)?.[1];
  if (refused) {
    return stepFailed(`The form was submitted, but the server refused it: ${refused}`, "The result shows the page");
  }
  // A browser that finds a field invalid only moves the focus to it.
  const [rejected] = navigation
    ? []
    : (await ask("browser_query", { selector: ":user-invalid:focus" })).elements as ElementInfo[];
  if (rejected) return stepFailed(`The form was not submitted: ${label(rejected)} is not valid`, "Check its value");
  const sent = dialog || navigation || diff.changed || /; (POST|PUT|PATCH|GET) /.test(summary);
  return sent
    ? undefined
    : stepFailed("Submitting the form changed nothing", "Check the fields, or give successIndicator");
}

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
    extract: Extract,
  },
  example: {
    startUrl: "https://example.com/contact",
    fields: [{ name: "email", value: "ada@example.com", locator: { selector: "#email" } }],
    successIndicator: { type: "textIncludes", value: "Thank you" },
  },
  steps: ({ fields }) => fields.length + 2,
  async work({ startUrl, fields, successIndicator, ...inputs }, driver) {
    const { run } = driver;
    const ask: Ask = driver.call.bind(driver);
    const submittedFields = fields.map(({ name }) => name);
    run.setResult({ success: false, submittedFields: [], indicatorMatched: false });
    await open(ask, startUrl);
    run.advance(`opened ${shortUrl(startUrl, 150)}`);
    let typedIn: object = {};
    for (const { name, value, locator } of fields) {
      const target = locator ? await targetOf(ask, locator, "field") : { name };
      const filled = await ask("browser_fill_form", { fields: [{ ...target, value }], ...UNREAD });
      const [field] = filled.fields as { ref: string; value?: unknown }[];
      if (typeof field?.value !== "object" && typeof field?.value !== "boolean" && !("ref" in typedIn)) {
        typedIn = { ref: field?.ref };
      }
      run.advance(`set ${name}`);
    }
    const alarm = await watchAlarms(driver, fields.map(({ value }) => value), successIndicator);
    const refusal = await refusalOf(ask, await submit(ask, inputs.submit, typedIn), successIndicator) ?? await alarm();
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
  },
  example: {
    startUrl: "https://example.com/login",
    credentials: { username: "ada", password: "{{secret:PASSWORD}}" },
    fields: { mode: "selector", usernameSelector: "#user", passwordSelector: "#password" },
    successIndicator: { type: "urlContains", value: "/account" },
  },
  steps: () => 3,
  async work({ startUrl, credentials, fields, successIndicator }, driver) {
    const { run, session } = driver;
    const ask: Ask = driver.call.bind(driver);
    const locator = (part: "username" | "password" | "submit"): Locator => ({
      selector: fields[`${part}Selector`],
      query: fields[`${part}Query`],
    });
    if (!session.secrets.isWanted(credentials.password)) driver.conceal(credentials.password);
    run.setResult({ success: false, loginState: "unknown", cookiesSaved: false });
    await open(ask, startUrl);
    run.advance(`opened ${shortUrl(startUrl, 150)}`);
    for (const part of ["username", "password"] as const) {
      await ask("browser_fill", { ...await targetOf(ask, locator(part), "field"), text: credentials[part], ...UNREAD });
    }
    run.advance("entered the credentials");
    const button = fields.submitSelector ?? fields.submitQuery ? locator("submit") : undefined;
    const alarm = await watchAlarms(driver, [credentials.username], successIndicator);
    let refusal = await refusalOf(ask, await submit(ask, button, {}), successIndicator) ?? await alarm();
    const proven = successIndicator !== undefined && successIndicator.type !== "stable";
    if (!refusal && !proven) {
      const asking = await ask("browser_query", { selector: "input[type=password]" }).catch(ignore);
      if ((asking?.elements as ElementInfo[] | undefined)?.some(({ states }) => !states.includes("hidden"))) {
        refusal = stepFailed("The page still asks for a password", "Check the credentials, or give successIndicator");
      }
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
