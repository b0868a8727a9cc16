use crate::{code, Error, Outcome, Result};
use serde::Deserialize;
use serde_json::{json, value::RawValue, Value};
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// How long axle has to say what became of a cancelled call.
const CANCEL_GRACE: Duration = Duration::from_secs(2);
pub(crate) const EXIT_GRACE: Duration = Duration::from_secs(15);
const STDERR_KEPT: usize = 2000;

enum Event {
    Answer(Result<Box<RawValue>>),
    Cancel,
}

/// Cancels, from any thread, the calls made through [`Tools::cancel_with`](crate::Tools::cancel_with).
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Mutex<Watchers>>);

#[derive(Debug, Default)]
struct Watchers {
    cancelled: bool,
    calls: Vec<Weak<Sender<Event>>>,
}

impl Cancel {
    pub fn new() -> Self {
        Self::default()
    }

    /// Cancels the calls that are running. Later ones fail without being sent.
    pub fn cancel(&self) {
        let mut watchers = lock(&self.0);
        watchers.cancelled = true;
        for call in watchers.calls.drain(..).filter_map(|call| call.upgrade()) {
            let _ = call.send(Event::Cancel);
        }
    }

    /// False if it is too late.
    fn watch(&self, call: &Arc<Sender<Event>>) -> bool {
        let mut watchers = lock(&self.0);
        watchers.calls.retain(|call| call.strong_count() > 0);
        watchers.calls.push(Arc::downgrade(call));
        !watchers.cancelled
    }
}

#[derive(Deserialize)]
struct Answer {
    id: u64,
    // Raw, so that a value too deep to decode fails its call instead of going unanswered.
    result: Option<Box<RawValue>>,
    error: Option<Box<RawValue>>,
}

#[derive(Debug, Default)]
struct State {
    last_id: u64,
    open: HashMap<u64, Arc<Sender<Event>>>,
    /// A thread does the writing, so that a full pipe cannot outlast a time-out.
    input: Option<Sender<String>>,
    /// Why no more calls can be made.
    over: Option<Error>,
    exited: bool,
}

impl State {
    fn send(&self, line: String) {
        if let Some(input) = &self.input {
            let _ = input.send(line + "\n");
        }
    }

    fn cancel(&self, id: u64) {
        self.send(json!({"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": id}}).to_string());
    }
}

/// JSON-RPC with one axle process. It never sends a call twice.
#[derive(Debug)]
pub(crate) struct Connection {
    child: Mutex<Child>,
    state: Mutex<State>,
    exit: Condvar,
}

impl Connection {
    pub fn start(mut command: Command) -> Result<Arc<Self>> {
        let name = command.get_program().to_string_lossy().into_owned();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| start_failed(&name, &error.to_string()))?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let (input, lines) = channel::<String>();
        // A broken pipe is reported by the exit that caused it.
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (said, last_words) = channel();
        thread::spawn(move || said.send(tail(stderr)));

        let state = Mutex::new(State { input: Some(input), ..State::default() });
        let connection = Arc::new(Self { child: Mutex::new(child), state, exit: Condvar::new() });
        let reader = connection.clone();
        thread::spawn(move || {
            let answered = reader.read(stdout);
            reader.end(&name, answered, &last_words);
        });
        Ok(connection)
    }

    pub fn pid(&self) -> u32 {
        lock(&self.child).id()
    }

    pub fn call(
        &self,
        method: &str,
        params: &Value,
        timeout: Option<Duration>,
        cancel: Option<&Cancel>,
    ) -> Result<Box<RawValue>> {
        let (sender, events) = channel();
        let sender = Arc::new(sender);
        let body = format!(r#""method":{},"params":{params}"#, json!(method));
        let id = {
            let mut state = lock(&self.state);
            if let Some(error) = &state.over {
                return Err(error.clone());
            }
            if cancel.is_some_and(|cancel| !cancel.watch(&sender)) {
                return Err(stopped(code::CANCELED, Outcome::NotDone));
            }
            if timeout == Some(Duration::ZERO) {
                return Err(stopped(code::TIMEOUT, Outcome::NotDone));
            }
            state.last_id += 1;
            let id = state.last_id;
            state.open.insert(id, sender);
            state.send(format!(r#"{{"jsonrpc":"2.0","id":{id},{body}}}"#));
            id
        };
        let why = match events.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(Event::Answer(answer)) => return answer,
            Ok(Event::Cancel) => code::CANCELED,
            Err(_) => code::TIMEOUT,
        };
        lock(&self.state).cancel(id);
        let deadline = Instant::now() + CANCEL_GRACE;
        while let Ok(event) = events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            match event {
                Event::Answer(Err(error)) if error.code == code::CANCELED => return Err(stopped(why, error.outcome)),
                Event::Answer(answer) => return answer,
                Event::Cancel => {}
            }
        }
        lock(&self.state).open.remove(&id);
        Err(stopped(why, Outcome::Unknown))
    }

    /// Cancels what is running, and returns once axle has let go of its sessions and exited.
    pub fn close(&self) {
        let mut state = lock(&self.state);
        state.over.get_or_insert_with(|| {
            Error::new(code::CLIENT_CLOSED, "The client has been closed", "Start a new client", Outcome::NotDone)
        });
        state.open.keys().for_each(|id| state.cancel(*id));
        state.input = None;
        drop(self.exit.wait_timeout_while(state, EXIT_GRACE, |state| !state.exited));
        // Neither does anything to a process that has been waited for.
        let mut child = lock(&self.child);
        let _ = child.kill();
        let _ = child.wait();
    }

    /// Hands out answers until the output ends, and says whether there was any.
    fn read(&self, stdout: impl Read) -> bool {
        let mut answered = false;
        for mut line in BufReader::new(stdout).split(b'\n').map_while(|line| line.ok()) {
            mend_surrogates(&mut line);
            // A wrapper script may print a line of its own.
            let Ok(Answer { id, result, error }) = serde_json::from_slice(&line) else { continue };
            answered = true;
            let answer = match error {
                Some(error) => Err(failure(&error)),
                None => Ok(result.unwrap_or_default()),
            };
            if let Some(call) = lock(&self.state).open.remove(&id) {
                let _ = call.send(Event::Answer(answer));
            }
        }
        answered
    }

    fn end(&self, name: &str, answered: bool, last_words: &Receiver<String>) {
        // Polled, since a blocking wait would keep the lock from `close`.
        let status = loop {
            if let Some(status) = lock(&self.child).try_wait().transpose() {
                break status.ok();
            }
            thread::sleep(Duration::from_millis(5));
        };
        let said = last_words.recv_timeout(CANCEL_GRACE).ok().filter(|said| !said.is_empty());
        let why = said.or(status.map(|status| status.to_string())).unwrap_or_default();
        // It exits with 2 for a wrong flag, before it reads any call.
        let over = if !answered && status.and_then(|status| status.code()) == Some(2) {
            start_failed(name, &why)
        } else {
            Error::new(code::DISCONNECTED, format!("axle has exited: {why}"), "Start a new client", Outcome::NotDone)
        };
        let mut state = lock(&self.state);
        let mut error = state.over.get_or_insert(over).clone();
        if error.code != code::START_FAILED {
            error.outcome = Outcome::Unknown;
        }
        for (_, call) in state.open.drain() {
            let _ = call.send(Event::Answer(Err(error.clone())));
        }
        state.input = None;
        state.exited = true;
        self.exit.notify_all();
    }
}

/// A poisoned lock must not make `drop` panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn start_failed(name: &str, why: &str) -> Error {
    let hint = "Check the options, and that axle is on PATH or named by AXLE_EXECUTABLE";
    Error::new(code::START_FAILED, format!("Cannot start {name}: {why}"), hint, Outcome::NotDone)
}

fn stopped(why: &str, outcome: Outcome) -> Error {
    let message = if why == code::TIMEOUT { "The call timed out" } else { "The call was cancelled" };
    Error::new(why, message, "Look at the page to see how far it got", outcome)
}

fn failure(raw: &RawValue) -> Error {
    let error: Value = serde_json::from_str(raw.get()).unwrap_or_default();
    let data = Error::deserialize(&error["data"])
        .unwrap_or_else(|_| Error::new(code::EXECUTION_ERROR, "", "", Outcome::Unknown));
    Error { message: error["message"].as_str().unwrap_or(raw.get()).into(), ..data }
}

fn tail(mut stream: impl Read) -> String {
    let (mut kept, mut chunk) = (Vec::new(), [0; 8192]);
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..length]);
        kept.drain(..kept.len().saturating_sub(STDERR_KEPT));
    }
    String::from_utf8_lossy(&kept).trim().into()
}

/// Replaces each half of a surrogate pair that stands alone: a page's strings may have one, and Rust's may not.
fn mend_surrogates(line: &mut [u8]) {
    fn unit(line: &[u8], at: usize) -> Option<u16> {
        let digits = line.get(at..at + 6)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(std::str::from_utf8(digits).ok()?, 16).ok()
    }
    let mut at = 0;
    while let Some(skipped) = line.get(at..).and_then(|rest| rest.iter().position(|&byte| byte == b'\\')) {
        at += skipped;
        match (unit(line, at), unit(line, at + 6)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => at += 6,
            (Some(0xD800..=0xDFFF), _) => line[at + 2..at + 6].copy_from_slice(b"fffd"),
            _ => {}
        }
        at += 2;
    }
}
