/** What Chrome needs to know of a key on a US keyboard. */
export interface Key {
  key: string;
  code: string;
  keyCode: number;
  text?: string;
  location?: number;
  shifted?: boolean;
}

export const MODIFIERS = ["Alt", "Control", "Meta", "Shift"] as const;
export type Modifier = typeof MODIFIERS[number];

/** A key, and the modifiers held while it is pressed. */
export interface Chord {
  key: Key;
  modifiers: Modifier[];
}

const NAMED = `Backspace:8 Tab:9 Enter:13 Pause:19 CapsLock:20 Escape:27 PageUp:33 PageDown:34 End:35 Home:36
  ArrowLeft:37 ArrowUp:38 ArrowRight:39 ArrowDown:40 PrintScreen:44 Insert:45 Delete:46 ContextMenu:93`;
const MODIFIER_CODES: Record<Modifier, number> = { Shift: 16, Control: 17, Alt: 18, Meta: 91 };
const PUNCTUATION: [code: string, keyCode: number, characters: string][] = [
  ["Semicolon", 186, ";:"],
  ["Equal", 187, "=+"],
  ["Comma", 188, ",<"],
  ["Minus", 189, "-_"],
  ["Period", 190, ".>"],
  ["Slash", 191, "/?"],
  ["Backquote", 192, "`~"],
  ["BracketLeft", 219, "[{"],
  ["Backslash", 220, "\\|"],
  ["BracketRight", 221, "]}"],
  ["Quote", 222, "'\""],
];
const ALIASES =
  `ctrl:control controlormeta:control cmd:meta command:meta super:meta win:meta option:alt esc:escape return:enter del:delete
  up:arrowup down:arrowdown left:arrowleft right:arrowright pgup:pageup pgdn:pagedown spacebar:space`;

const byCharacter = new Map<string, Key>();
const byName = new Map<string, Key>();
const shiftedOf = new Map<string, Key>();
const pairs = (table: string): string[][] => table.split(/\s+/).map((pair) => pair.split(":"));

function addPrintable(code: string, keyCode: number, [plain = "", shifted]: string): void {
  const key = { key: plain, code, keyCode, text: plain };
  byCharacter.set(plain, key);
  byName.set(code.toLowerCase(), key);
  if (!shifted) return;
  const upper = { ...key, key: shifted, text: shifted, shifted: true };
  byCharacter.set(shifted, upper);
  shiftedOf.set(code, upper);
}

for (const [name = "", keyCode] of pairs(NAMED)) {
  const text = name === "Enter" ? "\r" : undefined;
  byName.set(name.toLowerCase(), { key: name, code: name, keyCode: Number(keyCode), text });
}
for (let n = 1; n <= 24; n++) byName.set(`f${n}`, { key: `F${n}`, code: `F${n}`, keyCode: 111 + n });
for (const name of MODIFIERS) byName.set(name.toLowerCase(), modifierKey(name));
for (let keyCode = 65; keyCode <= 90; keyCode++) {
  const letter = String.fromCharCode(keyCode);
  addPrintable(`Key${letter}`, keyCode, letter.toLowerCase() + letter);
}
[...")!@#$%^&*("].forEach((symbol, digit) => addPrintable(`Digit${digit}`, 48 + digit, `${digit}${symbol}`));
for (const entry of PUNCTUATION) addPrintable(...entry);
addPrintable("Space", 32, " ");
for (const [alias = "", name = ""] of pairs(ALIASES)) byName.set(alias, byName.get(name) as Key);
byCharacter.set("\n", byName.get("enter") as Key);
byCharacter.set("\t", byName.get("tab") as Key);

export function modifierKey(name: Modifier): Key {
  return { key: name, code: `${name}Left`, keyCode: MODIFIER_CODES[name], location: 1 };
}

export function modifierMask(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((mask, name) => mask | 1 << MODIFIERS.indexOf(name), 0);
}

export function parseModifier(name: string): Modifier | undefined {
  const key = byName.get(name.trim().toLowerCase())?.key;
  return MODIFIERS.find((modifier) => modifier === key);
}

/** The key that types a character. One that the layout lacks gets a key with no code, as on a foreign keyboard. */
export function keyFor(character: string): Key {
  return byCharacter.get(character) ?? { key: character, code: "", keyCode: 0, text: character };
}

/** Reads `Enter`, `Control+a`, `Ctrl+S` or `Shift++`. Returns `undefined` for anything else. */
export function parseChord(text: string, held: readonly Modifier[] = []): Chord | undefined {
  const parts = text.split(/\+(?=.)(?<=[^+]\+)/s);
  const last = parts.pop() ?? "";
  const named = parts.map(parseModifier);
  const modifiers = MODIFIERS.filter((name) => named.includes(name) || held.includes(name));
  if (named.includes(undefined)) return undefined;
  // People write Ctrl+S and do not mean Shift.
  const isShortcut = modifiers.some((name) => name !== "Shift");
  const name = last.trim() || last;
  const character = isShortcut && /^[A-Z]$/.test(name) ? name.toLowerCase() : name;
  const key = [...name].length === 1 ? keyFor(character) : byName.get(name.toLowerCase());
  if (!key) return undefined;
  return { key: (modifiers.includes("Shift") && shiftedOf.get(key.code)) || key, modifiers };
}
