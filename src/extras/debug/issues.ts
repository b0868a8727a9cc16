import type { Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, shortUrl } from "../../base/text.ts";
import { maskFields } from "../../policy/credentials.ts";
import type { Tab } from "../../page/tab.ts";

export interface BrowserIssue {
  kind: string;
  count: number;
  sample: string;
}

const MOST_ISSUES = 20;

/** `ExcludeSameSiteNoneInsecure` as words. */
const words = (name: string): string =>
  name.replace(/^(k|Exclude|Warn)(?=[A-Z])/, "").replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase();
const address = (url = ""): string => shortUrl(maskFields(url), 150);

function describe(details: Protocol.Audits.InspectorIssueDetails): [kind: string, sample: string] | undefined {
  const { corsIssueDetails: cors, contentSecurityPolicyIssueDetails: csp } = details;
  const { cookieIssueDetails: cookie, mixedContentIssueDetails: mixed, blockedByResponseIssueDetails: blocked } =
    details;
  if (cors) return ["CORS", `${words(cors.corsErrorStatus.corsError)}, for ${address(cors.request.url)}`];
  if (csp) {
    const what = csp.blockedURL ? address(csp.blockedURL) : words(csp.contentSecurityPolicyViolationType);
    return ["CSP", `${csp.violatedDirective} ${csp.isReportOnly ? "would block" : "blocked"} ${what}`];
  }
  if (cookie?.cookieExclusionReasons.length) {
    // The rest of the line is the cookie's value.
    const name = clip(cookie.cookie?.name ?? cookie.rawCookieLine?.split("=", 1)[0] ?? "", 80);
    const reasons = cookie.cookieExclusionReasons.map(words).join(", ");
    const how = cookie.operation === "SetCookie" ? "stored from" : "sent to";
    return ["cookie", `${name} was not ${how} ${address(cookie.cookieUrl ?? cookie.request?.url)}: ${reasons}`];
  }
  if (mixed) {
    return [
      "mixed content",
      `${words(mixed.resolutionStatus.replace("MixedContent", ""))}: ${address(mixed.insecureURL)}`,
    ];
  }
  return blocked && ["cross-origin policy", `${words(blocked.reason)}, for ${address(blocked.request.url)}`];
}

/** What Chrome has against the present page. It keeps these by itself, and tells of them all once it is asked. */
export async function issuesOf(tab: Tab, deadline: Deadline): Promise<BrowserIssue[]> {
  const issues = new Map<string, BrowserIssue>();
  await Promise.all([...tab.page.sessions].map(async (session) => {
    using _ = session.on("Audits.issueAdded", ({ issue }) => {
      const [kind, sample] = describe(issue.details) ?? [];
      if (kind && sample) issues.set(sample, { kind, sample, count: (issues.get(sample)?.count ?? 0) + 1 });
    });
    const listed = deadline.attempt(LIMITS.frameSilenceMs, (brief) => session.send("Audits.enable", {}, brief));
    session.post("Audits.disable", {});
    await listed.catch(ignore);
  }));
  return [...issues.values()].slice(-MOST_ISSUES);
}
