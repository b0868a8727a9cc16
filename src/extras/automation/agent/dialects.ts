import * as v from "valibot";

// The two APIs that providers speak: chat completions, and responses.

type Open = Record<string, unknown>;

export interface ToolCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

/** A reply as it came. Providers add things of their own, such as signed thoughts, and want them back untouched. */
export interface Original {
  /** Of the dialect that it is in. */
  route: string;
  items: Open[];
  hasThoughts: boolean;
  /** The most that its thoughts can add to a prompt. Their length says nothing about that. */
  tokens: number;
}

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
  original?: Original;
}

/** The characters of text in a prompt. */
export const sizeOf = (messages: Message[], tools: object[] = []): number =>
  JSON.stringify([messages.map(({ original: _, ...text }) => text), tools]).length;

export interface Completion {
  /** Without thoughts. */
  content: string;
  /** As the model wrote them, which may be anyhow. */
  calls: { id?: string | null; name: string; args: unknown }[];
  /** Undefined if the text and the calls are all of it. */
  original?: Original;
  /** Why it ended, in the provider's word. */
  reason: string;
  refusal?: string | null;
  usage?: { input: number; output: number };
}

export interface Dialect {
  route: string;
  limitName: string;
  request(messages: Message[], tools: { function: object }[]): object;
  /** Undefined if it is no completion. */
  read(json: unknown): Completion | undefined;
}

const Words = v.nullish(v.string());
const Count = v.optional(v.number(), 0);
const Parts = v.array(v.looseObject({ type: Words, text: Words, refusal: Words }));

const ChatReply = v.object({
  choices: v.tupleWithRest([v.object({
    finish_reason: Words,
    message: v.nullish(
      v.looseObject({
        content: v.nullish(v.union([v.string(), Parts])),
        refusal: Words,
        tool_calls: v.nullish(v.array(v.looseObject({
          id: v.fallback(Words, null),
          function: v.nullish(v.looseObject({ name: Words, arguments: v.optional(v.unknown()) })),
        }))),
      }),
      {},
    ),
  })], v.unknown()),
  usage: v.fallback(
    v.optional(v.object({ prompt_tokens: v.number(), completion_tokens: Count, total_tokens: Count })),
    undefined,
  ),
});

/** Some providers count thinking only in the total. */
const usageOf = (input: number, output: number, total: number): Completion["usage"] => ({
  input,
  output: Math.max(output, total - input),
});
const joined = (parts: v.InferOutput<typeof Parts>): string =>
  parts.filter(({ type }) => !/think|thought|reason/.test(type ?? "")).map(({ text }) => text ?? "").join("");

/** Some servers leave the thoughts at the start of the text. */
const withoutThinking = (text: string): string => text.replace(/^\s*<(think|thinking|thought)>.*?(<\/\1>\s*|$)/s, "");

const othersIn = (fields: Open, known: RegExp): unknown[] =>
  Object.entries(fields).filter(([name]) => !known.test(name)).map(([, value]) => value);

/** Whether there is any text in it, however deep. */
function hasWords(value: unknown): boolean {
  return value && typeof value === "object"
    ? Object.values(value).some(hasWords)
    : typeof value === "string" && !!value;
}

function originalOf(route: string, items: Open[], hasThoughts: boolean, usage: Completion["usage"]): Original {
  return { route, items, hasThoughts, tokens: hasThoughts ? usage?.output ?? 0 : 0 };
}

function chatMessageOf({ original, ...message }: Message): object {
  if (original?.route !== CHAT.route) return message;
  const { tool_calls: written, ...fields } = original.items[0] as { tool_calls?: { function?: Open }[] };
  const tool_calls = message.tool_calls?.map((call, index) => ({
    ...written?.[index],
    ...call,
    function: { ...written?.[index]?.function, ...call.function },
  }));
  return { content: null, ...fields, role: message.role, tool_calls };
}

export const CHAT: Dialect = {
  route: "chat/completions",
  limitName: "max_tokens",
  request: (messages, tools) => ({ messages: messages.map(chatMessageOf), tools }),
  read(json) {
    const reply = v.safeParse(ChatReply, json);
    if (!reply.success) return undefined;
    const { choices: [{ finish_reason, message }], usage: counts } = reply.output;
    const usage = counts && usageOf(counts.prompt_tokens, counts.completion_tokens, counts.total_tokens);
    const [written, calls] = [message.content ?? "", message.tool_calls ?? []];
    const content = withoutThinking(Array.isArray(written) ? joined(written) : written);
    // Each provider has its own names for thoughts, so whatever is not standard may be one.
    const others = [
      ...written === content ? [] : [written],
      ...othersIn(message, /^(role|content|tool_calls)$/),
      ...calls.flatMap((call) => othersIn(call, /^(id|type|function)$/)),
      ...calls.flatMap((call) => othersIn(call.function ?? {}, /^(name|arguments)$/)),
    ];
    return {
      content,
      calls: calls.map((call) => ({ id: call.id, name: call.function?.name ?? "", args: call.function?.arguments })),
      original: others.length > 0 ? originalOf(CHAT.route, [message], hasWords(others), usage) : undefined,
      reason: finish_reason ?? "stop",
      refusal: message.refusal,
      usage,
    };
  },
};

const ResponsesReply = v.object({
  status: Words,
  incomplete_details: v.nullish(v.object({ reason: Words })),
  output: v.array(v.looseObject({ type: v.string(), call_id: Words, name: Words, content: v.nullish(Parts) })),
  usage: v.fallback(
    v.optional(v.object({ input_tokens: v.number(), output_tokens: Count, total_tokens: Count })),
    undefined,
  ),
});

const isCall = ({ type }: Open): boolean => type === "function_call";

function itemsOf({ role, content, tool_calls = [], tool_call_id, original }: Message): Open[] {
  if (role === "tool") return [{ type: "function_call_output", call_id: tool_call_id, output: content }];
  const calls = tool_calls.map((call) => ({ type: "function_call", call_id: call.id, ...call.function }));
  if (original?.route !== RESPONSES.route) return [...content ? [{ role, content }] : [], ...calls];
  // A thought must stay right before the item that it led to.
  return original.items.flatMap((item) =>
    isCall(item) ? calls.splice(0, 1).map((call): Open => ({ ...item, ...call })) : [item]
  );
}

export const RESPONSES: Dialect = {
  route: "responses",
  limitName: "max_output_tokens",
  request: (messages, tools) => ({
    input: messages.flatMap(itemsOf),
    tools: tools.map((tool) => ({ type: "function", strict: false, ...tool.function })),
    // Pages stay out of the provider's store, so its thoughts must travel with the conversation.
    store: false,
    include: ["reasoning.encrypted_content"],
  }),
  read(json) {
    const reply = v.safeParse(ResponsesReply, json);
    if (!reply.success) return undefined;
    const { status, incomplete_details, output, usage: counts } = reply.output;
    const usage = counts && usageOf(counts.input_tokens, counts.output_tokens, counts.total_tokens);
    const [messages, calls] = [output.filter(({ type }) => type === "message"), output.filter(isCall)];
    // Remarks on the way to an answer are no part of it.
    const final = messages.filter(({ phase }) => phase === "final_answer");
    const parts = (final.length > 0 ? final : messages).flatMap(({ content }) => content ?? []);
    return {
      content: withoutThinking(joined(parts)),
      calls: calls.map((item) => ({ id: item.call_id, name: item.name ?? "", args: item.arguments })),
      original: originalOf(RESPONSES.route, output, output.length > messages.length + calls.length, usage),
      reason: incomplete_details?.reason ?? status ?? "completed",
      refusal: parts.find(({ refusal }) => refusal)?.refusal,
      usage,
    };
  },
};
