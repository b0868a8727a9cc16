import * as v from "valibot";

// The two APIs that providers speak: chat completions, and responses.

/** Providers add fields of their own, such as signed thoughts, and want them back. */
type Open = Record<string, unknown>;

export type ToolCall = Open & { id: string; function: Open & { name: string; arguments: string } };

export interface Message extends Open {
  role: "system" | "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
  /** In the responses API, what else the model gave with this message. */
  thoughts?: Open[];
}

export interface Completion {
  content: string;
  /** As the model wrote them, which may be anyhow. */
  calls: { id?: string | null; name: string; args: unknown; rest: Open & { function?: Open | null } }[];
  /** The message as it came, without its calls. */
  message: Open;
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
const Parts = v.array(v.looseObject({ text: v.optional(v.string()), refusal: Words }));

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
const joined = (parts: { text?: string }[]): string => parts.map(({ text = "" }) => text).join("");

export const CHAT: Dialect = {
  route: "chat/completions",
  limitName: "max_tokens",
  request: (messages, tools) => ({ messages, tools }),
  read(json) {
    const reply = v.safeParse(ChatReply, json);
    if (!reply.success) return undefined;
    const { choices: [{ finish_reason, message: { tool_calls, ...message } }], usage } = reply.output;
    return {
      content: Array.isArray(message.content) ? joined(message.content) : message.content ?? "",
      calls: tool_calls?.map((call) => ({
        id: call.id,
        name: call.function?.name ?? "",
        args: call.function?.arguments,
        rest: call,
      })) ?? [],
      message,
      reason: finish_reason ?? "stop",
      refusal: message.refusal,
      usage: usage && usageOf(usage.prompt_tokens, usage.completion_tokens, usage.total_tokens),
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

function itemsOf({ role, content, tool_calls = [], tool_call_id, thoughts }: Message): Open[] {
  if (role === "tool") return [{ type: "function_call_output", call_id: tool_call_id, output: content }];
  const calls = tool_calls.map(({ id, function: { name, arguments: args }, item }) => ({
    ...item as Open,
    type: "function_call",
    call_id: id,
    name,
    arguments: args,
  }));
  return [...thoughts ?? (content ? [{ role, content }] : []), ...calls];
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
    const { status, incomplete_details, output, usage } = reply.output;
    const parts = output.flatMap(({ type, content }) => type === "message" && content || []);
    const thoughts = output.filter(({ type }) => type !== "function_call");
    return {
      content: joined(parts),
      calls: output.filter(({ type }) => type === "function_call")
        .map((item) => ({ id: item.call_id, name: item.name ?? "", args: item.arguments, rest: { item } })),
      message: { content: joined(parts), thoughts },
      reason: incomplete_details?.reason ?? status ?? "completed",
      refusal: parts.find(({ refusal }) => refusal)?.refusal,
      usage: usage && usageOf(usage.input_tokens, usage.output_tokens, usage.total_tokens),
    };
  },
};
