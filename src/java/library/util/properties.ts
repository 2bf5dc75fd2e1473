import { javaClass } from "../../runtime/declare.ts";
import { cast, hashCode } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { BucketMap } from "./buckets.ts";
import { construct } from "./collection.ts";
import { ConcurrentHashMap, ENUMERATING } from "./concurrent-hash-map.ts";
import { constructWith, HashMap } from "./hash-map.ts";
import { illegalArgument, iterate, iteratorOf, type JavaIterator } from "./iteration.ts";
import { entriesOf, type JavaMap, putEach } from "./map.ts";
import { NONE } from "./slot-map.ts";

export class Hashtable<K = unknown, V = unknown> extends BucketMap<K, V> {
  constructor(
    capacity = 11,
    private readonly loadFactor = 0.75,
  ) {
    super();
    if (capacity < 0) throw illegalArgument(`Illegal Capacity: ${capacity}`);
    this.takeChains(capacity || 1);
  }

  override put(key: K, value: V): V | null {
    requireNonNull(value);
    const hash = this.hashOf(key);
    const found = this.find(hash, key);
    if (found !== NONE) return this.replaceAt(found, value);
    if (this.size() >= Math.trunc(Math.fround(this.table.length * this.loadFactor)))
      for (const slot of this.takeChains(2 * this.table.length + 1).flat()) this.chainIn(slot, NONE);
    this.link(hash, key, value, NONE);
    return null;
  }

  protected override hashOf(key: unknown): number {
    return hashCode(requireNonNull(key)) & 0x7fffffff;
  }

  /** Java goes through this table from its end, so the buckets are kept the other way round. */
  protected override bucketOf(hash: number): number {
    return this.table.length - 1 - (hash % this.table.length);
  }

  protected unlink(slot: number): void {
    this.chainOut(slot);
  }
}

/**
 * Java's `Properties` extends `Hashtable`, but keeps its entries in a `ConcurrentHashMap`, and so has that map's order.
 */
export class Properties extends ConcurrentHashMap {
  constructor(
    readonly defaults: Properties | null = null,
    capacity = 8,
  ) {
    super(capacity);
  }

  getProperty(name: string): string | null {
    const value = this.get(name);
    return typeof value === "string" ? value : (this.defaults?.getProperty(name) ?? null);
  }

  /** All entries, including those of the defaults. */
  allEntries(): [unknown, unknown][] {
    return [...(this.defaults?.allEntries() ?? []), ...entriesOf(this)];
  }

  /** Reads the text of a `.properties` file. */
  load(text: string): this {
    return putEach(this, parseProperties(text));
  }
}

const ESCAPES: Record<string, string> = { t: "\t", n: "\n", r: "\r", f: "\f" };

function unescape(text: string): string {
  return text.replace(/\\(u.{0,4}|.?)/gs, (_, escaped: string) => {
    if (escaped[0] !== "u") return ESCAPES[escaped] ?? escaped;
    if (!/^u[\da-fA-F]{4}$/.test(escaped)) throw illegalArgument("Malformed \\uxxxx encoding.");
    return String.fromCharCode(parseInt(escaped.slice(1), 16));
  });
}

function* parseProperties(text: string): Generator<[string, string]> {
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/^[ \t\f]+/, ""));
  for (let place = 0; place < lines.length; place++) {
    let line = lines[place]!;
    if (line === "" || line[0] === "#" || line[0] === "!") continue;
    while (line.replaceAll("\\\\", "").endsWith("\\")) line = line.slice(0, -1) + (lines[++place] ?? "");
    const [, key, value] = /^((?:\\.|[^\\=: \t\f])*)[ \t\f]*[=:]?[ \t\f]*(.*)$/s.exec(line)!;
    yield [unescape(key!), unescape(value!)];
  }
}

javaClass("class java.util.Hashtable<K, V> implements Map<K, V>, Cloneable, Serializable", Hashtable, {
  ...ENUMERATING,
  "Hashtable()": construct,
  "Hashtable(int capacity)": constructWith,
  "Hashtable(int capacity, float loadFactor)": constructWith,
  "Hashtable(Map<? extends K, ? extends V>)"(other: JavaMap) {
    return putEach(new this(Math.max(2 * other.size(), 11)), entriesOf(other));
  },
});

javaClass("class java.util.Properties extends Hashtable<Object, Object>", Properties, {
  "Properties()": construct,
  "Properties(Properties defaults)": constructWith,
  "Properties(int capacity)"(capacity: number) {
    return new this(null, capacity);
  },
  "String getProperty(String)": "getProperty",
  "String getProperty(String, String)"(name: string, fallback: string | null): string | null {
    return this.getProperty(name) ?? fallback;
  },
  "Object setProperty(String, String)"(name: string, value: string): unknown {
    return this.put(name, value);
  },
  "Set<String> stringPropertyNames()"(): object {
    const texts = this.allEntries().filter((pair) => pair.every((part) => typeof part === "string"));
    return putEach(new HashMap(), texts).keySet();
  },
  "Enumeration<?> propertyNames()"(): JavaIterator {
    const names = this.allEntries().map(([key, value]) => [cast(key, "java.lang.String"), value] as const);
    return iteratorOf(iterate(putEach(new Hashtable(), names).keySet()));
  },
  "Object clone()"(): Properties {
    const copy = new Properties(this.defaults, 11);
    copy.putAll(this);
    return copy;
  },
});
