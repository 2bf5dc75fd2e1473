import type { WithHandle } from "../../../../engine/state/state-store.ts";
import type { State } from "../../../../functions/state.ts";
import {
  AggregatingStateDescriptor,
  ListStateDescriptor,
  MapStateDescriptor,
  ReducingStateDescriptor,
  type StateDescriptor,
  ValueStateDescriptor,
} from "../../../../functions/state-descriptors.ts";
import { storedTypeName } from "../../../../types/model/physical.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { ClassObject } from "../../../runtime/class-object.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import { isRich } from "../functions/rich.ts";
import { JavaSerializer } from "../types/declarations.ts";
import { isInvalidTypes, typeOfClass } from "../types/extraction.ts";
import { GenericType } from "../types/generic-type.ts";
import type { TypeInfo } from "../types/type-info.ts";
import { ExpiringListHandle, HeapListHandle, HeapMapHandle } from "./heap-handles.ts";
import {
  JavaAggregatingState,
  JavaListState,
  JavaMapState,
  JavaReducingState,
  type JavaState,
  JavaValueState,
  STATE,
} from "./states.ts";
import type { JavaTtlConfig } from "./ttl.ts";

export class JavaStateDescriptor extends JavaObject {
  constructor(
    readonly engine: StateDescriptor<State>,
    /** Gives Java's state for the engine's. */
    readonly wrap: (handle: Untyped) => JavaState,
  ) {
    super();
  }
}

class HeapListDescriptor extends ListStateDescriptor implements WithHandle {
  createHandle(...args: ConstructorParameters<typeof HeapListHandle>): State {
    return args[3].ttl ? new ExpiringListHandle(...args) : new HeapListHandle(...args);
  }
}

class HeapMapDescriptor extends MapStateDescriptor implements WithHandle {
  createHandle(...args: ConstructorParameters<typeof HeapMapHandle>): State {
    return new HeapMapHandle(...args);
  }
}

type GivenType = ClassObject | TypeInfo | JavaSerializer | null;

/** Flink refuses a class that does not tell its type. A serializer of the user's own has none. */
function typeOf(given: GivenType): TypeInfo | undefined {
  if (given instanceof JavaSerializer) return given.type;
  if (!(given instanceof ClassObject)) return requireNonNull(given, "type information must not be null");
  try {
    return typeOfClass(given);
  } catch (error) {
    if (!isInvalidTypes(error)) throw error;
    throw exception(
      "RuntimeException",
      `Could not create the type information for '${given.name}'. The most common reason is failure to infer the ` +
        "generic type information, due to Java's type erasure. In that case, please pass a 'TypeHint' instead of a " +
        "class to describe the type.",
      error,
    );
  }
}

function withTypes<D extends StateDescriptor<State>>(descriptor: D, ...given: GivenType[]): D {
  descriptor.storedTypes = given.map(typeOf).map((type) => {
    return type instanceof GenericType ? String(type) : type && storedTypeName(type.physical);
  });
  return descriptor;
}

type Parts = ConstructorParameters<typeof JavaStateDescriptor>;

/** Each kind has a constructor for each way of giving types. In `parameters`, `#` stands for that way. */
function declareDescriptor(
  head: string,
  parent: string,
  parameters: string[],
  partsOf: (name: string, ...args: Untyped[]) => Parts,
): void {
  const simpleName = head.slice(0, head.indexOf("<"));
  function construct(this: typeof JavaStateDescriptor, name: string | null, ...args: unknown[]): JavaStateDescriptor {
    return new this(...partsOf(requireNonNull(name, "name must not be null"), ...args));
  }
  const signatures = parameters.flatMap((list) =>
    ["Class", "TypeInformation", "TypeSerializer"].map((way) => `${simpleName}(String, ${list.replaceAll("#", way)})`),
  );
  const members: Members = Object.fromEntries(signatures.map((signature) => [signature, construct]));
  javaClass(`class ${STATE}.${head} extends StateDescriptor<${parent}>`, members);
}

javaClass(`abstract class ${STATE}.StateDescriptor<S extends State, T> implements Serializable`, JavaStateDescriptor, {
  "String getName()"(): string {
    return this.engine.getName();
  },
  "void enableTimeToLive(StateTtlConfig)"(config: JavaTtlConfig): void {
    this.engine.enableTimeToLive(config.engine);
  },
});

declareDescriptor(
  "ValueStateDescriptor<T>",
  "ValueState<T>, T",
  ["#<T>", "#<T>, T"],
  (name, given: GivenType, fallback: unknown = null) => {
    const type = typeOf(given);
    const createDefault =
      fallback === null ? undefined : () => (type ? type.toJava(type.toEngine(fallback)) : fallback);
    const descriptor = withTypes(new ValueStateDescriptor(name), given);
    // Flink forgets the default of a state that has a time to live.
    return [descriptor, (handle) => new JavaValueState(handle, descriptor.ttl ? undefined : createDefault)];
  },
);

declareDescriptor("ListStateDescriptor<T>", "ListState<T>, List<T>", ["#<T>"], (name, given: GivenType) => {
  return [withTypes(new HeapListDescriptor(name), given), (handle) => new JavaListState(handle)];
});

declareDescriptor(
  "MapStateDescriptor<UK, UV>",
  "MapState<UK, UV>, Map<UK, UV>",
  ["#<UK>, #<UV>"],
  (name, ...given: GivenType[]) => {
    return [withTypes(new HeapMapDescriptor(name), ...given), (handle) => new JavaMapState(handle)];
  },
);

declareDescriptor(
  "ReducingStateDescriptor<T>",
  "ReducingState<T>, T",
  ["ReduceFunction<T>, #<T>"],
  (name, reducer, given: GivenType) => {
    if (isRich(reducer))
      throw exception("UnsupportedOperationException", "ReduceFunction of ReducingState can not be a RichFunction.");
    return [
      withTypes(new ReducingStateDescriptor(name, reducer as Untyped), given),
      (handle) => new JavaReducingState(handle),
    ];
  },
);

declareDescriptor(
  "AggregatingStateDescriptor<IN, ACC, OUT>",
  "AggregatingState<IN, OUT>, ACC",
  ["AggregateFunction<IN, ACC, OUT>, #<ACC>"],
  (name, aggregator, given: GivenType) => {
    return [
      withTypes(new AggregatingStateDescriptor(name, aggregator), given),
      (handle) => new JavaAggregatingState(handle),
    ];
  },
);
