// The console's entry: the frame around the pages, with the key, the navigation and the addresses.
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { KEY, KEY_REFUSED, request } from "./api.ts";
import { go } from "./navigation.ts";
import { AgentPage } from "./pages/agent.tsx";
import { ArtifactPage } from "./pages/artifact.tsx";
import { InspectPage } from "./pages/inspect.tsx";
import { RunsPage } from "./pages/runs.tsx";
import { SessionsPage } from "./pages/sessions.tsx";
import { SkillsPage } from "./pages/skills.tsx";
import { TasksPage } from "./pages/tasks.tsx";
import type { PageProps } from "./types.ts";
import { Button, Field, Form, Heading, Problem, type View } from "./ui.tsx";

const PAGES = new Map<string, (props: PageProps) => View>([
  ["inspect", InspectPage],
  ["sessions", SessionsPage],
  ["agent", AgentPage],
  ["tasks", TasksPage],
  ["skills", SkillsPage],
  ["runs", RunsPage],
  ["artifacts", ArtifactPage],
]);
const LINKS = ["Inspect", "Sessions", "Agent", "Tasks", "Skills", "Runs"];
const REFUSED = { message: "The server does not accept that key", hint: "It may have been started again with another" };

const NotFound = (): View => <Heading title="Not found" lead="The console has no page at this address." />;

function readAddress(): string {
  const given = /^#key=(.+)/.exec(location.hash)?.[1];
  // Not as a form's field, where the + of a Base64 key would become a space.
  if (given) sessionStorage.setItem(KEY, new URLSearchParams(`key=${given.replaceAll("+", "%2B")}`).get("key") ?? "");
  const path = /^\/(console\/?)?$/.test(location.pathname) ? "/console/sessions" : location.pathname;
  history.replaceState(null, "", path);
  return path;
}

/** The page of an address, with what follows its name. An address that cannot be decoded has none. */
function routeOf(path: string): { name: string; id?: string } {
  const [, , name = "", id] = path.split("/");
  try {
    return { name, id: id && decodeURIComponent(id) };
  } catch {
    return { name: "" };
  }
}

function SignIn({ isTrying, trouble, show }: { isTrying: boolean; trouble: unknown; show(): void }): View {
  if (isTrying) return <p class="muted" role="status">Loading…</p>;
  return (
    <div class="card gate">
      <h1>Sign in</h1>
      <Form
        label="Sign in"
        act={({ key = "" }) => (sessionStorage.setItem(KEY, key.replace(/[^ -~]/g, "").trim()), show())}
      >
        <Field
          label="API key"
          name="key"
          type="password"
          required
          help="The link that axle console prints signs in by itself. The key is kept until this tab closes."
        />
      </Form>
      <Problem error={trouble} />
    </div>
  );
}

function App(): View {
  const [[path], setVisit] = useState([readAddress()]);
  const [trouble, setTrouble] = useState<unknown>();
  /** The key that the server has accepted. */
  const [accepted, setAccepted] = useState("");
  const key = sessionStorage.getItem(KEY);
  const show = (): void => setVisit([readAddress()]);
  useEffect(() => {
    addEventListener("popstate", show);
    addEventListener(KEY_REFUSED, () => (sessionStorage.removeItem(KEY), setTrouble(REFUSED), show()));
  }, []);
  useEffect(() => {
    if (key) {
      request("/metrics").then(
        () => (setAccepted(key), setTrouble(undefined)),
        (error) => sessionStorage.getItem(KEY) && setTrouble(error),
      );
    }
  }, [key]);

  const { name, id } = routeOf(path);
  const [Page, isIn] = [PAGES.get(name) ?? NotFound, key === accepted];
  return (
    <>
      <header>
        <span class="brand">axle</span>
        <nav aria-label="Console" hidden={!isIn}>
          {LINKS.map((it) => (
            <a
              key={it}
              href={`/console/${it.toLowerCase()}`}
              aria-current={it.toLowerCase() === name ? "page" : undefined}
            >
              {it}
            </a>
          ))}
        </nav>
        {isIn && <Button look="quiet" act={() => (sessionStorage.clear(), show())}>Sign out</Button>}
      </header>
      <main>
        {isIn ? <Page key={path} id={id} /> : <SignIn isTrying={!!key && !trouble} trouble={trouble} show={show} />}
      </main>
    </>
  );
}

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (!link?.getAttribute("href")?.startsWith("/console/") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.pathname);
});
document.body.replaceChildren();
render(<App />, document.body);
