export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0f1218); --card: light-dark(#fff, #181c25); --well: light-dark(#f3f4f7, #11151c);
  --line: light-dark(#e0e3e9, #2a303d); --edge: light-dark(#8d95a5, #626c80);
  --text: light-dark(#171b24, #e7eaf0); --muted: light-dark(#5a6375, #9ca5b6);
  --accent: light-dark(#2f55d4, #8ea8ff); --on-accent: light-dark(#fff, #0f1218);
  --good: light-dark(#12703f, #62d394); --warn: light-dark(#8a5600, #f0bb5c); --bad: light-dark(#b92626, #ff9191);
  --mono: 12.5px/1.6 ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
* { box-sizing: border-box; min-width: 0 }
[hidden], .slot:empty, .errors:empty, .tabs:empty, .actions:empty { display: none !important }
body { margin: 0; background: var(--page); color: var(--text); font: 14px/1.5 system-ui, sans-serif }
h1, h2, p, pre, ul { margin: 0; overflow-wrap: anywhere }
h1 { font-size: 22px; letter-spacing: -.02em }
h2 { font-size: 14px }
a { color: var(--accent); text-decoration: none }
a:hover { text-decoration: underline }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
h1:focus-visible { outline: none }
small, time, .muted, .heading p, th, legend { color: var(--muted) }
small { font-size: 12px }
time { white-space: nowrap }
code, pre, .mono, .tree, .address { font: var(--mono) }

header { display: flex; align-items: center; gap: 28px; min-height: 53px; padding: 0 max(24px, 50% - 696px);
  background: var(--card); border-bottom: 1px solid var(--line) }
.brand { display: flex; flex: none; align-items: center; gap: 9px; font-size: 18px; font-weight: 700 }
.brand::before { content: ""; width: 20px; height: 20px; border: 3px solid var(--accent); border-radius: 50%;
  background: radial-gradient(var(--accent) 3px, transparent 3.5px); box-sizing: border-box }
nav { display: flex; flex: 1; overflow-x: auto }
nav a { flex: none; padding: 15px 14px 14px; border-bottom: 2px solid transparent; color: var(--muted);
  font-weight: 500; outline-offset: -4px !important }
nav a:hover { color: var(--text); text-decoration: none }
nav a[aria-current] { color: var(--text); border-color: var(--accent) }
main { max-width: 1440px; margin: auto; padding: 24px }
main, .stack, .slot, .card, form, .notice, .decided { display: flex; flex-direction: column; gap: 16px }
.heading, .bar, .card.bar { display: flex; flex-direction: row; align-items: center; justify-content: space-between;
  gap: 16px }
.actions, .facts { display: flex; flex-wrap: wrap; align-items: center; gap: 8px }
.heading .actions { flex: none }
.facts { gap: 18px; min-height: 35px; color: var(--muted) }
.card { gap: 12px; padding: 16px; background: var(--card); border: 1px solid var(--line); border-radius: 10px }
.card.bar { padding-block: 10px }
.gate { width: min(420px, 100%); margin: 12vh auto; padding: 28px }
.split, .live, .run { display: grid; grid-template-columns: 3fr 2fr; align-items: start; gap: 16px }
.live { grid-template-columns: 7fr 3fr }
.run { grid-template-columns: 1fr 1fr }
.run .live, .run:has(> :is(.slot:empty, [hidden])) { grid-template-columns: 1fr }

input, textarea, select, button { font: inherit; color: inherit; padding: 6px 10px; min-height: 35px;
  background: var(--card); border: 1px solid var(--edge); border-radius: 7px }
textarea { resize: vertical }
.field textarea { field-sizing: content; min-height: 77px; max-height: 50vh }
::placeholder { color: var(--muted); opacity: .85 }
button { flex: none; padding-inline: 14px; font-weight: 500; cursor: pointer }
button:hover { background: var(--well) }
button.primary { color: var(--on-accent); background: var(--accent); border-color: var(--accent) }
button.primary:hover { filter: brightness(1.1) }
button.danger { color: var(--bad); border-color: currentColor }
button.quiet { color: var(--muted); border-color: transparent }
button.small { min-height: 0; padding: 2px 10px }
button[aria-disabled] { opacity: .55; cursor: progress }
form.inline { flex-flow: row wrap; align-items: end }
form.inline > .field { flex: 1 1 160px }
form.inline > .field:first-child { flex-grow: 5 }
form.inline > .errors { flex-basis: 100% }
.field { display: flex; flex-direction: column; gap: 4px }
.heading .field { flex-direction: row; align-items: center; gap: 10px }
label { font-size: 13px; font-weight: 500 }
.row { display: grid; grid-template-columns: repeat(auto-fit, minmax(170px, 1fr)); gap: 12px }
.row.narrow { grid-template-columns: repeat(auto-fit, minmax(100px, 1fr)) }
fieldset { margin: 4px 0 0; padding: 8px 0 0; border: 0; border-top: 1px solid var(--line) }
legend { padding: 0 10px 0 0 }
legend, th { font-size: 11px; font-weight: 600; letter-spacing: .05em; text-transform: uppercase }
summary { cursor: pointer; color: var(--muted) }
progress { width: 140px; height: 6px; appearance: none; border: 0; border-radius: 3px; overflow: hidden }
progress, ::-webkit-progress-bar { background: var(--line) }
::-webkit-progress-value { background: var(--accent) }
::-moz-progress-bar { background: var(--accent) }

.scroll { overflow-x: auto }
.scroll.tall { max-height: 62vh }
table { width: 100%; border-collapse: collapse }
th, td { padding: 9px 12px 9px 4px; text-align: left }
td { border-top: 1px solid var(--line) }
td { overflow-wrap: break-word }
td:first-child, td code { overflow-wrap: anywhere }
.page { max-width: 420px }
.page > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.gone { display: block; padding: 3px 0; color: var(--muted) }
.empty { padding: 44px 16px; color: var(--muted); text-align: center; border: 1px dashed var(--line);
  border-radius: 8px }
[data-kind] { --tone: var(--muted); color: var(--tone) }
[data-kind=running], [data-kind=tool_call], [data-kind=step], [data-kind="page.navigated"] { --tone: var(--accent) }
[data-kind=succeeded] { --tone: var(--good) }
[data-kind=waiting], [data-kind=partial_success], [data-kind=repair_attempted] { --tone: var(--warn) }
[data-kind=failed], [data-kind=error], [data-kind="page.crashed"], [data-kind="request.blocked"] { --tone: var(--bad) }
.badge { padding: 3px 10px; border-radius: 99px; font-size: 12px; font-weight: 600; white-space: nowrap;
  background: color-mix(in srgb, var(--tone) 12%, transparent) }
.problem, .notice, .decided { --tone: var(--warn); gap: 10px; padding: 14px 16px; border-radius: 10px; overflow-wrap: anywhere;
  background: color-mix(in srgb, var(--tone) 8%, var(--card));
  border: 1px solid color-mix(in srgb, var(--tone) 45%, transparent) }
.decided { --tone: var(--muted) }
:is(.notice, .decided) > h2 { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.notice form { max-width: 420px; gap: 10px }
.problem { --tone: var(--bad); display: grid; gap: 2px }
.problem strong { color: var(--bad) }
.problem code { color: var(--muted) }
.answer { font-size: 15px; white-space: pre-wrap }
.links { padding: 0; list-style: none; font: var(--mono) }
pre, .tree { max-height: 62vh; padding: 10px; overflow: auto; background: var(--well); border-radius: 8px;
  white-space: pre-wrap }
.log { max-height: 60vh; overflow: auto; font-size: 13px }
.run .live .log { max-height: 160px }
.log:empty::before { content: "Nothing has happened yet."; color: var(--muted) }
.log > div { display: grid; grid-template-columns: 62px 1fr; gap: 0 10px; padding: 6px 0;
  border-top: 1px solid var(--line) }
.log > div > span { grid-column: 2; max-height: 9em; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere }
.log b { font-weight: 600; overflow-wrap: anywhere }
.run .log > div { grid-template-columns: 62px 124px 1fr }
.run .log > div > span { grid-column: 3 }

.tabs { display: flex; flex-wrap: wrap; gap: 6px }
.tabs button { max-width: 220px; min-height: 0; padding: 3px 12px; overflow: hidden; text-overflow: ellipsis;
  white-space: nowrap; color: var(--muted); border-color: var(--line) }
.tabs [aria-pressed=true] { color: var(--accent); border-color: var(--accent) }
.address { flex: 1; min-height: 35px; padding: 7px 12px; overflow: hidden; text-overflow: ellipsis;
  white-space: nowrap; background: var(--well); border-radius: 7px }
.screen { position: relative; overflow: hidden; border: 1px solid var(--line); border-radius: 8px }
.screen img { display: block; width: 100%; user-select: none }
.screen .empty { border: 0 }
.screen textarea { position: absolute; top: 0; width: 1px; height: 1px; opacity: 0; pointer-events: none }
.screen.mine { outline: 2px dashed var(--warn) }
.screen.mine:focus-within { outline: 3px solid var(--accent) }
.choices { position: absolute; inset: 0; display: flex; justify-content: center; align-items: center; background: #0006 }
.choices > div { display: grid; min-width: 40%; max-height: 90%; padding: 6px; overflow: auto; background: var(--card);
  border-radius: 8px }
.choices button { border: 0; text-align: left }
.choices [aria-pressed=true] { color: var(--accent) }
.box { position: absolute; border-radius: 2px }
.box.lit { outline: 2px solid #2f55d4; background: #2f55d433 }
.tree { position: relative }
.tree button { display: inline; min-height: 0; padding: 0; border: 0;
  border-radius: 4px; background: none; font: inherit; text-align: left; white-space: pre-wrap; overflow-wrap: anywhere;
  outline-offset: -2px }
.tree > div { padding: 0 6px; overflow-wrap: anywhere; color: var(--muted) }
.tree button.lit { background: color-mix(in srgb, var(--accent) 20%, transparent) }

@media (max-width: 860px) {
  .split, .live, .run { grid-template-columns: 1fr }
  header { flex-wrap: wrap; justify-content: space-between; gap: 0 10px; padding: 6px 12px 0 }
  nav { order: 1; flex-basis: 100%; flex-wrap: wrap; justify-content: space-between }
  nav a { padding: 10px 4px }
  .heading { flex-wrap: wrap }
  main { padding: 16px 12px }
  thead { display: none }
  table, tbody, tr { display: block }
  tr { padding: 10px 0; border-top: 1px solid var(--line) }
  td { display: grid; grid-template-columns: 92px 1fr; align-items: baseline; justify-items: start; gap: 10px;
    padding: 2px 0; border: 0; overflow-wrap: anywhere }
  td::before { content: attr(data-label); color: var(--muted); font-size: 12px }
  td:empty { display: none }
  .page { max-width: 100% }
  .card.bar { flex-wrap: wrap }
  .run .log > div { grid-template-columns: 62px 1fr }
  .run .log > div > span { grid-column: 2 }
}

.live .screen { display: grid; overflow: clip }
.live .screen > :is(img, .empty, .over) { grid-area: 1 / 1 }
.screen.mine img { touch-action: pinch-zoom }
.screen[data-stale] img { opacity: .6 }
.over { z-index: 1; pointer-events: none }
.over > div { position: sticky; top: 0; display: grid; justify-items: center; gap: 8px; padding: 8px }
.over :is(.notice, .problem) { max-width: 520px; padding: 8px 14px; box-shadow: 0 2px 12px #0003;
  pointer-events: auto }
.over .notice[role=alert] { width: 100% }
.over .problem { cursor: pointer }
.choices fieldset { display: grid; margin: 4px 0; padding: 2px 0 0 12px }
.verdict { min-height: 35px }
.verdict span { max-height: 112px; overflow: auto }
`;
