import type { CallOptions } from "./connection.ts";
import { Element } from "./element.ts";
import { AxleError } from "./errors.ts";
import type { BrowserSnapshotResult, DiffInfo, ElementInfo } from "./generated.ts";
import type { Frame } from "./frame.ts";
import type { Evidence } from "./tab.ts";

export interface SnapshotSpec {
  selector?: string;
  /** Only controls and the headings above them. Default: true. */
  interactive?: boolean;
  urls?: boolean;
}

export interface Criteria {
  role?: string;
  /** Part of the name, in its case, or with `exact` all of it. */
  name?: string;
  exact?: boolean;
}

export interface ActionResult {
  action: string;
  target: Ref;
  /** The snapshot that the ref came from. */
  before: Snapshot;
  /** Taken as `before` was. Undefined while a dialog blocks the page, and if the tab has closed. */
  after: Snapshot | undefined;
  diff: DiffInfo;
  evidence: Evidence;
}

/** What a page was like at one moment. It never changes. */
export class Snapshot {
  readonly text: string;
  /** The page's whole address. */
  readonly origin: string;
  readonly title: string;
  readonly refs: readonly Ref[];

  constructor(
    readonly frame: Frame,
    readonly spec: SnapshotSpec,
    { text, url, title, elements }: BrowserSnapshotResult,
  ) {
    this.text = text;
    this.origin = url;
    this.title = title;
    this.refs = Object.freeze(elements.map((element) => new Ref(this, element)));
    Object.freeze(this);
  }

  all({ role, name, exact }: Criteria = {}): Ref[] {
    return this.refs.filter((ref) =>
      (role ?? ref.role) === ref.role && (name === undefined || (exact ? ref.name === name : ref.name.includes(name)))
    );
  }

  /** The one element that fits. It throws if there is none, or more. */
  one(criteria: Criteria): Ref {
    const [found, ...others] = this.all(criteria);
    if (found && others.length === 0) return found;
    const [code, message] = found
      ? ["AMBIGUOUS_TARGET", `Cannot choose among ${others.length + 1} matches for`] as const
      : ["ELEMENT_NOT_FOUND", "Cannot find"] as const;
    throw new AxleError(`${message} ${JSON.stringify(criteria)}`, {
      code,
      hint: "Look at the snapshot's text",
      outcome: "not_done",
    });
  }

  refresh(options?: CallOptions): Promise<Snapshot> {
    return this.frame.observe(this.spec, options);
  }
}

/** An element of a snapshot. It reaches the thing that was shown, or fails as `STALE_REF`. */
export class Ref extends Element<ActionResult> {
  readonly id: string;
  readonly role: string;
  readonly name: string;
  readonly states: readonly string[];

  constructor(readonly snapshot: Snapshot, { ref, role, name, states }: ElementInfo) {
    super(snapshot.frame, { ref });
    this.id = ref;
    this.role = role;
    this.name = name;
    this.states = Object.freeze(states);
    Object.freeze(this);
  }

  /** The one element of a new snapshot that has this role and name, or that fits `criteria`. */
  async refresh(criteria: Criteria = {}): Promise<Ref> {
    return (await this.snapshot.refresh()).one({ role: this.role, name: this.name, exact: true, ...criteria });
  }

  protected async conclude(evidence: Evidence, options: CallOptions): Promise<ActionResult> {
    const { action, diff, dialog, closed } = evidence;
    const after = dialog || closed ? undefined : await this.snapshot.refresh(options).catch((cause: AxleError) => {
      const message = `The ${action} was done, but the page could not be observed: ${cause.message}`;
      throw new AxleError(message, { ...cause, outcome: "done", details: { ...cause.details, evidence } }, { cause });
    });
    return { action, target: this, before: this.snapshot, after, diff, evidence };
  }
}
