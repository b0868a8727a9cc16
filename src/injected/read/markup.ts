import * as dom from "../dom/dom.ts";
import { isSecret } from "../dom/secrecy.ts";

// Serializes the live DOM. The browser's own serializer would print the `value` attribute of a password field.

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const RAW = /^(script|style|noscript|xmp|iframe|noembed|noframes)$/;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const escape = (text: string, special: RegExp): string => text.replace(special, (found) => ENTITIES[found] ?? found);

function startTag(element: Element): string {
  const secret = isSecret(element);
  const attributes = [...element.attributes]
    .filter(({ name, value }) => !secret || !(name === "value" || isValueOf(element, name, value)))
    .map(({ name, value }) => ` ${name}="${escape(value, /[&<>"]/g)}"`);
  return `<${element.localName}${attributes.join("")}>`;
}

const isValueOf = (field: Element, name: string, value: string): boolean =>
  name.startsWith("data-") && value !== "" && value === (field as HTMLInputElement).value;

/** The HTML of `scope` or the whole document, with shadow roots as templates, up to `allowance` characters. */
export function html(
  scope: Element | undefined,
  allowance: number,
): { html: string; title: string; complete: boolean } {
  let html = "";
  const stack: (Node | string)[] = [scope ?? document];
  const enter = (parent: Node, end: string): void => {
    stack.push(end);
    for (let child = parent.lastChild; child; child = child.previousSibling) stack.push(child);
  };
  for (let node; html.length <= allowance && (node = stack.pop()) !== undefined;) {
    if (typeof node === "string") {
      html += node;
    } else if (dom.isElement(node)) {
      html += startTag(node);
      if (VOID.test(node.localName)) continue;
      enter(node.localName === "template" && (node as HTMLTemplateElement).content || node, `</${node.localName}>`);
      const shadow = dom.shadowOf(node);
      if (shadow) stack.push(shadow);
    } else if (node.nodeType === Node.DOCUMENT_FRAGMENT_NODE) {
      html += `<template shadowrootmode="${(node as ShadowRoot).host.shadowRoot ? "open" : "closed"}">`;
      enter(node, "</template>");
    } else if (node.nodeType === Node.TEXT_NODE) {
      const { data } = node as Text;
      html += RAW.test(node.parentElement?.localName ?? "") ? data : escape(data, /[&<>]/g);
    } else if (node.nodeType === Node.COMMENT_NODE) {
      html += `<!--${node.nodeValue}-->`;
    } else if (node.nodeType === Node.DOCUMENT_TYPE_NODE) {
      html += `<!DOCTYPE ${node.nodeName}>`;
    } else {
      enter(node, "");
    }
  }
  return { html: html.slice(0, allowance), title: document.title, complete: html.length <= allowance };
}
