import { Either } from "../values/either.ts";
import { RowBase } from "../rows/row-base.ts";
import { classNameOf, isOpaque, isTypedArray } from "../values/objects.ts";

const MAX_SHOWN_DEPTH = 12;
const PLAIN_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

/** A value as one would write it in code, cut off with an ellipsis after `maxLength` characters. */
export function showValue(value: unknown, maxLength = Infinity): string {
  let text = "";
  const ancestors: object[] = [];

  function list<T>(open: string, items: Iterable<T>, close: string, showItem: (item: T) => void): void {
    text += open;
    let separator = "";
    for (const item of items) {
      if (text.length > maxLength) break;
      text += separator;
      showItem(item);
      separator = ", ";
    }
    text += close;
  }

  function showPart(part: unknown): string {
    const outer = text;
    text = "";
    show(part);
    const shown = text;
    text = outer;
    return shown;
  }

  function showObject(object: object): void {
    if (object instanceof Date) text += Number.isNaN(object.getTime()) ? "Invalid Date" : object.toISOString();
    else if (Array.isArray(object) || isTypedArray(object)) list<unknown>("[", object, "]", show);
    else if (object instanceof RowBase) text += object.formatWith((field) => showPart(field));
    else if (object instanceof Either) text += `${object.isLeft() ? "Left" : "Right"}(${showPart(object.content)})`;
    else if (object instanceof Set) list("Set {", object, "}", show);
    else if (object instanceof Map) {
      list("Map {", object, "}", ([key, item]) => {
        show(key);
        text += " => ";
        show(item);
      });
    } else if (isOpaque(object)) text += String(object);
    else {
      const className = classNameOf(Object.getPrototypeOf(object));
      const fields = Object.entries(object);
      const padding = fields.length > 0 ? " " : "";
      if (className && className !== "Object") text += `${className} `;
      list(`{${padding}`, fields, `${padding}}`, ([name, field]) => {
        text += `${PLAIN_NAME.test(name) ? name : JSON.stringify(name)}: `;
        show(field);
      });
    }
  }

  function show(item: unknown): void {
    if (typeof item === "string") text += JSON.stringify(item.length > maxLength ? item.slice(0, maxLength) : item);
    else if (typeof item === "bigint") text += `${item}n`;
    else if (typeof item === "function") text += `[function ${item.name}]`;
    else if (typeof item !== "object" || item === null) text += Object.is(item, -0) ? "-0" : String(item);
    else if (ancestors.includes(item)) text += "[circular]";
    else if (ancestors.length >= MAX_SHOWN_DEPTH) text += "…";
    else {
      ancestors.push(item);
      showObject(item);
      ancestors.pop();
    }
  }

  show(value);
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** Like `showValue`, but a string gets no quotes, as in a log line or a table cell. */
export function showText(value: unknown, maxLength = Infinity): string {
  if (typeof value !== "string") return showValue(value, maxLength);
  return value.length > maxLength ? `${value.slice(0, maxLength)}…` : value;
}

/** Formats a value for an error message. */
export function quote(value: unknown): string {
  return showValue(value, 200);
}
