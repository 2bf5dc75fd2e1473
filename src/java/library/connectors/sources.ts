import { SingleOutputStreamOperator } from "../../../api/data-stream.ts";
import type { SourceSpec } from "../../../api/graph.ts";
import { alignmentMessages } from "../../../messages/en/alignment.ts";
import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import type { StandInInfo } from "../../../trace/job.ts";
import type { JavaArray } from "../../runtime/array.ts";
import type { ClassObject } from "../../runtime/class-object.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { classOf, isInstance, JavaObject } from "../../runtime/object.ts";
import { exception, requireNonNull, Throwable } from "../../runtime/throwable.ts";
import { engineStrategyOf, type Records } from "../flink/time/strategies.ts";
import { markAsNewerSource } from "../flink/time/timestamps.ts";
import { BASIC_TYPES } from "../flink/types/basic-types.ts";
import { typeOfClass, typeOfObject } from "../flink/types/extraction.ts";
import { TypeInfo } from "../flink/types/type-info.ts";
import { type JavaEnvironment, JavaSource, OutputType, type TypeSource } from "../flink/wrappers.ts";
import { illegalArgument, itemsOf, type JavaIterable } from "../util/iteration.ts";

export const ENVIRONMENT = "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment";

/** What `fromSource` and `addSource` are told beside the source itself. */
export interface SourceRequest {
  env: JavaEnvironment;
  name: string;
  /** Java's `WatermarkStrategy`, or one of the older assigners. */
  strategy?: object;
  type?: TypeInfo;
  /** Whether the source comes through `fromSource`. The older sources do not support watermark alignment. */
  isNewer?: boolean;
}

/** A source of the library's own. */
export abstract class BuiltInSource extends JavaObject {
  abstract addTo(request: SourceRequest): JavaSource;
}

/** `returns` may still change a source's type, so `specFor` is given converters that ask for it when the job runs. */
export function addSource(
  { env, name, strategy, type, isNewer }: SourceRequest,
  ownType: TypeSource,
  specFor: (records: Records) => Omit<SourceSpec, "kind" | "strategy">,
  canBeParallel = true,
): JavaSource {
  const { builder } = env.engine;
  const output = new OutputType(type ?? ownType);
  const records: Records = {
    toJava: (value) => output.type.toJava(value),
    toEngine: (value) => output.type.toEngine(value),
  };
  const spec: SourceSpec = {
    kind: "source",
    ...specFor(records),
    strategy: strategy && engineStrategyOf(strategy, records),
  };
  if (spec.strategy?.rule.alignment) limitAlignment(spec, isNewer);
  return new JavaSource(
    env,
    new SingleOutputStreamOperator(builder, builder.add(name, spec, [], canBeParallel)),
    output,
  );
}

/** Of Java's sources, only a `KafkaSource` can be paused. */
function limitAlignment(spec: SourceSpec, isNewer = false): void {
  const { origin, strategy } = spec;
  if (!isNewer) {
    strategy!.following({ ...strategy!.rule, alignment: undefined });
    spec.ignoresAlignment = true;
  } else if (origin.kind !== "table") {
    throw new CodedError(alignmentMessages.ofGenerator());
  } else if (!(origin.details.standIn as StandInInfo).isTopic) {
    throw new CodedError(alignmentMessages.ofFiles());
  }
}

type GivenType = TypeInfo | ClassObject;

function typeOfFirst(records: readonly unknown[]): TypeInfo {
  const first = records[0];
  if (first === null) throw exception("NullPointerException", "The collection contains a null element");
  try {
    return typeOfObject(first);
  } catch (error) {
    if (!(error instanceof Throwable)) throw error;
    const problem = `Could not create TypeInformation for type ${classOf(first).name}; please specify the TypeInformation manually`;
    throw exception("RuntimeException", problem, error);
  }
}

/** Flink takes the class of the first record for that of all. The library's other classes are not Java's, one for one. */
function checkSameClass(records: readonly unknown[]): void {
  const first = classOf(records[0]);
  const isExact = first.library ? first.library.packageName === "java.lang" : !isInstance(records[0], "java.lang.Enum");
  if (!isExact || records.every((record) => isInstance(record, first))) return;
  throw illegalArgument(`The elements in the collection are not all subclasses of ${first.name.replaceAll("$", ".")}`);
}

function collectionSource(
  env: JavaEnvironment,
  name: string,
  records: readonly unknown[],
  given?: GivenType,
): JavaSource {
  if (records.length === 0 && !given) throw illegalArgument(`${name} needs at least one element as argument`);
  const type = given === undefined ? typeOfFirst(records) : given instanceof TypeInfo ? given : typeOfClass(given);
  if (records.includes(null)) throw illegalArgument("The collection contains a null element");
  if (!given) checkSameClass(records);
  // As in Flink, later changes to the objects are not seen.
  const copies = records.map(type.toEngine);
  const origin = {
    kind: "collection" as const,
    get records(): unknown[] {
      const latest = source.output.type;
      return latest === type ? copies : copies.map((copy) => latest.toEngine(type.toJava(copy)));
    },
  };
  const source = addSource({ env, name }, type, () => ({ origin, options: {} }), false);
  return name === "fromData" ? markAsNewerSource(source) : source;
}

function listing(name: "fromElements" | "fromData"): Members<JavaEnvironment> {
  function typed(this: JavaEnvironment, type: GivenType, { items }: JavaArray): JavaSource {
    return collectionSource(this, name, items, type);
  }
  return {
    [`final <OUT> DataStreamSource<OUT> ${name}(OUT...)`]({ items }: JavaArray) {
      return collectionSource(this, name, items);
    },
    [`final <OUT> DataStreamSource<OUT> ${name}(Class<OUT>, OUT...)`]: typed,
    ...(name === "fromData" && { "final <OUT> DataStreamSource<OUT> fromData(TypeInformation<OUT>, OUT...)": typed }),
  };
}

function collecting(name: "fromCollection" | "fromData"): Members<JavaEnvironment> {
  function read(this: JavaEnvironment, records: JavaIterable | null, type?: TypeInfo): JavaSource {
    const items = itemsOf(requireNonNull(records, "Collection must not be null"));
    if (items.length === 0 && !type) throw illegalArgument("Collection must not be empty");
    return collectionSource(this, name, items, type);
  }
  return {
    [`<OUT> DataStreamSource<OUT> ${name}(Collection<OUT>)`]: read,
    [`<OUT> DataStreamSource<OUT> ${name}(Collection<OUT>, TypeInformation<OUT>)`]: read,
  };
}

function socketTextStream(
  this: JavaEnvironment,
  host: string | null,
  port: number,
  delimiter: string | number = "\n",
): JavaSource {
  if (port < 1 || port > 0xffff) throw illegalArgument("port is out of range");
  const text = typeof delimiter === "number" ? String.fromCharCode(delimiter) : delimiter;
  const stream = this.engine.socketTextStream(requireNonNull(host, "hostname must not be null"), port, text);
  return new JavaSource(this, stream, BASIC_TYPES.String);
}

function fromSource(
  this: JavaEnvironment,
  source: JavaObject | null,
  strategy: object | null,
  name: string,
  type?: TypeInfo,
): JavaSource {
  if (!(source instanceof BuiltInSource))
    throw new CodedError(javaConnectorMessages.ownSource(classOf(requireNonNull(source)).name));
  return markAsNewerSource(
    source.addTo({ env: this, name, strategy: requireNonNull(strategy, "watermarkStrategy"), type, isNewer: true }),
  );
}

javaClass("interface org.apache.flink.api.connector.source.Source<T, SplitT, EnumChkT> extends Serializable");

addMembers<JavaEnvironment>(ENVIRONMENT, {
  ...listing("fromElements"),
  ...listing("fromData"),
  ...collecting("fromCollection"),
  ...collecting("fromData"),
  ...Object.fromEntries(
    ["", ", String", ", char", ", String, long", ", char, long"].map((rest) => [
      `DataStreamSource<String> socketTextStream(String, int${rest})`,
      socketTextStream,
    ]),
  ),
  "<OUT> DataStreamSource<OUT> fromSource(Source<OUT, ?, ?>, WatermarkStrategy<OUT>, String)": fromSource,
  "<OUT> DataStreamSource<OUT> fromSource(Source<OUT, ?, ?>, WatermarkStrategy<OUT>, String, TypeInformation<OUT>)":
    fromSource,
});
