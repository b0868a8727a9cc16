import { readFile } from "node:fs/promises";
import { open } from "./page.ts";
import { contentType, type Handler, type Routes } from "./server.ts";

const fromPackages: Handler = async ({ url = "/" }, response) => {
  const { pathname } = new URL(url, "http://127.0.0.1");
  const body = await readFile(new URL(`../../node_modules${pathname}`, import.meta.url)).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { "content-type": contentType(pathname) }).end(body);
};

export const load = (...paths: string[]): string =>
  paths.map((path) =>
    path.endsWith(".css") ? `<link rel=stylesheet href="/${path}">` : `<script src="/${path}"></script>`
  )
    .join("");

/** Opens a page that can load files of the installed packages. */
export const openWith = (html: string, routes: Routes = {}) => open({ "/": html, "*": fromPackages, ...routes });
