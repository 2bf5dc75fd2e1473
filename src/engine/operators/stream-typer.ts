import { compileSerializer } from "../../binary/compile-serializer.ts";
import type { Serializer } from "../../binary/serializer.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { compileConform } from "../../types/checks/compile-conform.ts";
import { type FitCheck, fitCheckFor } from "../../types/checks/fit-check.ts";
import { fitsExactly, inferType } from "../../types/inference/infer.ts";
import { TypeMismatchError } from "../../types/checks/type-mismatch.ts";
import {
  type ClassFallback,
  type Fallback,
  type FallbackReason,
  fallbacksIn,
  GENERIC,
  NOTHING,
  type Physical,
  typeName,
} from "../../types/model/physical.ts";
import { quote } from "../../types/text/show.ts";
import { widen } from "../../types/inference/widen.ts";
import type { SubtaskContext } from "../context.ts";

const MOST_KEPT_FORMATS = 64;

/** How a record is written. A channel tells its receiver whenever this changes. */
export interface Format {
  type: Physical;
  serializer: Serializer;
  fits: FitCheck;
}

/** Keeps the type of one output of an operator's subtask: checks records against a declared one, or infers one from them. */
export class StreamTyper {
  /** The type that covers every record so far. */
  type: Physical;
  /** The format of the latest record. */
  format: Format;
  infers: boolean;
  /** Checks a record against the declared type, if there is one, and returns the record to pass on. */
  check: ((value: unknown) => unknown) | undefined;
  private readonly formats = new Map<string, Format>();

  constructor(
    private readonly context: SubtaskContext,
    private readonly operatorName: string,
    private declared: Physical | undefined,
    /** The line of the `returns` call that declared the type. */
    private readonly declaredLine?: number,
    /** Whether the records are already known to be of the declared type. */
    private readonly isConverted = false,
  ) {
    this.type = declared ?? NOTHING;
    this.format = this.formatFor(this.type);
    this.check = declared && this.checkFor(declared);
    this.infers = !isConverted && (context.settings.trace || !context.evaluation.plan.graph.config.genericTypes);
  }

  /** Sets the type of a source whose input states its own type. A type that the script declares takes precedence. */
  assume(type: Physical): void {
    this.type = this.declared ??= type;
    this.check = this.checkFor(this.type);
    this.format = this.formatFor(this.type);
  }

  /** Turns on type inference. An untraced run infers a type only if records of that type are serialized. */
  willBeSerialized(): void {
    this.infers = !this.isConverted;
  }

  /** Checks the record or widens the inferred type, and returns the record to pass on. */
  accept(value: unknown): unknown {
    if (this.check) return this.check(value);
    if (this.infers && !this.format.fits(value)) this.widenFor(value);
    return value;
  }

  widenFor(value: unknown): void {
    const { classes, plan } = this.context.evaluation;
    this.type = widen(this.type, inferType(value, classes));
    const [generic] = plan.graph.config.genericTypes ? [] : fallbacksIn(this.type);
    if (generic) throw new CodedError(needsGeneric(this.operatorName, quote(value), generic));
    // A record may hold objects whose fields are in different orders, which only the generic serializer preserves.
    this.format = this.formatFor(fitsExactly(this.type, value, classes) ? this.type : GENERIC);
  }

  /** An extra check for converted records, which may fit their type and still not be serializable. */
  get checkBeforeSerializing(): ((value: unknown) => void) | undefined {
    const { conversion } = this.context.evaluation.plan.graph.config;
    return this.isConverted ? conversion!.checkBeforeSerializing(this.type) : undefined;
  }

  private checkFor(declared: Physical): ((value: unknown) => unknown) | undefined {
    if (this.isConverted) return undefined;
    const conform = compileConform(declared, this.context.evaluation.classes);
    return (value) => {
      try {
        return conform(value);
      } catch (error) {
        if (!(error instanceof TypeMismatchError)) throw error;
        const problem = engineMessages.doesNotFit(this.operatorName, quote(value), typeName(declared), error.coded);
        throw this.context.blame(new CodedError(problem, { cause: error }), this.declaredLine);
      }
    };
  }

  private formatFor(type: Physical): Format {
    const name = JSON.stringify(type);
    const { evaluation, settings } = this.context;
    const format = this.formats.get(name) ?? {
      type,
      serializer: compileSerializer(type, evaluation.classes, settings.segmentBytes),
      fits: fitCheckFor(type, evaluation.classes),
    };
    if (this.formats.size < MOST_KEPT_FORMATS) this.formats.set(name, format);
    return format;
  }
}

function needsGeneric(operator: string, record: string, { path, type }: Fallback): Message {
  const { reason = "noFlinkType", between = ["", ""] } = type;
  const why = {
    mixedTypes: engineMessages.mixedTypes(between[0], between[1]),
    mixedFields: engineMessages.mixedFields(quote(between[0])),
    undefined: engineMessages.isUndefined(),
    null: engineMessages.sometimesNull(between[0]),
    noFlinkType: engineMessages.noFlinkType(),
  }[reason as Exclude<FallbackReason, ClassFallback>];
  return path
    ? engineMessages.genericField(operator, record, path, why)
    : engineMessages.genericRecord(operator, record, why);
}
