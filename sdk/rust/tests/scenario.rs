use axle_browser::*;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{channel, Receiver};
use std::time::Duration;
use std::{env, fs, thread};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn executable() -> PathBuf {
    env::var_os("AXLE_EXECUTABLE").map_or(format!("{ROOT}/dist/axle").into(), PathBuf::from)
}

/// A temporary home, whose host ends with it.
struct Home(PathBuf);

impl Home {
    fn new(name: &str) -> Self {
        Self(env::temp_dir().join(format!("axle-rust-{}-{name}", std::process::id())))
    }

    fn options(&self, private: bool) -> Options {
        Options { executable: Some(executable()), home: Some(self.0.clone()), private, ..Default::default() }
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        let _ = Command::new(executable()).args(["host", "stop"]).env("AXLE_HOME", &self.0).output();
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Serves the shared page. `/hang` is never answered, and is told to the receiver.
fn serve() -> (String, Receiver<()>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", listener.local_addr().unwrap());
    let (tell, hung) = channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let tell = tell.clone();
            thread::spawn(move || {
                let mut lines = BufReader::new(&stream).lines().map_while(|line| line.ok());
                let head: String = lines.by_ref().take_while(|line| !line.is_empty()).collect();
                if head.starts_with("GET /hang") {
                    let _ = tell.send(());
                    return lines.for_each(drop);
                }
                let page = fs::read_to_string(format!("{ROOT}/fixtures/sdk/index.html")).unwrap();
                let _ = write!(&stream, "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{page}");
            });
        }
    });
    (url, hung)
}

#[track_caller]
fn fails<T: std::fmt::Debug>(result: Result<T>, code: &str, outcome: Outcome) {
    let error = result.unwrap_err();
    assert_eq!((error.code.as_str(), error.outcome), (code, outcome), "{error}");
    assert!(!error.hint.is_empty());
}

#[test]
fn shared_scenario() -> Result<()> {
    let (home, (url, hung)) = (Home::new("scenario"), serve());
    let first = Client::new(home.options(false))?;
    let profile = first.profiles_create(ProfilesCreateArgs { name: "Rust".into(), ..Default::default() })?;
    let session = first.start(SessionsStartArgs {
        profile_id: Some(profile.profile_id),
        headless: Some(true),
        ..Default::default()
    })?;
    session.goto(&url)?;
    let elements = session.browser_snapshot(Default::default())?.elements;
    let named = |name| elements.iter().find(|it| it.name == name).map(|it| it.r#ref.clone());
    session.browser_fill(BrowserFillArgs { r#ref: named("Name"), text: "Zoë 😀".into(), ..Default::default() })?;
    let greet = BrowserClickArgs { r#ref: named("Greet"), ..Default::default() };
    assert!(session.call("browser_click", &greet)?["diff"].to_string().contains("Hello, Zoë 😀"));
    fails(
        session.call("browser_click", json!({"selector": "#none", "timeout_ms": 1000})),
        code::ELEMENT_NOT_FOUND,
        Outcome::NotDone,
    );
    session.detach()?;
    first.close();
    fails(first.call("sessions_list", ()), code::CLIENT_CLOSED, Outcome::NotDone);

    let second = Client::new(home.options(false))?;
    // Dropping a session on a profile only detaches it.
    drop(second.attach(session.id())?);
    let attached = second.attach(session.id())?;
    attached.browser_click(greet.clone())?;
    assert_eq!(attached.evaluate::<u32>("greetings")?, 2);

    let cancel = Cancel::new();
    let cancellable = attached.cancel_with(&cancel);
    let wait = |expression: &str| BrowserWaitArgs { expression: Some(expression.into()), ..Default::default() };
    thread::spawn(move || hung.recv().map(|()| cancel.cancel()));
    assert_eq!(
        cancellable.browser_wait(wait("(window.hung ??= fetch('/hang'), false)")).unwrap_err().code,
        code::CANCELED
    );
    fails(cancellable.browser_click(greet), code::CANCELED, Outcome::NotDone);
    assert_eq!(
        attached.timeout(Duration::from_millis(100)).browser_wait(wait("false")).unwrap_err().message,
        "The call timed out"
    );
    assert_eq!(attached.evaluate::<u32>("greetings")?, 2);
    attached.close()?;
    fails(second.attach(session.id()), code::SESSION_NOT_FOUND, Outcome::NotDone);
    Ok(())
}

#[test]
#[cfg(unix)]
fn death_during_a_call() -> Result<()> {
    let (home, (url, hung)) = (Home::new("death"), serve());
    let client = Client::new(home.options(true))?;
    let kill = format!("kill -9 {}", client.pid());
    thread::spawn(move || hung.recv().map(|()| Command::new("sh").args(["-c", &kill]).status()));
    fails(client.goto(&format!("{url}hang")), code::DISCONNECTED, Outcome::Unknown);
    fails(client.call("sessions_list", ()), code::DISCONNECTED, Outcome::NotDone);
    Ok(())
}

#[test]
fn start_failed() -> Result<()> {
    let home = Home::new("start");
    fails(
        Client::new(Options { executable: Some(home.0.join("none")), ..Default::default() }),
        code::START_FAILED,
        Outcome::NotDone,
    );
    let client = Client::new(Options { args: vec!["--wrong".into()], ..home.options(true) })?;
    fails(client.call("sessions_list", ()), code::START_FAILED, Outcome::NotDone);
    Ok(())
}

#[test]
fn values_and_threads() -> Result<()> {
    let (home, (url, _)) = (Home::new("values"), serve());
    let client = Client::new(home.options(true))?;
    let session = &client.start(SessionsStartArgs { temporary: Some(true), ..Default::default() })?;
    session.goto(&url)?;
    thread::scope(|scope| {
        for n in 0..8 {
            scope.spawn(move || assert_eq!(session.evaluate::<u32>(&n.to_string()).unwrap(), n));
        }
    });
    let long = "x".repeat(300_000);
    assert!(session.evaluate::<String>(&format!("'{long}'"))? == long);
    assert_eq!(session.evaluate::<String>(r"'\\ud83d' + '😀'[0]")?, "\\ud83d\u{fffd}");
    fails(session.evaluate::<u32>("'text'"), code::EXECUTION_ERROR, Outcome::Done);
    assert!(session.evaluate_preview("'x'.repeat(300000)")?.truncated);

    let cursor = session
        .evaluate::<String>("document.body.innerText = 'word '.repeat(20000)")
        .and_then(|_| session.browser_read(BrowserReadArgs { max_chars: Some(10_000), ..Default::default() }))?
        .next_cursor;
    assert!(cursor.is_some());
    assert!(session.browser_read(BrowserReadArgs { cursor, ..Default::default() })?.text.contains("word"));

    let large = BrowserEvaluateArgs { expression: "'x'.repeat(300000)".into(), ..Default::default() };
    let cursor = session.browser_evaluate(large).unwrap_err().details["nextCursor"].as_str().map(String::from);
    assert!(session.browser_evaluate(BrowserEvaluateArgs { cursor, ..Default::default() })?.text.contains("xxx"));

    let temporary = client.start(SessionsStartArgs { temporary: Some(true), ..Default::default() })?;
    let id = temporary.id().to_owned();
    drop(temporary);
    fails(client.attach(&id), code::SESSION_NOT_FOUND, Outcome::NotDone);
    Ok(())
}

#[test]
fn results_are_whole() -> Result<()> {
    let home = Home::new("whole");
    let client = Client::new(home.options(true))?;
    client.goto(&format!("data:text/html,<table><th>A<th>B{}", "<tr><td>A book<td>with a long title".repeat(600)))?;
    let read = client.browser_read(BrowserReadArgs { format: Some("json".into()), ..Default::default() })?;
    assert_eq!(read.rows.unwrap_or_default().len(), 600);
    Ok(())
}
