// A form's fields hide the properties that they are named like, such as `children` or `getAttribute`. The bundler
// passes every node whose property is read through `own`, so no other module needs to think of it.

const { getPrototypeOf } = Object;
const FORM = HTMLFormElement.prototype;
const views = new WeakMap<HTMLFormElement, HTMLFormElement>();

function viewOf(form: HTMLFormElement): HTMLFormElement {
  const view = new Proxy({} as HTMLFormElement, {
    get(_, key) {
      const value = Reflect.get(HTMLFormElement.prototype, key, form);
      return typeof value === "function" ? value.bind(form) : value;
    },
    set: (_, key, value) => Reflect.set(HTMLFormElement.prototype, key, value, form),
  });
  views.set(form, view);
  return view;
}

/** The node, or for a form a view of it that has no fields. */
export function own<T>(node: T): T {
  // This runs for every read of a node, and `instanceof` would climb all of its prototypes.
  if (!node || getPrototypeOf(node) !== FORM) return node;
  return (views.get(node as T & HTMLFormElement) ?? viewOf(node as T & HTMLFormElement)) as T;
}
