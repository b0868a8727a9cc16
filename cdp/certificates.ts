import type { CdpSession } from "./connection.ts";

/** Accepts any certificate from some origins, and refuses a bad one from any other. The newer command knows no origins. */
export function acceptCertificates(
  session: CdpSession,
  origins: string[],
  onRefused: (url: string, error: string) => void,
): void {
  session.on("Security.certificateError", ({ eventId, requestURL, errorType }) => {
    const isNamed = origins.includes(URL.parse(requestURL.replace(/^wss:/, "https:"))?.origin ?? "");
    if (!isNamed) onRefused(requestURL, errorType);
    session.post("Security.handleCertificateError", { eventId, action: isNamed ? "continue" : "cancel" });
  });
  session.post("Security.enable", {});
  session.post("Security.setOverrideCertificateErrors", { override: true });
}
