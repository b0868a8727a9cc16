package axle

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"sync"
	"time"
)

const (
	// How long axle has to say what became of a cancelled call, and to exit.
	cancelGrace = 2 * time.Second
	exitGrace   = 15 * time.Second
	stderrKept  = 2000
)

type answer struct {
	result json.RawMessage
	err    *Error
}

// connection is JSON-RPC with one axle process. It never sends a call twice.
type connection struct {
	cmd    *exec.Cmd
	exited chan struct{}

	mu       sync.Mutex
	queued   *sync.Cond
	queue    []string // a goroutine writes these, so that a full pipe cannot outlast a context
	open     map[int64]chan answer
	lastID   int64
	answered bool
	over     *Error // why no more calls can be made
}

type writerFunc func([]byte)

func (f writerFunc) Write(chunk []byte) (int, error) {
	f(chunk)
	return len(chunk), nil
}

func connect(cmd *exec.Cmd) (*connection, error) {
	c := &connection{cmd: cmd, exited: make(chan struct{}), open: map[int64]chan answer{}}
	c.queued = sync.NewCond(&c.mu)
	var partial, stderr []byte
	cmd.Stdout = writerFunc(func(chunk []byte) {
		for ended := true; ended; {
			var part []byte
			part, chunk, ended = bytes.Cut(chunk, []byte{'\n'})
			if partial = append(partial, part...); ended {
				c.receive(partial)
				partial = nil
			}
		}
	})
	cmd.Stderr = writerFunc(func(chunk []byte) {
		stderr = append(stderr, chunk...)
		stderr = stderr[max(0, len(stderr)-stderrKept):]
	})
	// A process that axle started may keep its pipes open.
	cmd.WaitDelay = cancelGrace
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, c.startFailed(err.Error(), err)
	}
	go c.write(stdin)
	go func() {
		err := cmd.Wait()
		c.end(cmp.Or(string(bytes.TrimSpace(stderr)), cmd.ProcessState.String()), err)
	}()
	return c, nil
}

func (c *connection) call(ctx context.Context, method string, params []byte) (json.RawMessage, error) {
	name, _ := json.Marshal(method)
	answers := make(chan answer, 1)
	c.mu.Lock()
	if over := c.over; over != nil {
		c.mu.Unlock()
		return nil, over.with(NotDone)
	}
	if ctx.Err() != nil {
		c.mu.Unlock()
		return nil, stopped(ctx, NotDone)
	}
	c.lastID++
	id := c.lastID
	c.open[id] = answers
	c.send(fmt.Sprintf(`"id":%d,"method":%s,"params":%s`, id, name, params))
	c.mu.Unlock()

	var got answer
	select {
	case got = <-answers:
	case <-ctx.Done():
		got = c.abandon(ctx, id, answers)
	}
	if got.err != nil {
		return nil, got.err
	}
	return got.result, nil
}

// abandon cancels a call, and waits briefly to learn what became of it.
func (c *connection) abandon(ctx context.Context, id int64, answers <-chan answer) answer {
	c.mu.Lock()
	c.cancel(id)
	c.mu.Unlock()
	select {
	case got := <-answers:
		if got.err != nil && got.err.Code == CodeCanceled {
			got.err = stopped(ctx, got.err.Outcome)
		}
		return got
	case <-time.After(cancelGrace):
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.open, id)
		return answer{err: stopped(ctx, Unknown)}
	}
}

func (c *connection) close() error {
	c.mu.Lock()
	c.over = cmp.Or(c.over, &Error{Code: CodeClientClosed, Message: "The client has been closed", Hint: "Start a new client"})
	for id := range c.open {
		c.cancel(id)
	}
	c.queued.Signal()
	c.mu.Unlock()
	select {
	case <-c.exited:
		return nil
	case <-time.After(exitGrace):
		err := c.cmd.Process.Kill()
		<-c.exited
		return &Error{Code: CodeTimeout, Message: "axle did not exit, and was killed", Outcome: Unknown, cause: err}
	}
}

// cancel needs the lock held.
func (c *connection) cancel(id int64) {
	c.send(fmt.Sprintf(`"method":"$/cancelRequest","params":{"id":%d}`, id))
}

// send needs the lock held.
func (c *connection) send(members string) {
	c.queue = append(c.queue, `{"jsonrpc":"2.0",`+members+"}\n")
	c.queued.Signal()
}

func (c *connection) write(stdin io.WriteCloser) {
	defer stdin.Close()
	for {
		c.mu.Lock()
		for len(c.queue) == 0 && c.over == nil {
			c.queued.Wait()
		}
		lines := c.queue
		c.queue = nil
		c.mu.Unlock()
		if len(lines) == 0 {
			return
		}
		for _, line := range lines {
			// A broken pipe is reported by the exit that caused it.
			_, _ = io.WriteString(stdin, line)
		}
	}
}

func (c *connection) receive(line []byte) {
	var message struct {
		ID     int64
		Result json.RawMessage
		Error  *struct {
			Message string
			Data    *Error
		}
	}
	// A wrapper script may print a line of its own.
	if _ = json.Unmarshal(line, &message); message.ID == 0 {
		return
	}
	got := answer{result: message.Result}
	if failure := message.Error; failure != nil {
		got.err = cmp.Or(failure.Data, &Error{Code: CodeExecutionError, Outcome: Unknown})
		got.err.Message = failure.Message
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answered = true
	if answers, ok := c.open[message.ID]; ok {
		delete(c.open, message.ID)
		answers <- got
	}
}

func (c *connection) end(why string, cause error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	outcome := Unknown
	// It exits with 2 for a wrong flag, before it reads any call.
	if !c.answered && c.cmd.ProcessState.ExitCode() == 2 {
		c.over, outcome = cmp.Or(c.over, c.startFailed(why, cause)), NotDone
	}
	c.over = cmp.Or(c.over, &Error{Code: CodeDisconnected, Message: "axle has exited: " + why, Hint: "Start a new client", cause: cause})
	for _, answers := range c.open {
		answers <- answer{err: c.over.with(outcome)}
	}
	clear(c.open)
	c.queued.Signal()
	close(c.exited)
}

func (c *connection) startFailed(why string, cause error) *Error {
	const hint = "Check the options, and that axle is on PATH or named by AXLE_EXECUTABLE"
	return &Error{Code: CodeStartFailed, Message: "Cannot start " + c.cmd.Path + ": " + why, Hint: hint, Outcome: NotDone, cause: cause}
}

func stopped(ctx context.Context, outcome Outcome) *Error {
	code, message := CodeCanceled, "The call was cancelled"
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		code, message = CodeTimeout, "The call timed out"
	}
	return &Error{Code: code, Message: message, Hint: "Look at the page to see how far it got", Outcome: outcome, cause: ctx.Err()}
}
