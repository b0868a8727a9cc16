import * as v from "valibot";
import { ignore, tolerate } from "../../cdp/errors.ts";
import { parseChord } from "../../cdp/keys.ts";
import { invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { clip, plural, quote } from "../base/text.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { integer, optional, Text, tool } from "../dispatch/tool.ts";
import type { Done } from "../page/act/action.ts";
import { fill as fillField } from "../page/act/filling.ts";
import { setChoice } from "../page/act/form_filling.ts";
import { replacePassage } from "../page/act/passages.ts";
import { thenEnter } from "../page/act/submitting.ts";
import {
  focusedField,
  inTurn,
  keysTo,
  locateField,
  pressKey,
  readBack,
  requireWritable,
  shownValue,
  typeText,
  withSecrets,
} from "../page/act/typing.ts";
import { tookKeys } from "../page/act/values.ts";
import { hasTarget, identifyAll, notActionable } from "../page/refs/target.ts";
import { inPointer } from "../page/remote.ts";
import { Modifiers, parseModifiers } from "./pointer.ts";

const Submit = optional(v.boolean(), "Then press Enter");

export const fill = tool({
  name: "browser_fill",
  group: "core",
  summary: "Replace the value of a field, editor, list or box. Fails if it does not take.",
  effect: "act",
  event: "page.filled",
  shared: ["target", "wait", "humanize"],
  input: { text: v.string(), replace: optional(Text, "Only this passage, which must occur once"), submit: Submit },
  output: ActionResult,
  run: (args, call) =>
    act(call, args, "fill", async (action) => {
      const { text, replace } = args;
      if (replace && call.session.secrets.isWanted(text)) {
        throw invalid("Cannot put a secret in a passage", "Fill the whole field");
      }
      const located = await locateField(action, args, replace ? "read" : "text");
      const done = replace
        ? await replacePassage(action, located, replace, text)
        : await setChoice(action, located, { target: args, value: text }) ??
          await fillField(action, located, text, !args.submit);
      return args.submit ? await thenEnter(action, done, located.found) : done;
    }),
});

export const type = tool({
  name: "browser_type",
  group: "core",
  summary:
    "Type key by key, after what is there, in an element or at the focus. For autocompletes, masks and terminals.",
  effect: "act",
  event: "page.typed",
  shared: ["target", "wait", "humanize"],
  input: { text: v.pipe(v.string(), v.maxLength(LIMITS.typedChars)), submit: Submit },
  output: ActionResult,
  run: (args, call) =>
    act(call, args, "type", async (action) => {
      const { text } = args;
      const located = hasTarget(args) ? await locateField(action, args, "text") : undefined;
      const delivery = { prepared: located?.prepared, last: !args.submit, reads: true };
      await action.begin();
      const field = located?.field ?? await focusedField(action);
      const focused = !located && field && field.type !== "body" ? field.element : undefined;
      const [found] = focused ? await identifyAll(action, [focused]) : [located?.found];
      const hasSecret = call.session.secrets.isWanted(text);
      if (field?.secret && !hasSecret) call.session.secrets.add(text);
      if (found && field) requireWritable({ found, field }, "type in");
      if (located && /^(toggle|file)$/.test(located.field.kind)) {
        throw notActionable(located.found, "it takes no text", "Click it instead", "type in");
      }
      if (found && !located) await action.touch(found);

      let keys = text;
      if (hasSecret) {
        if (!found || !field) throw invalid("Cannot type a secret with no field focused", "Give the field's ref");
        keys = await withSecrets(action, { found, field }, text);
        // At one stroke, so that no part of it can follow the focus elsewhere.
        await keysTo(action, found, () => call.tab.page.keyboard.insert(keys, call.deadline), delivery);
      } else if (located) {
        await keysTo(action, located.found, () => text ? typeText(action, text) : pressKey(action, "Shift"), delivery);
      } else await action.input(() => typeText(action, text));
      const summary = `typed ${plural([...text].length, "character")} ${
        found ? `into ${found.label}` : "with no field focused"
      }`;
      const done: Done = {
        summary,
        async verify() {
          const now = found && await readBack(action, found).catch(ignore);
          if (!now || now.kind === "none") {
            return {};
          }
          if (!tookKeys(keys, field?.value ?? "", now)) {
            const holds = now.secret ? "something else" : quote(clip(now.value, 100));
            if (found && args.submit) {
              const why = `the text did not all take, so Enter was not pressed; it now holds ${holds}`;
              throw notActionable(found, why, "Check its format and length, or press Enter to send it so", "type in");
            }
            if (now.value !== field?.value) {
              return { value: shownValue(now), summary: `${summary}, which holds ${holds}` };
            }
          }
          const same = now.value === field?.value && text !== "" && now.kind !== "code";
          return { value: shownValue(now), summary: same ? `${summary}, whose value has not changed` : summary };
        },
      };
      return args.submit ? await thenEnter(action, done, found) : done;
    }),
});

export const press = tool({
  name: "browser_press",
  group: "core",
  summary: "Press a key or chord, such as Enter, ArrowDown or Control+a, on an element or at the focus.",
  effect: "act",
  event: "page.pressed",
  shared: ["target", "wait", "humanize"],
  input: { key: Text, modifiers: Modifiers, repeat: v.optional(integer(1, 1000)) },
  output: ActionResult,
  run(args, call) {
    const { key, repeat = 1 } = args;
    const pressed = parseChord(key, parseModifiers(args.modifiers));
    if (!pressed) {
      throw invalid(
        `Cannot press ${quote(clip(key, 40))}: it is not a key`,
        "Name one such as Enter, Tab, PageDown, F2 or Control+a. browser_type enters text",
      );
    }
    return act(call, args, "press", async (action) => {
      const once = (): Promise<void> => call.tab.page.keyboard.press(pressed, call.deadline);
      const send = (): Promise<void> => inTurn(action, Array.from({ length: repeat }, () => once));
      const located = hasTarget(args) ? await locateField(action, args) : undefined;
      const found = located?.given;
      if (located) await keysTo(action, located.field.kind === "code" ? located.found : located.given, send);
      else await action.input(send);
      // The browser itself answers this key, and sees none that is sent to a page.
      if (pressed.key.key === "Escape") {
        await inPointer(call.tab.page.frames.main.doc, call.deadline).leaveFullScreen().catch(
          tolerate("context", "detached"),
        );
      }
      // One key of a password is part of it.
      const isCharacter = pressed.key.text !== undefined && pressed.key.key.length === 1 && pressed.key.key !== " ";
      const name = isCharacter && (await focusedField(action))?.secret
        ? "a key"
        : [...pressed.modifiers, pressed.key.code === "Space" ? "Space" : pressed.key.key].join("+");
      return {
        summary: `pressed ${name}${repeat > 1 ? ` ${repeat} times` : ""}${found ? ` on ${found.label}` : ""}`,
        afterFrame: /^(Page|Arrow|Home|End| )/.test(pressed.key.key),
      };
    });
  },
});
