import { BroadcastStream } from "../../../../api/broadcast.ts";
import type { ConnectedStreams } from "../../../../api/connected-streams.ts";
import type { MapStateDescriptor } from "../../../../functions/state-descriptors.ts";
import { JavaArray } from "../../../runtime/array.ts";
import { addMembers, javaClass } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { exception } from "../../../runtime/throwable.ts";
import { illegalArgument } from "../exceptions.ts";
import { adapt, specialized } from "../functions/adapter.ts";
import { flatMapping, mapping } from "../functions/calls.ts";
import { collectorsFor } from "../functions/collector.ts";
import { STREAMING_FUNCTIONS } from "../functions/interfaces.ts";
import {
  BROADCAST_PROCESS,
  CO_PROCESS,
  KEYED_BROADCAST_PROCESS,
  KEYED_CO_PROCESS,
  type ProcessKind,
} from "../functions/process.ts";
import type { JavaStateDescriptor } from "../state/descriptors.ts";
import type { TypeInfo } from "../types/type-info.ts";
import { JavaKeyedStream, JavaOperator, type JavaStream } from "../wrappers.ts";
import type { FieldExpression } from "./field-expressions.ts";
import { keyed, keyOfFields, selectedKey } from "./keys.ts";
import { addProcess, DATA_STREAMS, outputOf, withResultType } from "./operators.ts";

class JavaConnectedStreams extends JavaObject {
  constructor(
    readonly first: JavaStream,
    readonly second: JavaStream,
  ) {
    super();
  }

  connect(): ConnectedStreams<unknown, unknown> {
    const { first, second } = this;
    if (first instanceof JavaKeyedStream && second instanceof JavaKeyedStream && !first.keyType.equals(second.keyType))
      throw exception(
        "UnsupportedOperationException",
        `Key types of input KeyedStreams don't match: ${first.keyType} and ${second.keyType}.`,
      );
    return first.engine.connect(second.engine);
  }
}

type Fields = FieldExpression | JavaArray<FieldExpression>;

function keyByFields(this: JavaConnectedStreams, ...given: Fields[]): JavaConnectedStreams {
  const [first, second] = [this.first, this.second].map((stream, input) => {
    const fields = given[input]!;
    return keyed(stream, keyOfFields(stream, fields instanceof JavaArray ? fields.items : [fields]));
  });
  return new JavaConnectedStreams(first!, second!);
}

function keyBy(this: JavaConnectedStreams, firstKey: object, secondKey: object, type?: TypeInfo): JavaConnectedStreams {
  const { first, second } = this;
  return new JavaConnectedStreams(
    keyed(first, selectedKey(first, firstKey, type)),
    keyed(second, selectedKey(second, secondKey, type)),
  );
}

function map(this: JavaConnectedStreams, fn: object, given?: TypeInfo): JavaOperator {
  const { first, second } = this;
  const output = outputOf(fn, `${STREAMING_FUNCTIONS}.co.CoMapFunction`, [first, second], given);
  const adapter = adapt(first.env, fn, (own) => ({
    map1: specialized(mapping)(own, "map1", first.type.toJava, output),
    map2: specialized(mapping)(own, "map2", second.type.toJava, output),
  }));
  return new JavaOperator(first.env, this.connect().map(adapter), output);
}

function flatMap(this: JavaConnectedStreams, fn: object, given?: TypeInfo): JavaOperator {
  const { first, second } = this;
  const output = outputOf(fn, `${STREAMING_FUNCTIONS}.co.CoFlatMapFunction`, [first, second], given);
  const collectorOf = collectorsFor(output);
  const adapter = adapt(first.env, fn, (own) => ({
    flatMap1: specialized(flatMapping)(own, "flatMap1", first.type.toJava, collectorOf),
    flatMap2: specialized(flatMapping)(own, "flatMap2", second.type.toJava, collectorOf),
  }));
  return new JavaOperator(first.env, this.connect().flatMap(adapter), output);
}

function processWith(kind: ProcessKind) {
  return function (this: JavaConnectedStreams, fn: object, given?: TypeInfo): JavaOperator {
    if (kind.isKeyed && !(this.first instanceof JavaKeyedStream && this.second instanceof JavaKeyedStream))
      throw exception(
        "UnsupportedOperationException",
        "KeyedCoProcessFunction can only be used when both input streams are of type KeyedStream.",
      );
    return addProcess([this.first, this.second], fn, kind, given, (adapter) => this.connect().process(adapter));
  };
}

const CONNECTED = "ConnectedStreams<IN1, IN2>";
const RESULT = "SingleOutputStreamOperator<R>";

javaClass(`class ${DATA_STREAMS}.${CONNECTED}`, JavaConnectedStreams, {
  ...Object.fromEntries(
    ["int", "int[]", "String", "String[]"].map((type) => [`${CONNECTED} keyBy(${type}, ${type})`, keyByFields]),
  ),
  [`<KEY> ${CONNECTED} keyBy(KeySelector<IN1, KEY>, KeySelector<IN2, KEY>)`]: keyBy,
  [`<KEY> ${CONNECTED} keyBy(KeySelector<IN1, KEY>, KeySelector<IN2, KEY>, TypeInformation<KEY>)`]: keyBy,
  ...withResultType(`<R> ${RESULT} map(CoMapFunction<IN1, IN2, R>)`, map),
  ...withResultType(`<R> ${RESULT} flatMap(CoFlatMapFunction<IN1, IN2, R>)`, flatMap),
  ...withResultType(`<R> ${RESULT} process(CoProcessFunction<IN1, IN2, R>)`, processWith(CO_PROCESS)),
  ...withResultType(`<K, R> ${RESULT} process(KeyedCoProcessFunction<K, IN1, IN2, R>)`, processWith(KEYED_CO_PROCESS)),
  "DataStream<IN1> getFirstInput()"(): JavaStream {
    return this.first;
  },
  "DataStream<IN2> getSecondInput()"(): JavaStream {
    return this.second;
  },
});

class JavaBroadcastStream extends JavaObject {
  constructor(
    readonly stream: JavaStream,
    readonly engine: BroadcastStream<unknown>,
  ) {
    super();
  }
}

class JavaBroadcastConnectedStream extends JavaObject {
  constructor(
    readonly stream: JavaStream,
    readonly broadcast: JavaBroadcastStream,
  ) {
    super();
  }
}

function processBroadcastWith(kind: ProcessKind) {
  return function (this: JavaBroadcastConnectedStream, fn: object, given?: TypeInfo): JavaOperator {
    const { stream, broadcast } = this;
    if (kind.isKeyed && !(stream instanceof JavaKeyedStream))
      throw illegalArgument("A KeyedBroadcastProcessFunction can only be used on a keyed stream.");
    if (!kind.isKeyed && stream instanceof JavaKeyedStream)
      throw illegalArgument("A BroadcastProcessFunction can only be used on a non-keyed stream.");
    return addProcess([stream, broadcast.stream], fn, kind, given, (adapter) =>
      stream.engine.connect(broadcast.engine).process(adapter),
    );
  };
}

javaClass(`class ${DATA_STREAMS}.BroadcastStream<T>`, JavaBroadcastStream, {});
javaClass(`class ${DATA_STREAMS}.BroadcastConnectedStream<IN1, IN2>`, JavaBroadcastConnectedStream, {
  ...withResultType(
    `<R> ${RESULT} process(BroadcastProcessFunction<IN1, IN2, R>)`,
    processBroadcastWith(BROADCAST_PROCESS),
  ),
  ...withResultType(
    `<KEY, R> ${RESULT} process(KeyedBroadcastProcessFunction<KEY, IN1, IN2, R>)`,
    processBroadcastWith(KEYED_BROADCAST_PROCESS),
  ),
});

addMembers<JavaStream>(`${DATA_STREAMS}.DataStream`, {
  "<R> ConnectedStreams<T, R> connect(DataStream<R>)"(other: JavaStream): unknown {
    return new JavaConnectedStreams(this, other);
  },
  "<R> BroadcastConnectedStream<T, R> connect(BroadcastStream<R>)"(broadcast: JavaBroadcastStream): unknown {
    return new JavaBroadcastConnectedStream(this, broadcast);
  },
  "BroadcastStream<T> broadcast(MapStateDescriptor<?, ?>...)"({ items }: JavaArray<JavaStateDescriptor>): unknown {
    const descriptors = items.map(({ engine }) => engine as MapStateDescriptor);
    return new JavaBroadcastStream(this, new BroadcastStream(this.engine.broadcast(), descriptors));
  },
});
