import type { CdpSession, Protocol } from "./connection.ts";
import { Deadline } from "./deadline.ts";
import { ignore } from "./errors.ts";
import { type Chord, type Key, keyFor, type Modifier, modifierKey, modifierMask } from "./keys.ts";

type KeyEvent = Protocol.Input.DispatchKeyEventRequest;

// On macOS the system turns shortcuts into editing commands, and synthetic keys bypass it.
const MAC_COMMANDS: Record<string, string> = {
  "Meta+KeyA": "selectAll",
  "Meta+KeyC": "copy",
  "Meta+KeyX": "cut",
  "Meta+KeyV": "paste",
  "Meta+KeyZ": "undo",
  "Meta+Shift+KeyZ": "redo",
  "Meta+ArrowLeft": "moveToLeftEndOfLine",
  "Meta+ArrowRight": "moveToRightEndOfLine",
  "Meta+ArrowUp": "moveToBeginningOfDocument",
  "Meta+ArrowDown": "moveToEndOfDocument",
  "Alt+ArrowLeft": "moveWordLeft",
  "Alt+ArrowRight": "moveWordRight",
  "Alt+Backspace": "deleteWordBackward",
  "Backspace": "deleteBackward",
  "Delete": "deleteForward",
};

const ASK_MS = 30_000;
const macs = new WeakMap<CdpSession, boolean>();

function keyEvent(type: KeyEvent["type"], { key, code, keyCode, location }: Key, held: Modifier[]): KeyEvent {
  return { type, key, code, location, windowsVirtualKeyCode: keyCode, modifiers: modifierMask(held) };
}

/** Trusted key input. Each method sends its events together, so no key is left down if a dialog interrupts. */
export class Keyboard {
  constructor(readonly session: CdpSession) {}

  start(): void {
    Deadline.run(ASK_MS, (deadline) => this.isMac(deadline)).catch(ignore);
  }

  async press(chord: Chord, deadline: Deadline): Promise<void> {
    await Promise.all(this.#send(await this.#events(chord, deadline), deadline));
  }

  /** Selects all if asked, and inserts text in its place. Pages that read a field as a key goes up hear one. */
  async replaceAll(text: string, select: boolean, deadline: Deadline): Promise<void> {
    const events = select ? await this.#selectAllEvents(deadline) : [];
    await Promise.all([...this.#send(events, deadline), this.insert(text, deadline), this.endText(text, deadline)]);
  }

  /** Lets go of the key that would have typed the end of a text. */
  async endText(text: string, deadline: Deadline): Promise<void> {
    const key = keyFor(/[\p{L}\p{N}]/u.test(text.at(-1) ?? "") ? text.slice(-1) : "a");
    await Promise.all(this.#send([keyEvent("keyUp", key, [])], deadline));
  }

  #send(events: KeyEvent[], deadline: Deadline): Promise<void>[] {
    return events.map((event) => this.session.send("Input.dispatchKeyEvent", event, deadline));
  }

  async #events({ key, modifiers }: Chord, deadline: Deadline): Promise<KeyEvent[]> {
    const held: Modifier[] = key.shifted ? [...modifiers, "Shift"] : modifiers;
    const text = modifiers.every((name) => name === "Shift") ? key.text : undefined;
    const command = MAC_COMMANDS[[...modifiers, key.code].join("+")];
    const commands = command && await this.isMac(deadline) ? [command] : undefined;
    return [
      ...modifiers.map((name, index) => keyEvent("rawKeyDown", modifierKey(name), modifiers.slice(0, index + 1))),
      { ...keyEvent(text ? "keyDown" : "rawKeyDown", key, held), text, unmodifiedText: text, commands },
      keyEvent("keyUp", key, held),
      ...modifiers.map((name, index) => keyEvent("keyUp", modifierKey(name), modifiers.slice(0, index))).reverse(),
    ];
  }

  /** Types one character as a person would. A key cannot carry several code units, and Tab would leave the field. */
  typeCharacter(character: string, deadline: Deadline): Promise<void> {
    if (character.length > 1 || character === "\t") return this.insert(character, deadline);
    return this.press({ key: keyFor(character), modifiers: [] }, deadline);
  }

  /** Inserts text at once, as an input method does. */
  insert(text: string, deadline: Deadline): Promise<void> {
    return this.session.send("Input.insertText", { text }, deadline);
  }

  async selectAll(deadline: Deadline): Promise<void> {
    await Promise.all(this.#send(await this.#selectAllEvents(deadline), deadline));
  }

  /** The letter does not come up, as on macOS. A field that completes each letter as it comes up would take it for text. */
  async #selectAllEvents(deadline: Deadline): Promise<KeyEvent[]> {
    const chord: Chord = { key: keyFor("a"), modifiers: [await this.shortcutKey(deadline)] };
    return (await this.#events(chord, deadline)).filter(({ type, key }) => type !== "keyUp" || key !== "a");
  }

  async shortcutKey(deadline: Deadline): Promise<Modifier> {
    return await this.isMac(deadline) ? "Meta" : "Control";
  }

  /** The browser's platform, which need not be ours. `start` asks ahead, so that the first shortcut need not. */
  async isMac(deadline: Deadline): Promise<boolean> {
    const { root } = this.session.connection;
    if (!macs.has(root)) {
      macs.set(root, (await root.send("Browser.getVersion", {}, deadline)).userAgent.includes("Macintosh"));
    }
    return macs.get(root) === true;
  }
}
