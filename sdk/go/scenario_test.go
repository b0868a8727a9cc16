package axle_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"axle"
)

var (
	ctx        = context.Background()
	executable = cmp.Or(os.Getenv("AXLE_EXECUTABLE"), "../../dist/axle")
)

// setUp gives a test its own home and serves the shared page. A request for /hang calls onHang and gets no answer.
func setUp(t *testing.T, onHang func()) string {
	t.Setenv("AXLE_HOME", t.TempDir())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/hang" {
			onHang()
			<-r.Context().Done()
			return
		}
		http.ServeFile(w, r, "../../fixtures/sdk/index.html")
	}))
	t.Cleanup(func() {
		_ = exec.Command(executable, "host", "stop").Run()
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func newClient(t *testing.T, options axle.Options) *axle.Client {
	options.Executable = executable
	client, err := axle.New(options)
	ok(t, err)
	t.Cleanup(func() { ok(t, client.Close()) })
	return client
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, err error, code axle.Code, outcome axle.Outcome) {
	t.Helper()
	var failure *axle.Error
	if !errors.Is(err, code) || !errors.As(err, &failure) || failure.Outcome != outcome || failure.Hint == "" {
		t.Fatalf("got %#v, want %s and %s", err, code, outcome)
	}
}

func evaluates[T comparable](t *testing.T, session *axle.Session, expression string, want T) {
	t.Helper()
	var got T
	if err := session.Evaluate(ctx, expression, &got); err != nil || got != want {
		t.Errorf("%.80s: got %.80s, %v", expression, fmt.Sprint(got), err)
	}
}

func TestSharedScenario(t *testing.T) {
	cancellable, cancel := context.WithCancel(ctx)
	defer cancel()
	url := setUp(t, cancel)
	first := newClient(t, axle.Options{})
	profile, err := first.ProfilesCreate(ctx, axle.ProfilesCreateArgs{Name: "Go"})
	ok(t, err)
	session, err := first.Start(ctx, axle.SessionsStartArgs{ProfileID: &profile.ProfileID, Headless: axle.Ptr(true)})
	ok(t, err)
	_, err = session.Goto(ctx, url)
	ok(t, err)
	snapshot, err := session.BrowserSnapshot(ctx, axle.BrowserSnapshotArgs{})
	ok(t, err)
	refs := map[string]*string{}
	for _, element := range snapshot.Elements {
		refs[element.Name] = &element.Ref
	}
	_, err = session.BrowserFill(ctx, axle.BrowserFillArgs{Ref: refs["Name"], Text: "Zoë 😀"})
	ok(t, err)
	click, err := session.Call(ctx, "browser_click", axle.Arguments{"ref": refs["Greet"]})
	ok(t, err)
	if !strings.Contains(fmt.Sprint(click["diff"]), "Hello, Zoë 😀") {
		t.Fatal(click)
	}
	_, err = session.Call(ctx, "browser_click", axle.Arguments{"selector": "#none", "timeout_ms": 1000})
	fails(t, err, axle.CodeElementNotFound, axle.NotDone)
	ok(t, session.Detach(ctx))
	ok(t, first.Close())
	_, err = first.Call(ctx, "sessions_list", nil)
	fails(t, err, axle.CodeClientClosed, axle.NotDone)

	second := newClient(t, axle.Options{})
	attached, err := second.Attach(ctx, session.ID())
	ok(t, err)
	// Releasing a session on a profile only detaches it.
	ok(t, attached.Release())
	attached, err = second.Attach(ctx, session.ID())
	ok(t, err)
	greet := axle.BrowserClickArgs{Ref: refs["Greet"]}
	_, err = attached.BrowserClick(ctx, greet)
	ok(t, err)
	evaluates(t, attached, "greetings", 2)

	_, err = attached.BrowserWait(cancellable, axle.BrowserWaitArgs{Expression: axle.Ptr("(window.hung ??= fetch('/hang'), false)")})
	if !errors.Is(err, context.Canceled) || !errors.Is(err, axle.CodeCanceled) {
		t.Fatal(err)
	}
	_, err = attached.BrowserClick(cancellable, greet)
	fails(t, err, axle.CodeCanceled, axle.NotDone)
	brief, stop := context.WithTimeout(ctx, 100*time.Millisecond)
	defer stop()
	_, err = attached.BrowserWait(brief, axle.BrowserWaitArgs{Text: axle.Ptr("never")})
	if !errors.Is(err, context.DeadlineExceeded) || !errors.Is(err, axle.CodeTimeout) {
		t.Fatal(err)
	}
	evaluates(t, attached, "greetings", 2)
	ok(t, attached.Close(ctx))
	_, err = second.Attach(ctx, session.ID())
	fails(t, err, axle.CodeSessionNotFound, axle.NotDone)
}

func TestDeathDuringACall(t *testing.T) {
	processes := make(chan *os.Process, 1)
	url := setUp(t, sync.OnceFunc(func() { _ = (<-processes).Kill() }))
	client := newClient(t, axle.Options{Private: true})
	process, err := os.FindProcess(client.PID())
	ok(t, err)
	processes <- process
	_, err = client.Goto(ctx, url+"/hang")
	fails(t, err, axle.CodeDisconnected, axle.Unknown)
	_, err = client.Call(ctx, "sessions_list", nil)
	fails(t, err, axle.CodeDisconnected, axle.NotDone)
}

func TestStartFailed(t *testing.T) {
	setUp(t, nil)
	_, err := axle.New(axle.Options{Executable: t.TempDir() + "/none"})
	fails(t, err, axle.CodeStartFailed, axle.NotDone)
	_, err = newClient(t, axle.Options{Args: []string{"--wrong"}}).Call(ctx, "sessions_list", nil)
	fails(t, err, axle.CodeStartFailed, axle.NotDone)
}

func TestValuesAndGoroutines(t *testing.T) {
	url := setUp(t, nil)
	session, err := newClient(t, axle.Options{Private: true}).Start(ctx, axle.SessionsStartArgs{Temporary: axle.Ptr(true)})
	ok(t, err)
	_, err = session.Goto(ctx, url)
	ok(t, err)
	var calls sync.WaitGroup
	for n := range 8 {
		calls.Add(1)
		go func() {
			defer calls.Done()
			evaluates(t, session, fmt.Sprint(n), n)
		}()
	}
	calls.Wait()
	long := strings.Repeat("x", 300_000)
	evaluates(t, session, "'"+long+"'", long)
	fails(t, session.Evaluate(ctx, "'text'", new(int)), axle.CodeExecutionError, axle.Done)
	preview, err := session.EvaluatePreview(ctx, "'x'.repeat(300000)")
	ok(t, err)
	if !preview.Truncated || len(preview.JSON()) == 0 {
		t.Errorf("got %.80s", preview.JSON())
	}

	ok(t, session.Evaluate(ctx, "document.body.innerHTML = '<input type=checkbox checked>' + 'word '.repeat(20000)", nil))
	_, err = session.BrowserCheck(ctx, axle.BrowserCheckArgs{Selector: axle.Ptr("input"), Checked: axle.Ptr(false)})
	ok(t, err)
	evaluates(t, session, "document.querySelector('input').checked", false)
	read, err := session.BrowserRead(ctx, axle.BrowserReadArgs{})
	ok(t, err)
	_, err = session.BrowserRead(ctx, axle.BrowserReadArgs{Cursor: &read.NextCursor})
	ok(t, err)

	// A continuation also carries the tool's required arguments, empty.
	_, err = session.BrowserEvaluate(ctx, axle.BrowserEvaluateArgs{Expression: "'x'.repeat(300000)"})
	var large *axle.Error
	if !errors.As(err, &large) {
		t.Fatal(err)
	}
	_, err = session.BrowserEvaluate(ctx, axle.BrowserEvaluateArgs{Cursor: axle.Ptr(fmt.Sprint(large.Details["nextCursor"]))})
	ok(t, err)

	ok(t, session.Release())
	_, err = session.Goto(ctx, url)
	fails(t, err, axle.CodeSessionNotFound, axle.NotDone)
}

func TestResultsAreWhole(t *testing.T) {
	setUp(t, func() {})
	client := newClient(t, axle.Options{Private: true})
	_, err := client.Goto(ctx, "data:text/html,<table><th>A<th>B"+strings.Repeat("<tr><td>A book<td>with a long enough title", 600))
	ok(t, err)
	read, err := client.BrowserRead(ctx, axle.BrowserReadArgs{Format: "json"})
	ok(t, err)
	if len(read.Rows) != 600 {
		t.Fatalf("got %d rows", len(read.Rows))
	}
}
