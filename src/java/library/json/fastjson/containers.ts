import { JavaNumber } from "../../../runtime/boxes.ts";
import { toText } from "../../../runtime/object.ts";
import { ArrayList } from "../../util/array-list.ts";
import type { Collection } from "../../util/collection.ts";
import type { BiConsumer } from "../../util/functions.ts";
import { HashMap, LinkedHashMap } from "../../util/hash-map.ts";
import { type Entry, JavaMap } from "../../util/map.ts";

/** Fastjson 1.2.83 or 2.0. */
export type Version = 1 | 2;

export const PACKAGES = { 1: "com.alibaba.fastjson", 2: "com.alibaba.fastjson2" };

/** Fastjson 1's `JSONObject` wraps any map. Fastjson 2's is a `LinkedHashMap`. */
export class JsonObject extends JavaMap {
  constructor(public inner: JavaMap = new HashMap()) {
    super();
  }

  override size(): number {
    return this.inner.size();
  }

  /** A key that is a number is looked for as text too. */
  override get(key: unknown): unknown {
    const value = this.inner.get(key);
    return value ?? (key instanceof JavaNumber ? this.inner.get(toText(key)) : null);
  }

  override containsKey(key: unknown): boolean {
    return this.inner.containsKey(key);
  }

  override put(key: unknown, value: unknown): unknown {
    return this.inner.put(key, value);
  }

  override putAll(other: JavaMap): void {
    this.inner.putAll(other);
  }

  override remove(key: unknown): unknown {
    return this.inner.remove(key);
  }

  override forEach(action: BiConsumer): void {
    this.inner.forEach(action);
  }

  entrySet(): Collection<Entry> {
    return this.inner.entrySet();
  }
}

class JsonObject2 extends JsonObject {
  constructor(inner: JavaMap = new LinkedHashMap()) {
    super(inner);
  }
}

export const OBJECTS: Record<Version, typeof JsonObject> = { 1: class extends JsonObject {}, 2: JsonObject2 };
export const ARRAYS: Record<Version, typeof ArrayList<unknown>> = {
  1: class extends ArrayList {},
  2: class extends ArrayList {},
};
