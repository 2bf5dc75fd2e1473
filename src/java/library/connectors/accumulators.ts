import { doubleText } from "../../../jdk/float-text.ts";
import { boxDouble, boxInt, boxLong, type IntegerBox, JavaNumber } from "../../runtime/boxes.ts";
import { classObjectNamed } from "../../runtime/class-object.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { keptPastJob, perEvaluation } from "../../runtime/evaluation.ts";
import { addLongs, type Long, MAX_LONG, MIN_LONG } from "../../runtime/long.ts";
import { cast, classOf, JavaObject, toText } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import type { JavaRuntimeContext } from "../flink/functions/rich.ts";
import type { JavaJobResult } from "../flink/wrappers.ts";
import { currentTimeMillis } from "../lang/system.ts";
import { ArrayList } from "../util/array-list.ts";
import { hashMapOf, linkedMapOf } from "../util/hash-map.ts";
import { entriesOf } from "../util/map.ts";
import { TreeMap } from "../util/tree-map.ts";
import { instanceOf } from "./instances.ts";

const PACKAGE = "org.apache.flink.api.common.accumulators";

interface Accumulator {
  getLocalValue(): unknown;
  merge(other: Accumulator): void;
}

const valueOf = (given: JavaNumber | Long): Long =>
  given instanceof JavaNumber ? (given as JavaNumber & { value: Long }).value : given;

/** Declares an accumulator that folds numbers of one type. */
function folding(
  name: string,
  primitive: "int" | "long" | "double",
  start: Long,
  fold: (a: never, b: never) => Long,
): void {
  const [boxName, box] = (
    { int: ["Integer", boxInt], long: ["Long", boxLong], double: ["Double", boxDouble] } as const
  )[primitive];
  class Folding extends JavaObject {
    constructor(public total: Long = start) {
      super();
    }

    add(value: JavaNumber | Long): void {
      this.total = fold(this.total as never, valueOf(value) as never);
    }

    getLocalValue(): JavaNumber {
      return box(this.total as number);
    }

    resetLocal(): void {
      this.total = start;
    }

    merge(other: Accumulator): void {
      this.add(other.getLocalValue() as JavaNumber);
    }

    override toString(): string {
      return `${name} ${toText(this.getLocalValue())}`;
    }
  }
  function create(this: typeof Folding, value?: Long): Folding {
    return new this(value);
  }
  javaClass(`class ${PACKAGE}.${name} implements SimpleAccumulator<${boxName}>`, Folding, {
    [`${name}()`]: create,
    [`${name}(${primitive})`]: create,
    [`void add(${boxName})`]: "add",
    [`void add(${primitive})`]: "add",
    [`${primitive} getLocalValuePrimitive()`]() {
      return this.total;
    },
  });
}

javaClass(`interface ${PACKAGE}.Accumulator<V, R> extends Serializable, Cloneable`, {
  "abstract void add(V)": "add",
  "abstract R getLocalValue()": "getLocalValue",
  "abstract void resetLocal()": "resetLocal",
  "abstract void merge(Accumulator<V, R>)": "merge",
});
javaClass(`interface ${PACKAGE}.SimpleAccumulator<T> extends Accumulator<T, T>`);

const least = (a: Long, b: Long): Long => (b < a ? b : a);
const greatest = (a: Long, b: Long): Long => (b > a ? b : a);

folding("IntCounter", "int", 0, (a: number, b: number) => (a + b) | 0);
folding("LongCounter", "long", 0, addLongs);
folding("DoubleCounter", "double", 0, (a: number, b: number) => a + b);
folding("IntMinimum", "int", 2 ** 31 - 1, least);
folding("IntMaximum", "int", -(2 ** 31), greatest);
folding("LongMinimum", "long", MAX_LONG, least);
folding("LongMaximum", "long", MIN_LONG, greatest);
folding("DoubleMinimum", "double", Infinity, Math.min);
folding("DoubleMaximum", "double", -Infinity, Math.max);

class AverageAccumulator extends JavaObject {
  private sum = 0;
  private count = 0;

  add(value: JavaNumber | Long): void {
    this.sum += Number(valueOf(value));
    this.count++;
  }

  getLocalValue(): JavaNumber {
    return boxDouble(this.count && this.sum / this.count);
  }

  resetLocal(): void {
    this.sum = this.count = 0;
  }

  merge({ sum, count }: AverageAccumulator): void {
    this.sum += sum;
    this.count += count;
  }

  override toString(): string {
    return `AverageAccumulator ${doubleText(this.getLocalValue().doubleValue())} for ${this.count} elements`;
  }
}

javaClass(`class ${PACKAGE}.AverageAccumulator implements SimpleAccumulator<Double>`, AverageAccumulator, {
  "AverageAccumulator()"() {
    return new this();
  },
  ...Object.fromEntries(["Double", "double", "long", "int"].map((type) => [`void add(${type})`, "add"])),
});

class ListAccumulator extends JavaObject {
  private readonly list = new ArrayList();

  add(value: unknown): void {
    this.list.add(value);
  }

  getLocalValue(): ArrayList {
    return this.list;
  }

  resetLocal(): void {
    this.list.clear();
  }

  merge({ list }: ListAccumulator): void {
    for (const item of list.items) this.add(item);
  }
}

javaClass(`class ${PACKAGE}.ListAccumulator<T> implements Accumulator<T, ArrayList<T>>`, ListAccumulator, {
  "ListAccumulator()"() {
    return new this();
  },
});

class Histogram extends JavaObject {
  private readonly counts = new TreeMap<IntegerBox, IntegerBox>();

  add(value: IntegerBox, count = 1): void {
    this.counts.put(value, boxInt((this.counts.get(value)?.value ?? 0) + count));
  }

  getLocalValue(): JavaObject {
    return this.counts;
  }

  resetLocal(): void {
    this.counts.clear();
  }

  merge({ counts }: Histogram): void {
    for (const [value, count] of entriesOf(counts)) this.add(value, count.value);
  }

  override toString(): string {
    return this.counts.toString();
  }
}

javaClass(`class ${PACKAGE}.Histogram implements Accumulator<Integer, TreeMap<Integer, Integer>>`, Histogram, {
  "Histogram()"() {
    return new this();
  },
});

/** As in Flink, the operators of a subtask share their accumulators. */
const added = perEvaluation(() => new Map<string, Accumulator>());
const ofSubtasks = keptPastJob("accumulators", () => linkedMapOf(added()));

function counterOf(className: string): (name: string) => unknown {
  return (name) => {
    if (!added().has(name)) added().set(name, instanceOf(classObjectNamed(`${PACKAGE}.${className}`)));
    return cast(added().get(name), `${PACKAGE}.${className}`);
  };
}

addMembers<JavaRuntimeContext>("org.apache.flink.api.common.functions.RuntimeContext", {
  "<V, A> void addAccumulator(String, Accumulator<V, A>)"(name: string, accumulator: Accumulator) {
    if (added().has(name))
      throw exception("UnsupportedOperationException", `The accumulator '${name}' already exists and cannot be added.`);
    added().set(name, accumulator);
  },
  "<V, A> Accumulator<V, A> getAccumulator(String)": (name: string) => added().get(name) ?? null,
  ...Object.fromEntries(
    ["IntCounter", "LongCounter", "DoubleCounter", "Histogram"].map((name) => [
      `${PACKAGE}.${name} get${name}(String)`,
      counterOf(name),
    ]),
  ),
});

function totals(): Map<string, unknown> {
  const merged = new Map<string, Accumulator>();
  for (const [name, accumulator] of ofSubtasks().flatMap(entriesOf)) {
    if (merged.has(name)) merged.get(name)!.merge(cast(accumulator, classOf(merged.get(name))));
    else merged.set(name, accumulator);
  }
  return new Map(Array.from(merged, ([name, accumulator]) => [name, accumulator.getLocalValue()]));
}

addMembers<JavaJobResult>("org.apache.flink.api.common.JobExecutionResult", {
  "<T> T getAccumulatorResult(String)": (name: string) => totals().get(name) ?? null,
  "Map<String, Object> getAllAccumulatorResults()": () => hashMapOf(totals()),
  // The virtual clock starts at 0, and stands at the job's end.
  "long getNetRuntime()": currentTimeMillis,
});
