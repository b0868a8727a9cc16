use crate::connection::{start_failed, Connection, EXIT_GRACE};
use crate::{
    code, BrowserEvaluateResult, BrowserNavigateResult, Cancel, Error, Outcome, Result, SessionsStartArgs,
    SessionsStartResult,
};
use serde::{de::DeserializeOwned, Serialize};
use serde_json::{json, Value};
use std::ffi::OsString;
use std::ops::Deref;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::Duration;

/// The default budget suits a model, and is too small for a program.
const WHOLE: u32 = 50_000_000;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Default: `AXLE_EXECUTABLE`, else `axle` on `PATH`.
    pub executable: Option<PathBuf>,
    /// Own the browsers, which then end with this client, instead of working in the host.
    pub private: bool,
    /// Where profiles, skills and runs are. Default: `~/.axle`.
    pub home: Option<PathBuf>,
    pub file_roots: Vec<PathBuf>,
    pub download_dir: Option<PathBuf>,
    pub artifact_dir: Option<PathBuf>,
    /// More flags for `axle stdio`.
    pub args: Vec<OsString>,
    /// Added to this process's environment.
    pub env: Vec<(OsString, OsString)>,
    pub cwd: Option<PathBuf>,
}

/// Looks for a bare name in the absolute entries of `PATH`. The system would also look in the working directory.
fn locate(executable: PathBuf, path: &OsString) -> Result<PathBuf> {
    if executable.components().count() > 1 {
        return Ok(executable);
    }
    let lacks_suffix = cfg!(windows) && executable.extension().is_none();
    let name = if lacks_suffix { executable.with_extension("exe") } else { executable };
    let folders = std::env::split_paths(path).filter(|folder| folder.is_absolute());
    let found = folders.map(|folder| folder.join(&name)).find(|file| file.is_file());
    found.ok_or_else(|| start_failed(&name.to_string_lossy(), "it is not on PATH"))
}

impl Options {
    fn command(self) -> Result<Command> {
        let named = std::env::var_os("AXLE_EXECUTABLE").filter(|path| !path.is_empty());
        let executable = self.executable.or(named.map(PathBuf::from)).unwrap_or("axle".into());
        let given = self.env.iter().rev().find(|(name, _)| name == "PATH").map(|(_, value)| value.clone());
        let path = given.or_else(|| std::env::var_os("PATH")).unwrap_or_default();
        let mut command = Command::new(locate(executable, &path)?);
        command.arg("stdio").args((!self.private).then_some("--shared"));
        let folders =
            [("--home=", self.home), ("--download-dir=", self.download_dir), ("--artifact-dir=", self.artifact_dir)];
        let roots = self.file_roots.into_iter().map(|root| ("--file-root=", Some(root)));
        for (flag, path) in folders.into_iter().chain(roots) {
            command.args(path.map(|path| OsString::from_iter([flag.into(), path.into_os_string()])));
        }
        command.args(self.args).envs(self.env);
        if let Some(cwd) = self.cwd {
            command.current_dir(cwd);
        }
        Ok(command)
    }
}

/// A method for each tool. [`Client`] and [`Session`] dereference to it.
#[derive(Clone, Debug)]
pub struct Tools {
    connection: Arc<Connection>,
    session_id: Option<String>,
    timeout: Option<Duration>,
    cancel: Option<Cancel>,
}

impl Tools {
    /// The same tools, with each call cancelled after `timeout`.
    #[must_use]
    pub fn timeout(&self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self.clone() }
    }

    /// The same tools, with calls that `cancel` can end.
    #[must_use]
    pub fn cancel_with(&self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self.clone() }
    }

    /// Calls any tool by its name, with its raw arguments, or `()` for none.
    pub fn call(&self, name: &str, args: impl Serialize) -> Result<Value> {
        self.call_as(name, args)
    }

    /// As [`call`](Self::call), decoding the result into any type.
    pub fn call_as<T: DeserializeOwned>(&self, name: &str, args: impl Serialize) -> Result<T> {
        let invalid =
            |why: String| Error::new(code::INVALID_PARAMETER, why, "Give a struct or a JSON object", Outcome::NotDone);
        let mut params = match serde_json::to_value(args).map_err(|error| invalid(error.to_string()))? {
            Value::Null => json!({}),
            object @ Value::Object(_) => object,
            _ => return Err(invalid("The arguments are not an object".into())),
        };
        // A typed continuation has its tool's required arguments too, empty, which axle would reject.
        if let Some(params) = params.as_object_mut().filter(|it| it.get("cursor").is_some_and(Value::is_string)) {
            params.retain(|name, value| name == "cursor" || value != "");
        }
        if let Some(id) = self.session_id.as_ref().filter(|_| params["session_id"].is_null()) {
            params["session_id"] = json!(id);
        }
        let raw = self.connection.call(name, &params, self.timeout, self.cancel.as_ref())?;
        serde_json::from_str(raw.get()).map_err(undecodable)
    }

    /// Starts a session: on `profile_id`, `temporary`, or with neither on the default profile.
    pub fn start(&self, args: SessionsStartArgs) -> Result<Session> {
        self.session("sessions_start", args)
    }

    /// Takes control of a detached session, with its tabs and refs.
    pub fn attach(&self, session_id: &str) -> Result<Session> {
        self.session("sessions_attach", json!({"session_id": session_id}))
    }

    pub fn goto(&self, url: &str) -> Result<BrowserNavigateResult> {
        self.call_as("browser_navigate", json!({"url": url}))
    }

    /// The whole value of a JavaScript expression. One that is too large fails, after it has run.
    pub fn evaluate<T: DeserializeOwned>(&self, expression: &str) -> Result<T> {
        let mut result = self.call("browser_evaluate", json!({"expression": expression, "max_chars": WHOLE}))?;
        serde_json::from_value(result.get_mut("value").map(Value::take).unwrap_or_default()).map_err(undecodable)
    }

    /// Cuts a large value instead of failing, and sets `truncated`.
    pub fn evaluate_preview(&self, expression: &str) -> Result<BrowserEvaluateResult> {
        self.call_as("browser_evaluate", json!({"expression": expression, "preview": true}))
    }

    fn session(&self, tool: &str, args: impl Serialize) -> Result<Session> {
        let info: SessionsStartResult = Self { session_id: None, ..self.clone() }.call_as(tool, args)?;
        let tools = Self {
            connection: self.connection.clone(),
            session_id: Some(info.session_id),
            timeout: None,
            cancel: None,
        };
        Ok(Session { tools, on_profile: info.kind == "profile", released: AtomicBool::new(false) })
    }
}

fn undecodable(error: serde_json::Error) -> Error {
    let hint = "The call has run. Ask for a type that fits its result";
    Error::new(code::EXECUTION_ERROR, format!("Cannot decode the result: {error}"), hint, Outcome::Done)
}

/// One axle process. Dropping it closes it, so keep it for as long as its sessions.
#[derive(Debug)]
pub struct Client(Tools);

impl Client {
    /// Starts axle. A flag that it rejects fails the first call, as `START_FAILED`.
    pub fn new(options: Options) -> Result<Self> {
        let connection = Connection::start(options.command()?)?;
        Ok(Self(Tools { connection, session_id: None, timeout: None, cancel: None }))
    }

    pub fn pid(&self) -> u32 {
        self.0.connection.pid()
    }

    /// Cancels its calls, detaches its sessions on profiles, closes its temporary ones, and ends its process.
    pub fn close(&self) {
        self.0.connection.close();
    }
}

impl Deref for Client {
    type Target = Tools;

    fn deref(&self) -> &Tools {
        &self.0
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.close();
    }
}

/// One identity in a browser. Every call adds its id. Dropping it detaches it if it is on a profile, and else closes it.
#[derive(Debug)]
pub struct Session {
    tools: Tools,
    on_profile: bool,
    released: AtomicBool,
}

impl Session {
    pub fn id(&self) -> &str {
        self.tools.session_id.as_deref().unwrap_or_default()
    }

    /// Gives up control. The window, tabs and refs stay, for any client of the host to attach.
    pub fn detach(&self) -> Result<()> {
        self.release("sessions_detach")
    }

    /// Closes the browser. A profile keeps its logins.
    pub fn close(&self) -> Result<()> {
        self.release("sessions_close")
    }

    fn release(&self, tool: &str) -> Result<()> {
        self.call(tool, ())?;
        self.released.store(true, Ordering::Relaxed);
        Ok(())
    }
}

impl Deref for Session {
    type Target = Tools;

    fn deref(&self) -> &Tools {
        &self.tools
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if !*self.released.get_mut() {
            let tool = if self.on_profile { "sessions_detach" } else { "sessions_close" };
            let _ = self.timeout(EXIT_GRACE).call(tool, ());
        }
    }
}
