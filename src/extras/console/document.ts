import { createHash } from "node:crypto";
import { SCRIPT } from "./bundles.ts";
import { STYLE } from "./style.ts";

const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const ICON = encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" fill="#4f73ea"><circle cx="10" cy="10" r="3"/>` +
    `<circle cx="10" cy="10" r="8.5" fill="none" stroke="#4f73ea" stroke-width="3"/></svg>`,
);

export const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>axle</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${STYLE}</style>
<body>
<noscript>The console needs JavaScript.</noscript>
<script type="module">${SCRIPT}</script>
</html>
`;

export const CONTENT_POLICY = [
  "default-src 'none'",
  `script-src ${hashOf(SCRIPT)}`,
  `style-src ${hashOf(STYLE)}`,
  "img-src data:",
  "connect-src 'self'",
  "frame-ancestors 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");
