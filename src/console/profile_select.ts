import { call } from "./api.ts";
import { select } from "./ui.ts";

/** Its value is a profile's id, or empty for a temporary session. */
export async function profileSelect(): Promise<HTMLSelectElement> {
  const { profiles } = await call<{ profiles: { profileId: string; name: string }[] }>("profiles_list")
    .catch(() => ({ profiles: [] }));
  return select([["", "Temporary"], ...profiles.map((it): [string, string] => [it.profileId, it.name])]);
}
