import type { LibraryClass } from "./declare.ts";
import { FUNCTIONS } from "./functions.ts";
import { JAVASCRIPT } from "./javascript.ts";
import { RECOVERY } from "./recovery.ts";
import { STATE } from "./state.ts";
import { STREAMS } from "./streams.ts";
import { TIME } from "./time.ts";
import { VALUES } from "./values.ts";
import { WINDOWING } from "./windowing.ts";

/** Every class of Flink and JavaScript that has a translation, by the name that scripts use. */
export const LIBRARY: ReadonlyMap<string, LibraryClass> = new Map(
  [STREAMS, FUNCTIONS, STATE, RECOVERY, TIME, WINDOWING, VALUES, JAVASCRIPT].flat().map((each) => [each.name, each]),
);

/** Classes that only the generated Java uses. */
const OTHERS = [
  "java.io.Serializable",
  "java.text.Collator",
  ...["Instant", "ZoneOffset"].map((name) => `java.time.${name}`),
  ...["ArrayList", "Collection", "LinkedHashMap", "LinkedHashSet", "Locale", "Objects"].map(
    (name) => `java.util.${name}`,
  ),
  "java.util.regex.Pattern",
  "java.util.stream.Collectors",
  "org.apache.flink.api.common.serialization.SerializerConfigImpl",
  "org.apache.flink.api.common.typeinfo.TypeHint",
  "org.apache.flink.api.common.typeutils.TypeSerializer",
  ...Array.from({ length: 25 }, (_, index) => `org.apache.flink.api.java.tuple.Tuple${index + 1}`),
  "org.apache.flink.core.fs.Path",
  ...["JsonCreator", "JsonProperty", "JsonValue"].map(
    (name) => `org.apache.flink.shaded.jackson2.com.fasterxml.jackson.annotation.${name}`,
  ),
];

/** The full name of each class that needs an import. */
export const IMPORTS: ReadonlyMap<string, string> = new Map([
  ...[...LIBRARY.values()].flatMap(({ name, from }) => (from ? [[name, `${from}.${name}`] as const] : [])),
  ...OTHERS.map((name) => [name.slice(name.lastIndexOf(".") + 1), name] as const),
]);

/** The text of the classes that a project gets if its job names them. */
export const HELPERS: ReadonlyMap<string, string> = new Map(
  Object.entries(import.meta.glob<string>("../helpers/*.java", { query: "?raw", import: "default", eager: true })).map(
    ([path, text]) => [/(\w+)\.java$/.exec(path)![1]!, text],
  ),
);

const BUILT_IN =
  `Boolean Context Double Error Exception IllegalArgumentException IllegalStateException Integer Iterable Long Math Number Object OnTimerContext Override
  ReadOnlyContext Record RuntimeException Sources String SuppressWarnings System Thread UnsupportedOperationException`.split(
    /\s+/,
  );

/** Whether a script's own class or variable of this name would hide one that the Java needs. */
export const isReserved = (name: string): boolean => IMPORTS.has(name) || HELPERS.has(name) || BUILT_IN.includes(name);
