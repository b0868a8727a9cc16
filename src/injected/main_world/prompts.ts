import { enter, job, pending } from "./work.ts";
import { apply, type Callable, emit, then, wrap } from "./wrap.ts";

// What a page asks of the browser itself, which Chrome shows outside the page and tells no client of.

/** A virtual authenticator answers within this, and then no person is needed. */
const PASSKEY_MS = 300;

const prototypeOf = (name: string): object | undefined => Reflect.get(globalThis, name)?.prototype;

/** `unattended`: nobody can see a prompt, so one that would block all input is cancelled. */
export function watchPrompts(channel: string, unattended: boolean): void {
  const later = setTimeout;

  /** Says that something was asked for, and returns the way to say what came of it. */
  function ask(what: string): (answer: string) => void {
    const work = job(`the browser's prompt for ${what}`);
    const tell = (answer: string): void => emit(`${channel}:asked`, `${what}\n${answer}`);
    let isOpen = true;
    tell("not answered yet");
    return (answer) => {
      if (!isOpen) return;
      isOpen = false;
      pending.delete(work);
      enter(work);
      tell(answer);
    };
  }

  function promised(what: string, native: Callable, self: unknown, args: unknown[], refused = "refused"): unknown {
    const promise = apply(native, self, args);
    const answer = ask(what);
    return apply(then, promise, [
      (value: unknown) => (answer(value === "denied" || value === "default" ? refused : "granted"), value),
      (error: unknown) => {
        answer(refused);
        throw error;
      },
    ]);
  }

  const requests: [what: string, owner: object | undefined, names: string, refused?: string][] = [
    ["a file picker", globalThis, "showOpenFilePicker showSaveFilePicker showDirectoryPicker", "cancelled"],
    ["permission to notify", globalThis.Notification, "requestPermission"],
    ["the camera or microphone", prototypeOf("MediaDevices"), "getUserMedia"],
    ["screen sharing", prototypeOf("MediaDevices"), "getDisplayMedia"],
    ["permission to read the clipboard", prototypeOf("Clipboard"), "read readText"],
    ["the share sheet", Navigator.prototype, "share", "cancelled"],
    ["a MIDI device", Navigator.prototype, "requestMIDIAccess"],
    ["a serial port", prototypeOf("Serial"), "requestPort"],
    ["a payment sheet", prototypeOf("PaymentRequest"), "show", "cancelled"],
  ];
  for (const name of ["USB", "HID", "Bluetooth"]) {
    requests.push([`a ${name} device`, prototypeOf(name), "requestDevice"]);
  }
  for (const [what, owner, names, refused] of requests) {
    wrap(owner, names, (native, self, args) => promised(what, native, self, args, refused));
  }

  wrap(prototypeOf("Geolocation"), "getCurrentPosition watchPosition", (native, self, args) => {
    if (typeof args[0] !== "function") return apply(native, self, args);
    const answer = ask("permission to know the location");
    const telling =
      (callback: unknown, word: (given: GeolocationPositionError) => string) =>
      (given: GeolocationPositionError): unknown => {
        answer(word(given));
        return typeof callback === "function" ? callback(given) : undefined;
      };
    const failed = telling(
      args[1],
      ({ code }) => code === 1 ? "refused; browser_emulate can give one" : "none is known",
    );
    return apply(native, self, [telling(args[0], () => "granted"), failed, args[2]]);
  });

  wrap(prototypeOf("CredentialsContainer"), "get create", (native, self, args) => {
    const options = args[0] as CredentialRequestOptions | undefined;
    // A conditional request only adds to a field's suggestions.
    if (!options?.publicKey || options.mediation === "conditional") return apply(native, self, args);
    if (!unattended) return promised("a passkey", native, self, args, "cancelled");
    const cancel = new AbortController();
    const signal = AbortSignal.any(options.signal ? [options.signal, cancel.signal] : [cancel.signal]);
    apply(later, globalThis, [
      () => cancel.abort(new DOMException("The prompt was cancelled.", "NotAllowedError")),
      PASSKEY_MS,
    ]);
    return promised("a passkey", native, self, [{ ...options, signal }], "its prompt was cancelled");
  });

  for (const name of ["writeText", "write"]) {
    wrap(prototypeOf("Clipboard"), name, (native, self, args) =>
      apply(then, apply(native, self, args), [async () => {
        const item = (args[0] as ClipboardItem[] | undefined)?.[0];
        const blob = name === "write" && item?.types.includes("text/plain") && await item.getType("text/plain");
        if (blob || typeof args[0] === "string") emit(`${channel}:copied`, blob ? await blob.text() : args[0]);
      }]));
  }

  wrap(globalThis, "print", (native, self, args) => {
    ask("printing")(unattended ? "nothing was printed; browser_pdf saves the page" : "the browser shows its dialog");
    return apply(native, self, args);
  });
}
