import {
  cycleError,
  defineField,
  type Fields,
  isOpaque,
  isTypedArray,
  MAX_DEPTH,
} from "../../../../types/values/objects.ts";
import { RowBase } from "../../../../types/rows/row-base.ts";
import { CLASS } from "../../../runtime/java-class.ts";
import { entriesOf } from "../../util/map.ts";
import { packWith, unpackWith } from "../types/generic-type.ts";
import { CustomWindow, type JavaWindow } from "../windows/windows.ts";
import { StoredList, StoredMap } from "./heap-handles.ts";
import { type ClassLayouts, SavedClasses } from "./saved-classes.ts";

// An operator's state is the engine's data with Java's objects here and there. As in Flink, each of those is written by
// itself, so an object that two windows shared comes back as two.

/** The engine's data may hold records that are packed already. Those have none of these keys, and are left as they are. */
const OBJECT_KEY = "@object";
const LIST_KEY = "@list";
const MAP_KEY = "@map";
const WINDOW_KEY = "@window";

/** A copy of one level of the engine's data, with its parts converted. */
function withParts(value: object, convert: (part: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(convert);
  if (value instanceof Map) return new Map(Array.from(value, ([key, part]) => [convert(key), convert(part)]));
  if (value instanceof Set) return new Set(Array.from(value, convert));
  if (value instanceof RowBase || isTypedArray(value) || isOpaque(value)) return value;
  const copy = Object.create(Object.getPrototypeOf(value) as object | null) as Fields;
  for (const [name, part] of Object.entries(value)) {
    if (name in copy) defineField(copy, name, convert(part));
    else copy[name] = convert(part);
  }
  return copy;
}

export function packState(state: unknown): [ClassLayouts, unknown] {
  const classes = new SavedClasses();
  function pack(value: unknown, depth: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (depth > MAX_DEPTH) throw cycleError();
    const part = (each: unknown): unknown => pack(each, depth + 1);
    if (value instanceof StoredList) return { [LIST_KEY]: value.items.map(part) };
    if (value instanceof StoredMap) return { [MAP_KEY]: entriesOf(value).map(part) };
    if (value instanceof CustomWindow) return { [WINDOW_KEY]: part(value.java) };
    return CLASS in value ? { [OBJECT_KEY]: packWith(value, classes) } : withParts(value, part);
  }
  return [classes.layouts, pack(state, 0)];
}

export function unpackState(packed: unknown): unknown {
  const [layouts, state] = packed as [ClassLayouts, unknown];
  const classes = new SavedClasses(layouts);
  function unpack(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (OBJECT_KEY in value) return unpackWith(value[OBJECT_KEY], classes);
    if (LIST_KEY in value) return new StoredList(unpack(value[LIST_KEY]) as unknown[]);
    if (MAP_KEY in value) return StoredMap.restored(unpack(value[MAP_KEY]) as [unknown, never][]);
    if (WINDOW_KEY in value) return new CustomWindow(unpack(value[WINDOW_KEY]) as JavaWindow);
    return withParts(value, unpack);
  }
  return unpack(state);
}
