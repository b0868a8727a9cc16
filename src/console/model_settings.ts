import type { Fields } from "./types.ts";
import { field, h } from "./ui.ts";

/** The model that the agent and tasks use. What is typed here is kept only until the browser's tab closes. */
export function modelSettings(): { element: HTMLElement; llm(): Fields | undefined } {
  const inputs = {
    base_url: h("input", { type: "url", placeholder: "The server's" }),
    model: h("input", { placeholder: "The server's" }),
    api_key: h("input", { type: "password", autocomplete: "off", placeholder: "The server's" }),
  };
  for (const [name, input] of Object.entries(inputs)) {
    input.value = sessionStorage.getItem(`axle.llm.${name}`) ?? "";
    input.oninput = () => sessionStorage.setItem(`axle.llm.${name}`, input.value);
  }
  const element = h(
    "fieldset",
    { class: "row" },
    h("legend", {}, "Model"),
    field("Base URL", inputs.base_url, "Any OpenAI-compatible API."),
    field("Model name", inputs.model),
    field("Model key", inputs.api_key, "Kept until this tab closes."),
  );
  function llm(): Fields | undefined {
    const given = Object.entries(inputs).map(([name, { value }]) => [name, value.trim()]).filter(([, value]) => value);
    return given.length > 0 ? Object.fromEntries(given) : undefined;
  }
  return { element, llm };
}
