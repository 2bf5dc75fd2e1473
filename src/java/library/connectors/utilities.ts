import type { JavaArray } from "../../runtime/array.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { implement, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { ArrayList } from "../util/array-list.ts";
import type { Collection } from "../util/collection.ts";
import { itemsOf, type JavaIterable, type JavaIterator, remaining } from "../util/iteration.ts";
import type { JavaMap } from "../util/map.ts";

const UTIL = "org.apache.flink.util";

/** Each `%s` takes an argument, and those that are left over follow in brackets. */
function fill(template: unknown, args: JavaArray | undefined): string {
  const rest = args?.items.map(toText) ?? [];
  const filled = toText(template).replace(/%s/g, (mark) => rest.shift() ?? mark);
  return rest.length > 0 ? `${filled} [${rest.join(", ")}]` : filled;
}

function check(
  head: string,
  checked: string,
  messageType: string,
  failure: string,
  passes: (value: unknown) => boolean,
): Members {
  function run(value: unknown, message?: unknown, args?: JavaArray): unknown {
    if (!passes(value)) throw exception(failure, message === undefined ? null : fill(message, args));
    return value;
  }
  return Object.fromEntries(
    ["", `, ${messageType}`, ", String, Object..."].map((rest) => [`static ${head}(${checked}${rest})`, run]),
  );
}

javaClass(`final class ${UTIL}.Preconditions`, {
  ...check("<T> T checkNotNull", "T", "String", "NullPointerException", (value) => value !== null),
  ...check("void checkArgument", "boolean", "Object", "IllegalArgumentException", Boolean),
  ...check("void checkState", "boolean", "Object", "IllegalStateException", Boolean),
});

const isNullOrEmpty = (container: Collection | JavaMap | null): boolean => container?.isEmpty() ?? true;

javaClass(`final class ${UTIL}.CollectionUtil`, {
  "static boolean isNullOrEmpty(Collection<?>)": isNullOrEmpty,
  "static boolean isNullOrEmpty(Map<?, ?>)": isNullOrEmpty,
  "static <E> List<E> iteratorToList(Iterator<E>)": (iterator: JavaIterator | null) =>
    new ArrayList(iterator ? [...remaining(iterator)] : []),
  "static <E> List<E> iterableToList(Iterable<E>)": (iterable: JavaIterable | null) =>
    new ArrayList(iterable ? itemsOf(iterable) : []),
});

javaClass(`interface ${UTIL}.function.SerializableSupplier<T> extends Supplier<T>, Serializable`);
javaClass(
  `interface ${UTIL}.function.SerializableFunction<T, R> extends java.util.function.Function<T, R>, Serializable`,
);

/** Flink's is random, and a run here must repeat. */
const jobId = (): object => implement("JobID", { toString: () => "0".repeat(32) });

javaClass("final class org.apache.flink.api.common.JobID implements Serializable", {
  "String toHexString()": "toString",
});
javaClass("interface org.apache.flink.api.common.JobInfo", { "JobID getJobId()": jobId });
addMembers("org.apache.flink.api.common.JobExecutionResult", { "JobID getJobID()": jobId });
addMembers("org.apache.flink.api.common.functions.RuntimeContext", {
  "JobID getJobId()": jobId,
  "JobInfo getJobInfo()": () => implement("JobInfo", {}),
});
