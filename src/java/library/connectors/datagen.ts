import type { OperatorRuntimeContext } from "../../../engine/operators/runtime-context.ts";
import { BURST_LIMIT } from "../../../engine/settings.ts";
import { millisBetweenRows } from "../../../engine/sources/feed.ts";
import { paceOf } from "../../../engine/sources/feed-host.ts";
import type { FunctionInitializationContext } from "../../../functions/checkpointed.ts";
import { RichParallelSourceFunction, type SourceContext } from "../../../functions/sources.ts";
import { ListStateDescriptor } from "../../../functions/state-descriptors.ts";
import { boxLong, type LongBox } from "../../runtime/boxes.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { addLongs, type Long, MAX_LONG, wrapLong } from "../../runtime/long.ts";
import { implement, JavaObject, lambda } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import type { Records } from "../flink/time/strategies.ts";
import { markAsNewerSource } from "../flink/time/timestamps.ts";
import { BASIC_TYPES } from "../flink/types/basic-types.ts";
import type { TypeInfo } from "../flink/types/type-info.ts";
import { type JavaEnvironment, JavaSource } from "../flink/wrappers.ts";
import { currentTimeMillis } from "../lang/system.ts";
import { illegalArgument } from "../util/iteration.ts";
import { checkpointIntervalOf } from "./checkpoints.ts";
import { newMetricGroup } from "./metrics.ts";
import { sleepFor } from "./sleeping.ts";
import { functionSpec, runAsSource } from "./source-functions.ts";
import { addSource, BuiltInSource, ENVIRONMENT, type SourceRequest } from "./sources.ts";

const DATAGEN = "org.apache.flink.connector.datagen";
const CONNECTOR = "org.apache.flink.api.connector.source";

/** A generator with a rate and no more records than this runs to its end, however long that takes. A longer one is cut off. */
const MOST_UNCUT_RECORDS = 100_000;

interface GeneratorFunction {
  open(context: JavaObject): void;
  map(index: LongBox): unknown;
  close(): void;
}

class RateLimit extends JavaObject {
  constructor(
    readonly records: number,
    readonly per: "second" | "checkpoint",
  ) {
    super();
  }
}

/** When a subtask may emit its record with this number. */
type Schedule = (record: number, parallelism: number) => number;

function scheduleOf({ records, per }: RateLimit, checkpointInterval: () => Long): Schedule {
  if (per === "second") return (record, parallelism) => Math.floor((record * 1000 * parallelism) / records);
  return (record, parallelism) => {
    if (records < parallelism) throw illegalArgument("recordsPerCheckpoint has to be greater or equal to parallelism.");
    const batch = Math.floor(record / Math.floor(records / parallelism));
    return batch && (checkpointInterval() > 0 ? batch * Number(checkpointInterval()) : Infinity);
  };
}

/** The range of numbers that a subtask takes. As in Flink, the first ranges take the remainder. */
function stretchOf(count: Long, subtask: number, parallelism: number): [first: Long, end: Long] {
  const [size, remainder] = [BigInt(count) / BigInt(parallelism), Number(BigInt(count) % BigInt(parallelism))];
  const firstOf = (index: number): Long => wrapLong(size * BigInt(index) + BigInt(Math.min(index, remainder)));
  return [firstOf(subtask), firstOf(subtask + 1)];
}

interface Share {
  subtask: number;
  parallelism: number;
  splitCount: number;
  /** The time that the pace puts between records. */
  gap: number;
}

/**
 * As in Flink, the numbers are split once, when the job first starts. After a rescale the splits are redistributed
 * whole.
 */
class Generating extends RichParallelSourceFunction<unknown> {
  private splitCount = 0;

  constructor(private readonly generate: (context: SourceContext<unknown>, share: Share) => void) {
    super();
  }

  initializeState(context: FunctionInitializationContext): void {
    const state = context.getOperatorStateStore().getUnionListState(new ListStateDescriptor<number>("splits"));
    [this.splitCount = this.getRuntimeContext().getTaskInfo().getNumberOfParallelSubtasks()] = state.get();
    state.update([this.splitCount]);
  }

  run(context: SourceContext<unknown>): void {
    const runtime = this.getRuntimeContext() as OperatorRuntimeContext;
    const [subtask, parallelism] = [runtime.getIndexOfThisSubtask(), runtime.getNumberOfParallelSubtasks()];
    const gap = millisBetweenRows(paceOf(runtime.context));
    runAsSource(context, () => this.generate(context, { subtask, parallelism, splitCount: this.splitCount, gap }));
  }

  ownFields(): [] {
    return [];
  }
}

class DataGeneratorSource extends BuiltInSource {
  constructor(
    private readonly generator: GeneratorFunction,
    private readonly count: Long,
    private readonly limit: RateLimit,
    readonly type: TypeInfo,
  ) {
    super();
    if (count < 0) throw illegalArgument("'from' must be <= 'to'");
  }

  /** The numbers that a subtask takes. */
  protected shareOf(count: Long, subtask: number, parallelism: number): [first: Long, end: Long, step: number] {
    return [...stretchOf(count, subtask, parallelism), 1];
  }

  addTo(request: SourceRequest): JavaSource {
    const { generator, count, limit } = this;
    const dueAt = scheduleOf(limit, () => checkpointIntervalOf(request.env));
    const isUnlimited = limit.records === Infinity;
    const generating = ({ toEngine }: Records): Generating =>
      new Generating((context, { subtask, parallelism, splitCount, gap }) => {
        const splits = Array.from({ length: splitCount }, (_, split) => this.shareOf(count, split, splitCount)).filter(
          (_, split) => split % parallelism === subtask,
        );
        generator.open(
          implement("SourceReaderContext", { getIndexOfSubtask: () => subtask, currentParallelism: () => parallelism }),
        );
        // Each split keeps its own times, so a savepoint's time tells how far it had come.
        for (let record = 0; splits.some(([next, end]) => next < end); record++) {
          sleepFor(Math.max(0, (isUnlimited ? record * gap : dueAt(record, splitCount)) - currentTimeMillis()));
          for (const split of splits) {
            const [next, end, step] = split;
            if (next >= end) continue;
            context.collect(toEngine(generator.map(boxLong(next))));
            split[0] = addLongs(next, step);
          }
        }
        generator.close();
      });
    const isFinite = isUnlimited
      ? count <= BURST_LIMIT
      : count <= MOST_UNCUT_RECORDS && (limit.per === "second" || checkpointIntervalOf(request.env) > 0);
    const rules = { isFinite, followsPace: isUnlimited, isReplayable: true, pacesItself: true };
    return addSource(request, this.type, (records) => functionSpec(generating(records), rules));
  }
}

const noLimit = (): RateLimit => new RateLimit(Infinity, "second");

javaClass(`interface ${CONNECTOR}.util.ratelimit.RateLimiterStrategy extends Serializable`, RateLimit, {
  "static RateLimiterStrategy noOp()": noLimit,
  "static RateLimiterStrategy perCheckpoint(int)": (records: number) => new RateLimit(records, "checkpoint"),
  "static RateLimiterStrategy perSecond(double)"(records: number) {
    if (!(records > 0)) throw illegalArgument("rate must be positive");
    return new RateLimit(records, "second");
  },
});

javaClass(`interface ${CONNECTOR}.SourceReaderContext`, {
  "abstract int getIndexOfSubtask()": "getIndexOfSubtask",
  "abstract int currentParallelism()": "currentParallelism",
  "MetricGroup metricGroup()": newMetricGroup,
});

class GeneratorDefaults extends JavaObject {
  open(): void {}

  close(): void {}
}

javaClass(
  `interface ${DATAGEN}.source.GeneratorFunction<T, O> extends org.apache.flink.api.common.functions.Function`,
  GeneratorDefaults,
  {
    "abstract O map(T) throws Exception": "map",
    "void open(SourceReaderContext) throws Exception": "open",
    "void close() throws Exception": "close",
  },
);

javaClass(
  `class ${DATAGEN}.source.DataGeneratorSource<OUT> implements Source<OUT, Object, Object>`,
  DataGeneratorSource,
  {
    "DataGeneratorSource(GeneratorFunction<Long, OUT>, long, TypeInformation<OUT>)"(
      generator: GeneratorFunction,
      count: Long,
      type: TypeInfo,
    ) {
      return new this(requireNonNull(generator), count, noLimit(), requireNonNull(type));
    },
    "DataGeneratorSource(GeneratorFunction<Long, OUT>, long, RateLimiterStrategy, TypeInformation<OUT>)"(
      generator: GeneratorFunction,
      count: Long,
      limit: RateLimit,
      type: TypeInfo,
    ) {
      return new this(requireNonNull(generator), count, requireNonNull(limit), requireNonNull(type));
    },
    "TypeInformation<OUT> getProducedType()"() {
      return this.type;
    },
  },
);

class NumberSequenceSource extends DataGeneratorSource {
  constructor(from: Long, to: Long) {
    const numbers = lambda<GeneratorFunction>("GeneratorFunction", ({ value }: LongBox) =>
      boxLong(addLongs(from, value)),
    );
    const count = BigInt(to) - BigInt(from) + 1n;
    super(numbers, count > MAX_LONG ? MAX_LONG : wrapLong(count), noLimit(), BASIC_TYPES.Long);
  }
}

javaClass(`class ${CONNECTOR}.lib.NumberSequenceSource implements Source<Long, Object, Object>`, NumberSequenceSource, {
  "NumberSequenceSource(long, long)"(from: Long, to: Long) {
    return new this(from, to);
  },
});

/** A sequence that goes up to the greatest int or beyond stands for an endless source, and is cut off like one. */
function fromSequence(this: JavaEnvironment, from: Long, to: Long): JavaSource {
  if (from > to) throw illegalArgument("Start of sequence must not be greater than the end");
  if (typeof from === "number" && typeof to === "number" && to - from < 2 ** 30)
    return new JavaSource(this, this.engine.fromSequence(from, to), BASIC_TYPES.Long);
  return new NumberSequenceSource(from, to).addTo({ env: this, name: "fromSequence" });
}

/** Flink 1's `generateSequence` distributes its numbers round-robin. */
class DealtSequenceSource extends NumberSequenceSource {
  protected override shareOf(count: Long, subtask: number, parallelism: number): [Long, Long, number] {
    return [subtask, count, parallelism];
  }
}

addMembers<JavaEnvironment>(ENVIRONMENT, {
  "DataStreamSource<Long> fromSequence(long, long)"(from: Long, to: Long): JavaSource {
    return markAsNewerSource(fromSequence.call(this, from, to));
  },
  "DataStreamSource<Long> generateSequence(long, long)"(from: Long, to: Long): JavaSource {
    if (from > to) throw illegalArgument("Start of sequence must not be greater than the end");
    return new DealtSequenceSource(from, to).addTo({ env: this, name: "generateSequence" });
  },
});
