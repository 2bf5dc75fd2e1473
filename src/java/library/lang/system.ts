import { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import { perEvaluation } from "../../runtime/evaluation.ts";
import { multiplyLongs } from "../../runtime/long.ts";
import { classOf, identityHash, implement } from "../../runtime/object.ts";
import { exit } from "../../runtime/output.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { PrintStream } from "./print-stream.ts";
import { hashMapOf } from "../util/hash-map.ts";
import { putEach } from "../util/map.ts";
import { Properties } from "../util/properties.ts";

/** A run knows nothing of the machine that it is on, so these are the same everywhere. */
const PROPERTIES = {
  "file.encoding": "UTF-8",
  "file.separator": "/",
  "java.io.tmpdir": "/tmp",
  "java.specification.version": "17",
  "java.version": "17",
  "line.separator": "\n",
  "os.name": "Linux",
  "path.separator": ":",
  "user.country": "US",
  "user.dir": ".",
  "user.home": ".",
  "user.language": "en",
  "user.name": "flink",
};

export const systemProperties = perEvaluation(() => putEach(new Properties(), Object.entries(PROPERTIES)));

export function systemProperty(key: string | null): string | null {
  if (requireNonNull(key, "key can't be null") === "")
    throw exception("IllegalArgumentException", "key can't be empty");
  return systemProperties().getProperty(key!);
}

export function currentTimeMillis(): number {
  // eslint-disable-next-line no-restricted-properties -- While a job runs, this is the run's own clock.
  return Date.now();
}

function arrayFor(value: unknown, role: string): JavaArray {
  if (value instanceof JavaArray) return value;
  throw exception("ArrayStoreException", `arraycopy: ${role} type ${classOf(value).name} is not an array`);
}

function arraycopy(from: unknown, fromStart: number, to: unknown, toStart: number, count: number): void {
  const [source, target] = [arrayFor(from, "source"), arrayFor(to, "destination")];
  const typeOf = (array: JavaArray): string => (array.isPrimitive ? array.elementType : "object array");
  if (typeOf(source) !== typeOf(target)) {
    const message = `arraycopy: type mismatch: can not copy ${typeOf(source)}[] into ${typeOf(target)}[]`;
    throw exception("ArrayStoreException", message);
  }
  const fail = (problem: string): never => {
    throw exception("ArrayIndexOutOfBoundsException", `arraycopy: ${problem}`);
  };
  const outside = (index: string, array: JavaArray): never =>
    fail(`${index} out of bounds for ${typeOf(array)}[${array.items.length}]`);
  if (fromStart < 0) outside(`source index ${fromStart}`, source);
  if (toStart < 0) outside(`destination index ${toStart}`, target);
  if (count < 0) fail(`length ${count} is negative`);
  if (fromStart + count > source.items.length) outside(`last source index ${fromStart + count}`, source);
  if (toStart + count > target.items.length) outside(`last destination index ${toStart + count}`, target);
  if (source === target) target.items.copyWithin(toStart, fromStart, fromStart + count);
  else for (let place = 0; place < count; place++) target.items[toStart + place] = source.items[fromStart + place];
}

javaClass("final class java.lang.System", {
  "static final PrintStream out": () => new PrintStream(false),
  "static final PrintStream err": () => new PrintStream(true),
  "static long currentTimeMillis()": currentTimeMillis,
  "static long nanoTime()": () => multiplyLongs(currentTimeMillis(), 1_000_000),
  "static String lineSeparator()": () => "\n",
  "static void arraycopy(Object, int, Object, int, int)": arraycopy,
  "static int identityHashCode(Object)": (value: unknown) =>
    value === null ? 0 : identityHash(Object(value) as object),
  "static Properties getProperties()": () => systemProperties(),
  "static String getProperty(String)": systemProperty,
  "static String getProperty(String, String)": (key: string | null, otherwise: string | null) =>
    systemProperty(key) ?? otherwise,
  "static String setProperty(String, String)": (key: string, value: string | null) => {
    const old = systemProperty(key);
    systemProperties().put(key, requireNonNull(value));
    return old;
  },
  "static String clearProperty(String)": (key: string) => {
    const old = systemProperty(key);
    systemProperties().remove(key);
    return old;
  },
  "static String getenv(String)": (name: string | null) => {
    requireNonNull(name);
    return null;
  },
  "static Map<String, String> getenv()": () => hashMapOf([]),
  "static void exit(int)": exit,
  "static void gc()"(): void {},
});

const runtime = perEvaluation(() => implement("java.lang.Runtime", {}));

javaClass("class java.lang.Runtime", {
  "static Runtime getRuntime()": () => runtime(),
  // A job without a setting has one subtask here, as it would with one processor.
  "int availableProcessors()": () => 1,
  "void exit(int)": exit,
  "void gc()"(): void {},
});
