import { useCall, useDraft } from "./hooks.ts";
import type { Fields } from "./types.ts";
import { Field, type View } from "./ui.tsx";

// The fields that several forms share.

export const ModelFields = (): View => (
  <fieldset class="row">
    <legend>Model</legend>
    <Field
      label="Base URL"
      name="base_url"
      draft="llm.base_url"
      type="url"
      placeholder="The server's"
      help="Any OpenAI-compatible API."
    />
    <Field label="Model name" name="model" draft="llm.model" placeholder="The server's" />
    <Field
      label="Model key"
      name="api_key"
      draft="llm.api_key"
      type="password"
      placeholder="The server's"
      help="Kept until this tab closes."
    />
  </fieldset>
);

export function modelIn({ base_url, model, api_key }: Record<string, string>): Fields | undefined {
  const given = Object.entries({ base_url, model, api_key }).map(([name, value]) => [name, value?.trim()]).filter((
    [, it],
  ) => it);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Its value is a profile's id, or empty for a temporary session. Each `form` remembers its own. */
export function ProfileField({ form }: { form: string }): View {
  const [{ profiles = [] } = {}] = useCall<{ profiles?: { profileId: string; name: string }[] }>("profiles_list");
  const draft = `profile.${form}`;
  const [chosen] = useDraft(draft);
  const options = profiles.map(({ profileId, name }): [string, string] => [name === chosen ? name : profileId, name]);
  // One that is not listed, or not yet, must not turn into a temporary session unasked.
  if (chosen && !options.some(([value]) => value === chosen)) options.push([chosen, chosen]);
  return <Field label="Profile" name="profile" draft={draft} options={[["", "Temporary"], ...options]} />;
}

export const Limit = ({ label, name }: { label: string; name: string }): View => (
  <Field label={label} name={name} draft={`limit.${name}`} type="number" placeholder="Default" />
);
