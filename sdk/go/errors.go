package axle

// Code says why a call failed. It is an error itself, for errors.Is(err, axle.CodeStaleRef).
type Code string

func (c Code) Error() string { return string(c) }

// The codes that the SDK adds to axle's own.
const (
	CodeStartFailed  Code = "START_FAILED"
	CodeDisconnected Code = "DISCONNECTED"
	CodeClientClosed Code = "CLIENT_CLOSED"
)

// Outcome says whether the action happened.
type Outcome string

const (
	// NotDone means that nothing happened, so a repeat is safe.
	NotDone Outcome = "not_done"
	// Done means that it happened, and that waiting or observing then failed.
	Done Outcome = "done"
	// Unknown means look before repeating.
	Unknown Outcome = "unknown"
)

// Error is every failure of a call.
type Error struct {
	Code    Code           `json:"code"`
	Message string         `json:"message"`
	Hint    string         `json:"hint"`
	Outcome Outcome        `json:"outcome"`
	Details map[string]any `json:"details,omitempty"`
	cause   error
}

func (e *Error) Error() string {
	text := string(e.Code) + ": " + e.Message
	if e.Hint != "" {
		text += " (" + e.Hint + ")"
	}
	return text
}

// Is matches the error's Code.
func (e *Error) Is(target error) bool { return target == e.Code }

// Unwrap gives the cause, such as the error of the call's context.
func (e *Error) Unwrap() error { return e.cause }

func (e Error) with(outcome Outcome) *Error {
	e.Outcome = outcome
	return &e
}
