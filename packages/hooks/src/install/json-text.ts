// Edits to JSON text that leave every other byte alone, and that take each other back exactly.
// jsonc-parser finds the places. Its own `modify` lays out the neighbouring lines afresh, so it cannot be undone.
import { findNodeAtLocation, type JSONPath, type Node, parseTree } from "jsonc-parser";

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  const root = parseTree(text);
  return root && findNodeAtLocation(root, path);
}

export function textOf(text: string, { offset, length }: Node): string {
  return text.slice(offset, offset + length);
}

export function replaced(text: string, { offset, length }: Node, replacement: string): string {
  return text.slice(0, offset) + replacement + text.slice(offset + length);
}

/** Adds a value at the end of an array, or with a key, of an object. It is laid out as the rest of the text is. */
export function appended(text: string, container: Node, value: unknown, key?: string): string {
  const last = container.children?.at(-1);
  const isOneLine = last
    ? !textOf(text, container).includes("\n")
    : container.parent && !text.trim().includes("\n");
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const margin = isOneLine ? "" : newline + (last ? indentAt(text, last.offset) : outer + step);
  const json = JSON.stringify(value, undefined, isOneLine ? undefined : step).replaceAll("\n", margin);
  const item = margin + (key === undefined ? json : `${JSON.stringify(key)}: ${json}`);
  if (last) return `${text.slice(0, endOf(last))},${item}${text.slice(endOf(last))}`;
  const closing = isOneLine ? "" : newline + outer;
  return replaced(
    text,
    container,
    container.type === "array" ? `[${item}${closing}]` : `{${item}${closing}}`,
  );
}

/** Takes a value out of its array or object, with its key and one comma. */
export function without(text: string, value: Node): string {
  const item = value.parent?.type === "property" ? value.parent : value;
  const { parent: container } = item;
  if (!container?.children) return text;
  const index = container.children.indexOf(item);
  const [previous, next] = [container.children[index - 1], container.children[index + 1]];
  if (previous) return text.slice(0, endOf(previous)) + text.slice(endOf(item));
  if (next) return text.slice(0, item.offset) + text.slice(next.offset);
  return replaced(text, container, container.type === "array" ? "[]" : "{}");
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}
