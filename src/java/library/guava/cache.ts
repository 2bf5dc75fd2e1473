import { caught } from "../../runtime/catching.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import type { LibraryEnum } from "../../runtime/enum.ts";
import type { Long } from "../../runtime/long.ts";
import { isInstance, JavaObject, toText } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { javaCollectionMessages } from "../../../messages/en/java-collections.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaException } from "../lang/exceptions.ts";
import { currentTimeMillis } from "../lang/system.ts";
import type { Duration } from "../time/duration.ts";
import { construct } from "../util/collection.ts";
import { HashMap } from "../util/hash-map.ts";

const CACHE = "com.google.common.cache";
const CONCURRENT = "com.google.common.util.concurrent";

class CacheBuilder extends JavaObject {
  /** The times are in milliseconds. */
  limits = { size: Infinity, afterWrite: Infinity, afterAccess: Infinity };
}

class Cache extends JavaObject {
  readonly entries = new HashMap<unknown, { value: unknown; written: number; accessed: number }>();

  constructor(
    private readonly limits: CacheBuilder["limits"],
    readonly loader?: { load(key: unknown): unknown },
  ) {
    super();
  }

  getIfPresent(key: unknown): unknown {
    const entry = this.entries.get(requireNonNull(key));
    const now = currentTimeMillis();
    if (entry && now - entry.written < this.limits.afterWrite && now - entry.accessed < this.limits.afterAccess) {
      entry.accessed = now;
      return entry.value;
    }
    this.entries.remove(key);
    return null;
  }

  put(key: unknown, value: unknown): void {
    const now = currentTimeMillis();
    this.entries.put(requireNonNull(key), { value: requireNonNull(value), written: now, accessed: now });
    if (this.entries.size() > this.limits.size)
      throw new CodedError(javaCollectionMessages.fullCache(this.limits.size));
  }

  get(key: unknown, load: () => unknown, checkedFailure = "java.util.concurrent.ExecutionException"): unknown {
    let value = this.getIfPresent(key);
    if (value !== null) return value;
    try {
      value = load();
    } catch (error) {
      const cause = caught(error);
      const name = isInstance(cause, "java.lang.RuntimeException") ? UNCHECKED : checkedFailure;
      throw exception(name, cause.toString(), cause);
    }
    if (value === null) throw exception(INVALID_LOAD, `CacheLoader returned null for key ${toText(key)}.`);
    this.put(key, value);
    return value;
  }
}

const UNCHECKED = `${CONCURRENT}.UncheckedExecutionException`;
const INVALID_LOAD = `${CACHE}.CacheLoader.InvalidCacheLoadException`;

javaException(UNCHECKED, "RuntimeException");
javaException(INVALID_LOAD, "RuntimeException");

const setting = (
  method: string,
  limit?: keyof CacheBuilder["limits"],
  read: (...args: never[]) => number = Number,
): Members<CacheBuilder> => ({
  [`CacheBuilder<K, V> ${method}`](...args: never[]): CacheBuilder {
    if (limit) this.limits[limit] = read(...args);
    return this;
  },
});

const millisOf = (amount: Long | Duration, unit?: LibraryEnum<bigint>): number =>
  typeof amount === "object" ? Number(amount.toMillis()) : (Number(amount) * Number(unit!.value)) / 1e6;

function build(this: CacheBuilder, loader?: Cache["loader"]): Cache {
  return new Cache({ ...this.limits }, loader);
}

javaClass(`final class ${CACHE}.CacheBuilder<K, V>`, CacheBuilder, {
  "static CacheBuilder<Object, Object> newBuilder()": () => new CacheBuilder(),
  ...setting("maximumSize(long)", "size"),
  ...setting("expireAfterWrite(long, TimeUnit)", "afterWrite", millisOf),
  ...setting("expireAfterWrite(Duration)", "afterWrite", millisOf),
  ...setting("expireAfterAccess(long, TimeUnit)", "afterAccess", millisOf),
  ...setting("expireAfterAccess(Duration)", "afterAccess", millisOf),
  ...setting("initialCapacity(int)"),
  ...setting("concurrencyLevel(int)"),
  ...setting("recordStats()"),
  "<K1 extends K, V1 extends V> Cache<K1, V1> build()": build,
  "<K1 extends K, V1 extends V> LoadingCache<K1, V1> build(CacheLoader<? super K1, V1>)": build,
});

javaClass(`abstract class ${CACHE}.CacheLoader<K, V>`, {
  "protected CacheLoader()": construct,
  "abstract V load(K) throws Exception": "load",
});

javaClass<Cache>(`interface ${CACHE}.Cache<K, V>`, {
  "V getIfPresent(Object)": "getIfPresent",
  "void put(K, V)": "put",
  "V get(K, Callable<? extends V>) throws ExecutionException"(key: unknown, task: { call(): unknown }): unknown {
    return this.get(key, () => task.call());
  },
  "void invalidate(Object)"(key: unknown): void {
    this.entries.remove(key);
  },
  "void invalidateAll()"(): void {
    this.entries.clear();
  },
  "long size()"(): number {
    return this.entries.size();
  },
});

javaClass(`interface ${CACHE}.LoadingCache<K, V> extends Cache<K, V>`, Cache, {
  "V get(K) throws ExecutionException"(key: unknown): unknown {
    return this.get(key, () => this.loader!.load(key));
  },
  "V getUnchecked(K)"(key: unknown): unknown {
    return this.get(key, () => this.loader!.load(key), UNCHECKED);
  },
});
