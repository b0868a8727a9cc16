import { LaunchError } from "./errors.ts";

/** Before it, clicks reach the wrong element, downloads fail, or frames of other sites never load. */
const OLDEST_VERSION = 143;

/** `product` is as in `HeadlessChrome/156.0.1.2`. */
export function checkVersion(product: string): void {
  if (!(Number(/\/(\d+)\./.exec(product)?.[1]) < OLDEST_VERSION)) return;
  const message = `Cannot use ${product}: axle needs version ${OLDEST_VERSION} or later`;
  throw Object.assign(new LaunchError(false, message, "Update the browser, or get one with `axle install`"), {
    unfit: true,
  });
}
