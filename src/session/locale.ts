import * as v from "valibot";

function accepted(by: (text: string) => unknown): (text: string) => boolean {
  return (text) => {
    try {
      return Boolean(by(text));
    } catch {
      return false;
    }
  };
}

export const Language = v.pipe(
  v.string(),
  v.check(accepted(Intl.getCanonicalLocales), "must be a language tag, such as de-DE"),
);
export const TimeZone = v.pipe(
  v.string(),
  v.check(
    accepted((timeZone) => new Intl.DateTimeFormat("en", { timeZone })),
    "must be a time zone, such as Europe/Berlin",
  ),
);
