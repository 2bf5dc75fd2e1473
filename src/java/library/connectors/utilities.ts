import { addMembers, javaClass } from "../../runtime/declare.ts";
import { implement } from "../../runtime/object.ts";
import { runningJob } from "../flink/streams/environment.ts";
import { ArrayList } from "../util/array-list.ts";
import type { Collection } from "../util/collection.ts";
import { itemsOf, type JavaIterable, type JavaIterator, remaining } from "../util/iteration.ts";
import type { JavaMap } from "../util/map.ts";

const UTIL = "org.apache.flink.util";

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

/** Flink's job id is random, but a run here must be repeatable. */
const jobId = (): object => implement("JobID", { toString: () => "0".repeat(32) });

javaClass("final class org.apache.flink.api.common.JobID implements Serializable", {
  "String toHexString()": "toString",
});
javaClass("interface org.apache.flink.api.common.JobInfo", {
  "JobID getJobId()": jobId,
  "String getJobName()": () => runningJob().name,
});
addMembers("org.apache.flink.api.common.JobExecutionResult", { "JobID getJobID()": jobId });
addMembers("org.apache.flink.api.common.functions.RuntimeContext", {
  "JobID getJobId()": jobId,
  "JobInfo getJobInfo()": () => implement("JobInfo", {}),
});
