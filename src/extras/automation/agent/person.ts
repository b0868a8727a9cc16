import * as v from "valibot";
import { invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { asksForSecret, isSecretName } from "../../../base/secret_names.ts";
import { parseGiven } from "../../../dispatch/arguments.ts";
import { Text } from "../../../dispatch/tool.ts";
import type { Driver } from "../runs/driver.ts";

// The agent's way to ask the person.

export const Question = v.object({
  question: v.pipe(Text, v.maxLength(2000)),
  fields: v.optional(v.pipe(
    v.array(
      v.object({
        name: v.pipe(v.string(), v.regex(/^\w{1,50}$/, "must be one word")),
        label: v.optional(v.string()),
        type: v.optional(v.picklist(["text", "password"])),
      }),
    ),
    v.maxLength(10),
  )),
});

/** Keeps a value from the model, which gets a placeholder that can be typed only on `domains`. */
export function placeholderFor({ session, run }: Driver, value: string, domains: string[]): string {
  const secret = { name: `given_${session.secrets.bound.length + 1}`, value, domains };
  for (const { secrets } of [session, run]) secrets.bind(secret);
  return `{{secret:${secret.name}}}`;
}

/** The hosts of the page, and of those of its frames that ask for a password. */
async function askingHosts(driver: Driver): Promise<string[]> {
  const { frames } = await driver.call("browser_frames");
  const { elements } = await driver.call("browser_query", { selector: "input[type=password]" });
  const asking = (elements as { frameId: string; states: string[] }[]).filter(({ states }) =>
    !states.includes("hidden")
  ).map(({ frameId }) => frameId);
  const urls = (frames as { frameId: string; url: string }[]).filter(({ frameId }, index) =>
    index === 0 || asking.includes(frameId)
  );
  return [...new Set(urls.flatMap(({ url }) => URL.parse(url)?.hostname || []))];
}

/** Waits for the answer, and returns it in words for the model. */
export async function askPerson(driver: Driver, args: unknown): Promise<string> {
  const { run } = driver;
  const { question, fields: asked } = parseGiven(Question, args, "ask", "Give question and fields");
  const fields = (asked?.length ? asked : [{ name: "answer", label: question }]).map(({ name, label = name, type }) => {
    // A model that calls a password text must not be shown it.
    return {
      name,
      label,
      type: type === "password" || isSecretName(name) || asksForSecret(label) ? "password" as const : "text" as const,
    };
  });
  const hasSecret = fields.some(({ type }) => type === "password");
  const hosts = hasSecret ? await askingHosts(driver) : [];
  if (hasSecret && hosts.length === 0) {
    throw invalid("Cannot ask for a password with no site open", "Open the page that wants it first");
  }

  const summary = hasSecret ? `${question} (A password will be entered only on ${hosts.join(" and ")}.)` : question;
  const answered = new Promise<Record<string, string>>((resolve) => run.answer = resolve);
  const waiting = { for: "answer", summary, questionId: `q${run.record.changeCount + 1}`, fields } as const;
  const answers = await run.waitFor(waiting, run.stop.attempt(LIMITS.answerMs, () => answered)).finally(() =>
    run.answer = undefined
  );
  if (!answers) return "Nobody answered. Go on without it, or say why you cannot.";
  if (Object.keys(answers).length === 0) return "The person would not answer. Go on without it, or say why you cannot.";
  const told = fields.map(({ name, type }) => {
    const value = answers[name] ?? "";
    return [name, type === "password" && value ? placeholderFor(driver, value, hosts) : value];
  });
  return `The person answered ${JSON.stringify(question)} with ${JSON.stringify(Object.fromEntries(told))}`;
}
