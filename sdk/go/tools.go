package axle

import (
	"bytes"
	"context"
	"encoding/json"
)

// The default budget suits a model, and is too small for a program.
const wholeChars = 50_000_000

// Arguments are a tool's raw arguments.
type Arguments map[string]any

// Ptr is for optional arguments, which are pointers so that false, 0 and "" can be sent.
func Ptr[T any](value T) *T { return &value }

// Tools has a method for each tool. Client and Session embed it.
type Tools struct {
	conn      *connection
	sessionID string
}

// Call calls any tool by its name.
func (t *Tools) Call(ctx context.Context, name string, args Arguments) (map[string]any, error) {
	var result map[string]any
	err := t.CallInto(ctx, name, args, &result)
	return result, err
}

// CallInto is Call with arguments of any type that encodes as an object, and a result decoded as by json.Unmarshal.
func (t *Tools) CallInto(ctx context.Context, name string, args, result any) error {
	params, err := t.encode(args)
	if err != nil {
		return &Error{Code: CodeInvalidParameter, Message: err.Error(), Hint: "Give a struct or a map that encodes as JSON", Outcome: NotDone, cause: err}
	}
	raw, err := t.conn.call(ctx, name, params)
	if err != nil {
		return err
	}
	if typed, ok := result.(interface{ keep(json.RawMessage) }); ok {
		typed.keep(raw)
	}
	return decode(raw, result)
}

// Goto navigates the active tab.
func (t *Tools) Goto(ctx context.Context, url string) (*BrowserNavigateResult, error) {
	return t.BrowserNavigate(ctx, BrowserNavigateArgs{URL: &url})
}

// Evaluate decodes the whole value of a JavaScript expression into value, unless that is nil.
// One that is too large fails, after it has run.
func (t *Tools) Evaluate(ctx context.Context, expression string, value any) error {
	var result struct{ Value json.RawMessage }
	args := BrowserEvaluateArgs{Expression: expression, MaxChars: Ptr(wholeChars)}
	if err := t.CallInto(ctx, "browser_evaluate", args, &result); err != nil {
		return err
	}
	return decode(result.Value, value)
}

// EvaluatePreview cuts a large value instead of failing, and sets Truncated.
func (t *Tools) EvaluatePreview(ctx context.Context, expression string) (*BrowserEvaluateResult, error) {
	return t.BrowserEvaluate(ctx, BrowserEvaluateArgs{Expression: expression, Preview: Ptr(true)})
}

func (t *Tools) encode(args any) ([]byte, error) {
	encoded, err := json.Marshal(args)
	if err != nil {
		return nil, err
	}
	var given map[string]json.RawMessage
	if err := json.Unmarshal(encoded, &given); err != nil {
		return nil, err
	}
	params := map[string]any{}
	if t.sessionID != "" {
		params["session_id"] = t.sessionID
	}
	// A typed continuation has its tool's required arguments too, empty, which axle would reject.
	continues := bytes.HasPrefix(given["cursor"], []byte(`"`))
	for name, value := range given {
		if unset := string(value) == "null" || continues && name != "cursor" && string(value) == `""`; !unset {
			params[name] = value
		}
	}
	return json.Marshal(params)
}

func decode(raw json.RawMessage, into any) error {
	if into == nil || raw == nil {
		return nil
	}
	if err := json.Unmarshal(raw, into); err != nil {
		const hint = "The call has run. Ask for a type that fits its result"
		return &Error{Code: CodeExecutionError, Message: "Cannot decode the result: " + err.Error(), Hint: hint, Outcome: Done, cause: err}
	}
	return nil
}

func invoke[T any](ctx context.Context, t *Tools, name string, args any) (*T, error) {
	result := new(T)
	if err := t.CallInto(ctx, name, args, result); err != nil {
		return nil, err
	}
	return result, nil
}

// reply is in every result.
type reply struct{ raw json.RawMessage }

// JSON is the result as axle sent it, with the fields that its type does not name.
func (r *reply) JSON() json.RawMessage { return r.raw }

func (r *reply) keep(raw json.RawMessage) { r.raw = raw }
