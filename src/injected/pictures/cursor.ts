// Draws the pointer for a video. It is a style and no element, so nothing that reads or watches the page meets it.

const sheet = new CSSStyleSheet();

export function draw(x: number, y: number): void {
  sheet.replaceSync(
    `:root::after, dialog:modal::after { all: initial; content: ""; position: fixed; z-index: 2147483647;
    left: ${x}px; top: ${y}px; width: 18px; height: 26px; pointer-events: none; background: #e61e3c;
    clip-path: polygon(0 0, 100% 68%, 42% 68%, 0 100%) }`,
  );
  if (!document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets.push(sheet);
}

export const erase = (): void =>
  void (document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => it !== sheet));
