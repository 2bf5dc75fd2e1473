import { type Collector, OutputTag } from "../../../../functions/collector.ts";
import { TypeInformation } from "../../../../types/declarations/type-information.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { hashCode, implement, JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { illegalArgument, invalidTypes } from "../exceptions.ts";
import { isInvalidTypes } from "../types/extraction.ts";
import { declaredArgumentOf } from "../types/function-types.ts";
import type { TypeInfo } from "../types/type-info.ts";
import type { OutputType } from "../wrappers.ts";
import { remembering, specialized } from "./adapter.ts";
import { collecting } from "./calls.ts";

const COLLECTOR = "org.apache.flink.util.Collector";
const OUTPUT_TAG = "org.apache.flink.util.OutputTag";

javaClass(`interface ${COLLECTOR}<T>`, { "abstract void collect(T)": "collect", "abstract void close()": "close" });

/** Gives Java's collector for the engine's. */
export function collectorsFor(output: OutputType): (out: Collector<unknown>) => object {
  return remembering((out) => implement(COLLECTOR, { collect: specialized(collecting)(out, output), close() {} }));
}

export class JavaOutputTag extends JavaObject {
  readonly type: TypeInfo;

  constructor(
    readonly id: string,
    type?: TypeInfo | null,
  ) {
    super();
    if (requireNonNull(id, "OutputTag id cannot be null.") === "")
      throw illegalArgument("OutputTag id must not be empty.");
    this.type = type === undefined ? this.extractType() : requireNonNull(type, "TypeInformation cannot be null.");
  }

  /** The engine's tag, for records of this type. */
  toEngine(type = this.type): OutputTag {
    return new OutputTag(this.id, new TypeInformation(type.physical));
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaOutputTag && other.id === this.id;
  }

  override hashCode(): number {
    return hashCode(this.id);
  }

  override toString(): string {
    return `OutputTag(${this.type}, ${this.id})`;
  }

  private extractType(): TypeInfo {
    try {
      return declaredArgumentOf(this, OUTPUT_TAG, 0);
    } catch (error) {
      if (!isInvalidTypes(error)) throw error;
      throw invalidTypes(
        "Could not determine TypeInformation for the OutputTag type. The most common reason is forgetting to make the " +
          "OutputTag an anonymous inner class. It is also not possible to use generic type variables with OutputTags, " +
          "such as 'Tuple2<A, B>'.",
        error,
      );
    }
  }
}

javaClass(`class ${OUTPUT_TAG}<T> implements Serializable`, JavaOutputTag, {
  "OutputTag(String)"(id: string) {
    return new this(id);
  },
  "OutputTag(String, TypeInformation<T>)"(id: string, type: TypeInfo | null) {
    return new this(id, type);
  },
  "String getId()"(): string {
    return this.id;
  },
  "TypeInformation<T> getTypeInfo()"(): TypeInfo {
    return this.type;
  },
});

/** A context's `output`. As in Flink, the records take the type that their reader asked for. */
export function sideOutputOf(
  context: { output(tag: OutputTag, value: unknown): void },
  output: OutputType,
): (tag: JavaOutputTag | null, value: unknown) => void {
  return (tag, value) => {
    if (!tag) throw illegalArgument("OutputTag must not be null.");
    const type = output.sideTypes.get(tag.id) ?? tag.type;
    context.output(tag.toEngine(type), type.toEngine(value));
  };
}
