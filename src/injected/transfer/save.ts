// Saves what only this document can fetch, such as its own `blob:` URL.

/** The link never joins the document, so the page's listeners do not hear the click. */
export function link(url: string): void {
  const link = document.createElementNS("http://www.w3.org/1999/xhtml", "a") as HTMLAnchorElement;
  Object.assign(link, { href: url, download: "" }).click();
}
