import type { ListState } from "../../../functions/state.ts";
import { boxByte, boxDouble, boxFloat, boxInt, boxLong, boxShort, type LongBox } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { addLongs, type Long, longToInt, wrapLong } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { RandomDataGenerator } from "../commons/numbers.ts";
import type { JavaInitializationContext, JavaSnapshotContext } from "../flink/functions/checkpointed.ts";
import { JavaRichFunction, type JavaRuntimeContext } from "../flink/functions/rich.ts";
import { currentTimeMillis } from "../lang/system.ts";
import { ArrayDeque } from "../util/deques.ts";
import { sleepFor } from "./sleeping.ts";
import { type JavaSourceContext, SOURCE_PACKAGE } from "./source-functions.ts";

// The generators that came before `GeneratorFunction`.

const PACKAGE = `${SOURCE_PACKAGE}.datagen`;

interface DataGenerator {
  open(name: string, initialization: JavaInitializationContext, context: JavaRuntimeContext): void;
  snapshotState(context: JavaSnapshotContext): void;
  hasNext(): boolean;
  next(): unknown;
}

/** A source that emits a second's records at once, and then sleeps for the rest of that second. */
class LegacyGeneratorSource extends JavaRichFunction {
  constructor(
    private readonly generator: DataGenerator,
    private readonly perSecond: Long = Infinity,
    private readonly total: LongBox | null = null,
  ) {
    super();
  }

  initializeState(context: JavaInitializationContext): void {
    this.generator.open("DataGenerator", context, this.getRuntimeContext());
  }

  snapshotState(context: JavaSnapshotContext): void {
    this.generator.snapshotState(context);
  }

  run(context: JavaSourceContext): void {
    const { generator, total } = this;
    const [subtask, parallelism] = placeOf(this.getRuntimeContext());
    let left = total === null ? Infinity : Math.ceil((Number(total.value) - subtask) / parallelism);
    for (let due = currentTimeMillis() + 1000; ; due += 1000) {
      for (let emitted = 0; emitted < Number(this.perSecond) / parallelism; emitted++) {
        if (!generator.hasNext() || left-- <= 0) return;
        context.collect(generator.next());
      }
      sleepFor(Math.max(0, due - currentTimeMillis()));
    }
  }

  cancel(): void {}
}

function placeOf({ engine }: JavaRuntimeContext): [subtask: number, parallelism: number] {
  return [engine.getTaskInfo().getIndexOfThisSubtask(), engine.getTaskInfo().getNumberOfParallelSubtasks()];
}

const FROM_LONG = {
  Long: boxLong,
  Integer: (value: Long) => boxInt(longToInt(value)),
  Short: (value: Long) => boxShort((longToInt(value) << 16) >> 16),
  Byte: (value: Long) => boxByte((longToInt(value) << 24) >> 24),
  Float: (value: Long) => boxFloat(Math.fround(Number(value))),
  Double: (value: Long) => boxDouble(Number(value)),
  String: String,
};

type Kind = keyof typeof FROM_LONG;

class GeneratorDefaults extends JavaObject {
  snapshotState(): void {}
}

/** The numbers that one subtask has left, as its next number and a step. */
type Turns = [next: Long, step: number];

/** A sequence whose numbers the subtasks take in turn. A checkpoint holds the remaining numbers. */
class SequenceGenerator extends JavaObject {
  /** A subclass takes its numbers from here, while `hasNext` keeps one ready. */
  readonly valuesToEmit = new ArrayDeque<LongBox>();
  private turns: Turns[] = [];
  private saved: ListState<Turns> | null = null;

  constructor(
    private readonly first: Long,
    private readonly last: Long,
    private readonly kind: Kind = "Long",
  ) {
    super();
  }

  open(name: string, initialization: JavaInitializationContext, context: JavaRuntimeContext): void {
    const [subtask, parallelism] = placeOf(context);
    this.saved = initialization.listState(`${name}-sequence-state`);
    this.turns = initialization.engine.isRestored()
      ? Array.from(this.saved.get(), (turns) => [...turns])
      : [[addLongs(this.first, subtask), parallelism]];
  }

  snapshotState(): void {
    const [next, step] = this.turns[0] ?? [];
    const left = this.turns.map((turns): Turns => [...turns]);
    // A number that is ready has not been emitted yet.
    if (!this.valuesToEmit.isEmpty()) left[0] = [addLongs(next!, -step!), step!];
    this.saved!.update(left);
  }

  hasNext(): boolean {
    while (this.valuesToEmit.isEmpty() && this.turns.length > 0) {
      const [next, step] = this.turns[0]!;
      if (next > this.last) this.turns.shift();
      else {
        this.valuesToEmit.add(boxLong(next));
        this.turns[0] = [addLongs(next, step), step];
      }
    }
    return !this.valuesToEmit.isEmpty();
  }

  next(): unknown {
    this.hasNext();
    return FROM_LONG[this.kind](requireNonNull(this.valuesToEmit.poll()).value);
  }
}

/** Flink's random generators are not seeded. These use the run's own random numbers. */
class RandomGenerator extends GeneratorDefaults {
  /** The generator that subclasses draw from. */
  readonly random = new RandomDataGenerator();

  constructor(
    private readonly kind: Kind | "Boolean" = "Boolean",
    private readonly least: Long = 0,
    private readonly most: Long = 0,
  ) {
    super();
  }

  open(): void {}

  hasNext(): boolean {
    return true;
  }

  next(): unknown {
    const { kind, least, most } = this;
    if (kind === "Boolean") return Math.random() < 0.5;
    if (kind === "String")
      return Array.from({ length: Number(least) }, () => Math.floor(Math.random() * 16).toString(16)).join("");
    if (kind === "Float" || kind === "Double")
      return FROM_LONG[kind](Number(least) + Math.random() * (Number(most) - Number(least)));
    const offset = ((BigInt(most) - BigInt(least) + 1n) * BigInt(Math.floor(Math.random() * 2 ** 53))) >> 53n;
    return FROM_LONG[kind](wrapLong(BigInt(least) + offset));
  }
}

function generators(
  owner: string,
  bounds: Partial<Record<Kind, string>>,
  make: (kind: Kind, from: Long, to: Long) => object,
): Members {
  return Object.fromEntries(
    Object.entries(bounds).map(([kind, parameters]) => [
      `static ${owner}<${kind}> ${kind === "Integer" ? "int" : kind.toLowerCase()}Generator(${parameters})`,
      (from: Long, to: Long) => make(kind as Kind, from, to),
    ]),
  );
}

const WHOLE_BOUNDS = { Long: "long, long", Integer: "int, int", Short: "short, short", Byte: "byte, byte" };

javaClass(`interface ${PACKAGE}.DataGenerator<T> extends Serializable, Iterator<T>`, GeneratorDefaults, {
  "abstract void open(String, FunctionInitializationContext, RuntimeContext) throws Exception": "open",
  "void snapshotState(FunctionSnapshotContext) throws Exception": "snapshotState",
});
javaClass(`abstract class ${PACKAGE}.SequenceGenerator<T> implements DataGenerator<T>`, SequenceGenerator, {
  ...generators(
    "SequenceGenerator",
    { ...WHOLE_BOUNDS, Float: "short, short", Double: "int, int", String: "long, long" },
    (kind, from, to) => new SequenceGenerator(from, to, kind),
  ),
  "SequenceGenerator(long, long)"(from: Long, to: Long) {
    return new this(from, to);
  },
  "protected Deque<Long> valuesToEmit": "valuesToEmit",
  "void open(String, FunctionInitializationContext, RuntimeContext) throws Exception": "open",
  "boolean hasNext()": "hasNext",
});
javaClass(`abstract class ${PACKAGE}.RandomGenerator<T> implements DataGenerator<T>`, RandomGenerator, {
  ...generators(
    "RandomGenerator",
    { ...WHOLE_BOUNDS, Float: "float, float", Double: "double, double", String: "int" },
    (kind, least, most) => new RandomGenerator(kind, least, most),
  ),
  "static RandomGenerator<Boolean> booleanGenerator()": () => new RandomGenerator(),
  "protected RandomDataGenerator random": "random",
  "RandomGenerator()"() {
    return new this();
  },
  "void open(String, FunctionInitializationContext, RuntimeContext) throws Exception": "open",
  "boolean hasNext()": "hasNext",
});

function create(
  this: typeof LegacyGeneratorSource,
  ...args: ConstructorParameters<typeof LegacyGeneratorSource>
): object {
  return new this(...args);
}

javaClass(
  `class ${PACKAGE}.DataGeneratorSource<T> extends RichParallelSourceFunction<T> implements CheckpointedFunction`,
  LegacyGeneratorSource,
  {
    "void initializeState(FunctionInitializationContext) throws Exception": "initializeState",
    "void snapshotState(FunctionSnapshotContext) throws Exception": "snapshotState",
    "DataGeneratorSource(DataGenerator<T>)": create,
    "DataGeneratorSource(DataGenerator<T>, long)": create,
    "DataGeneratorSource(DataGenerator<T>, long, Long)": create,
  },
);
