/** Shows another of the console's pages, the way that Back and Forward do. */
export function go(path: string): void {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}
