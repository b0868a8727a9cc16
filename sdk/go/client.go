// Package axle is a client for axle, a browser runtime for AI agents. Its clients and sessions are safe for concurrent use.
package axle

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"sync/atomic"
)

// Options configure a Client. The zero value works in the host.
type Options struct {
	// Executable defaults to AXLE_EXECUTABLE, else axle on PATH.
	Executable string
	// Private makes the client own its browsers, which then end with it.
	Private bool
	// Home is where profiles, skills and runs are. It defaults to ~/.axle.
	Home        string
	FileRoots   []string
	DownloadDir string
	ArtifactDir string
	// Args are more flags for axle stdio.
	Args []string
	// Env is added to this process's environment, each entry as KEY=value.
	Env []string
	// Dir is axle's working directory.
	Dir string
}

func (o Options) command() *exec.Cmd {
	args := []string{"stdio"}
	if !o.Private {
		args = append(args, "--shared")
	}
	flag := func(name string, values ...string) {
		for _, value := range values {
			if value != "" {
				args = append(args, "--"+name+"="+value)
			}
		}
	}
	flag("home", o.Home)
	flag("file-root", o.FileRoots...)
	flag("download-dir", o.DownloadDir)
	flag("artifact-dir", o.ArtifactDir)
	cmd := exec.Command(cmp.Or(o.Executable, os.Getenv("AXLE_EXECUTABLE"), "axle"), append(args, o.Args...)...)
	cmd.Dir = o.Dir
	cmd.Env = append(cmd.Environ(), o.Env...)
	return cmd
}

// Client is one axle process. Its own browser tools work in a temporary session that lasts as long as it does.
type Client struct{ Tools }

// New starts axle. A flag that it rejects fails the first call, as CodeStartFailed.
func New(options Options) (*Client, error) {
	conn, err := connect(options.command())
	if err != nil {
		return nil, err
	}
	return &Client{Tools{conn: conn}}, nil
}

// PID is the id of the client's process.
func (c *Client) PID() int { return c.conn.cmd.Process.Pid }

// Close cancels the client's calls, detaches its sessions on profiles, closes its temporary ones, and ends its process.
func (c *Client) Close() error { return c.conn.close() }

// Start starts a session: on ProfileID, Temporary, or with neither on the default profile.
func (c *Client) Start(ctx context.Context, args SessionsStartArgs) (*Session, error) {
	return c.session(ctx, "sessions_start", args)
}

// Attach takes control of a detached session, with its tabs and refs.
func (c *Client) Attach(ctx context.Context, sessionID string) (*Session, error) {
	return c.session(ctx, "sessions_attach", SessionsAttachArgs{SessionID: sessionID})
}

func (c *Client) session(ctx context.Context, tool string, args any) (*Session, error) {
	info, err := invoke[SessionsStartResult](ctx, &c.Tools, tool, args)
	if err != nil {
		return nil, err
	}
	return &Session{Tools: Tools{conn: c.conn, sessionID: info.SessionID}, onProfile: info.Kind == "profile"}, nil
}

// Session is one identity in a browser. Every call adds its id.
type Session struct {
	Tools
	onProfile bool
	released  atomic.Bool
}

// ID is what Attach takes.
func (s *Session) ID() string { return s.sessionID }

// Detach gives up control. The window, tabs and refs stay, for any client of the host to attach.
func (s *Session) Detach(ctx context.Context) error { return s.letGo(ctx, "sessions_detach") }

// Close closes the browser. A profile keeps its logins.
func (s *Session) Close(ctx context.Context) error { return s.letGo(ctx, "sessions_close") }

// Release detaches a session on a profile, and closes any other, unless either has been done.
// It is meant for defer, and so takes no context, which might have ended by then.
func (s *Session) Release() error {
	if s.released.Load() {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), exitGrace)
	defer cancel()
	release := s.Close
	if s.onProfile {
		release = s.Detach
	}
	err := release(ctx)
	for _, gone := range []Code{CodeSessionNotFound, CodeSessionOwned, CodeDisconnected, CodeClientClosed} {
		if errors.Is(err, gone) {
			return nil
		}
	}
	return err
}

func (s *Session) letGo(ctx context.Context, tool string) error {
	_, err := s.Call(ctx, tool, nil)
	if err == nil {
		s.released.Store(true)
	}
	return err
}
