import * as v from "valibot";
import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import { ANY_AUTHENTICATOR } from "../../injected/bundles.ts";
import { configureNew, type Renderer } from "../../session/renderers.ts";
import { Stored } from "../../session/stored.ts";

type Credential = Protocol.WebAuthn.Credential;

const Credential = v.looseObject({
  credentialId: v.string(),
  isResidentCredential: v.boolean(),
  privateKey: v.string(),
  signCount: v.number(),
});
const PASSKEYS: Stored<{ credentials: Credential[] }> = new Stored(1, v.object({ credentials: v.array(Credential) }));
const OPTIONS = {
  protocol: "ctap2",
  transport: "internal",
  hasResidentKey: true,
  hasUserVerification: true,
  isUserVerified: true,
} as const;

/** One authenticator for a session. Chrome gives each tab its own, so they are kept alike. */
export class Passkeys {
  readonly #credentials: Map<string, Credential>;
  readonly #authenticators = new Map<CdpSession, { authenticatorId: string; removing: string[] }>();
  #saving: Promise<unknown> = Promise.resolve();

  /** With no `file`, they end with the session. */
  constructor(readonly file: string | undefined) {
    const kept = file ? PASSKEYS.read(file)?.credentials : undefined;
    this.#credentials = new Map(kept?.map((it) => [it.credentialId, it]));
  }

  /** Resolves once what has been made so far is on disk. */
  get saved(): Promise<unknown> {
    return this.#saving;
  }

  equip(renderer: Renderer): void {
    const { session, tab } = renderer;
    session.post("Page.addScriptToEvaluateOnNewDocument", { source: `${ANY_AUTHENTICATOR}.start()` });
    if (session !== tab.page.session) return;
    // Chrome reports our own removals as it does a page's.
    const removing: string[] = [];
    const changed = (id: string, credential: Credential | undefined, words?: string): void => {
      this.#change(session, id, credential);
      if (words) tab.notices.add(words);
      const credentials = [...this.#credentials.values()];
      this.#saving = this.#saving.then(() => this.file ? PASSKEYS.write(this.file, { credentials }) : undefined)
        .catch((error) => tab.notices.add(`the passkey could not be saved in the profile (${error.code})`));
    };
    session.on(
      "WebAuthn.credentialAdded",
      ({ credential: it }) =>
        changed(
          it.credentialId,
          it,
          `the page made a passkey, which ${this.file ? "the profile keeps" : "is lost when the session ends"}`,
        ),
    );
    session.on(
      "WebAuthn.credentialAsserted",
      ({ credential: it }) => changed(it.credentialId, it),
    );
    session.on("WebAuthn.credentialUpdated", ({ credential: it }) => changed(it.credentialId, it));
    session.on("WebAuthn.credentialDeleted", ({ credentialId }) => {
      const asked = removing.indexOf(credentialId);
      if (asked < 0) changed(credentialId, undefined);
      else removing.splice(asked, 1);
    });
    session.ended.on(() => this.#authenticators.delete(session));
    session.post("WebAuthn.enable", {});
    configureNew(renderer, async (_, deadline) => {
      const { authenticatorId } = await session.send(
        "WebAuthn.addVirtualAuthenticator",
        { options: OPTIONS },
        deadline,
      );
      this.#authenticators.set(session, { authenticatorId, removing });
      for (const credential of this.#credentials.values()) {
        session.post("WebAuthn.addCredential", { authenticatorId, credential });
      }
    });
  }

  #change(source: CdpSession, credentialId: string, credential: Credential | undefined): void {
    // A site's new passkey for an account takes the place of its old one.
    const isSameAccount = (it: Credential): boolean =>
      it.isResidentCredential && !!credential?.isResidentCredential && it.rpId === credential.rpId &&
      it.userHandle === credential.userHandle;
    const replaced = this.#credentials.values().filter((it) => it.credentialId === credentialId || isSameAccount(it))
      .map((it) => it.credentialId).toArray();
    for (const id of replaced) this.#credentials.delete(id);
    if (credential) this.#credentials.set(credentialId, credential);
    for (const [session, { authenticatorId, removing }] of this.#authenticators) {
      if (session === source) continue;
      removing.push(...replaced);
      for (const id of replaced) session.post("WebAuthn.removeCredential", { authenticatorId, credentialId: id });
      if (credential) session.post("WebAuthn.addCredential", { authenticatorId, credential });
    }
  }
}
