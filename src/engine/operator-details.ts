import { keepsType } from "../api/declared-types.ts";
import type { JobConfig, OperatorSpec, SourceSpec, WindowSpec } from "../api/graph.ts";
import { readingOptions } from "../formats/parsers.ts";
import { isLambda } from "../functions/user-function.ts";
import { TimeCharacteristic } from "../time/characteristic.ts";
import { toStrategy } from "../time/legacy-assigners.ts";
import type { OperatorInfo, TypeSource } from "../trace/job.ts";

/** Builds the kind-specific part of an operator's description, which is used to draw and explain its run. */
export function detailsOf(spec: OperatorSpec, config: JobConfig): Partial<OperatorInfo> {
  switch (spec.kind) {
    case "table":
      return spec.details;
    case "source":
      return sourceDetails(spec, config);
    case "watermarks":
      return { watermarks: toStrategy(spec.source).rule };
    case "window":
      return windowDetails(spec);
    case "reduce":
      return { aggregation: spec.aggregation };
    case "intervalJoin":
      return { interval: [spec.lowerBound, spec.upperBound] };
    case "print":
      return { print: { sinkName: spec.sinkName, to: spec.to, target: spec.connector?.target } };
    default:
      return {};
  }
}

function sourceDetails(
  { origin, options, strategy }: SourceSpec,
  { timeCharacteristic }: JobConfig,
): Partial<OperatorInfo> {
  const byItself =
    timeCharacteristic === TimeCharacteristic.IngestionTime ? "clock" : origin.kind === "function" ? "custom" : "none";
  return {
    watermarks: strategy?.rule ?? { kind: byItself },
    source: {
      origin: origin.kind,
      input: "name" in origin ? origin.name : undefined,
      query: origin.kind === "connector" ? origin.query : undefined,
      delimiter: origin.kind === "socket" ? origin.delimiter : undefined,
      partitions: strategy && options.partitions,
      file: origin.kind === "file" ? { format: origin.format, options: readingOptions(origin.options) } : undefined,
      hasArrival: options.arrival !== undefined,
      ...(origin.kind === "table" && origin.details),
    },
  };
}

function windowDetails({
  shape,
  assigner,
  trigger,
  evictor,
  aggregation,
  allowedLateness,
  hasKeys,
  line,
}: WindowSpec): Partial<OperatorInfo> {
  const eventTime = Boolean(assigner.isEventTime());
  const reduction = aggregation?.kind === "reduce" ? aggregation : undefined;
  return {
    aggregation: reduction?.aggregation,
    window: {
      shape,
      eventTime,
      allowedLateness: eventTime ? allowedLateness : 0,
      hasKeys,
      trigger: trigger.rule?.() ?? { kind: "other" },
      isIncremental: aggregation !== undefined && !evictor,
      field: reduction?.field,
      line,
    },
  };
}

/**
 * Says where Flink would get an operator's output type. In Java, process functions and functions with two methods must
 * be classes, however they are written here.
 */
export function typeSourceOf(spec: OperatorSpec): TypeSource {
  if (keepsType(spec)) return "input";
  if (spec.kind === "source") return spec.origin.kind === "function" ? "class" : "values";
  if (spec.kind === "map" && isLambda(spec.fn)) return "lambda";
  if (spec.kind === "flatMap" && isLambda(spec.fn)) return "collectorLambda";
  const evaluation = spec.kind === "window" ? spec.evaluation : undefined;
  if (!evaluation || evaluation.call === "process" || !isLambda(evaluation.fn)) return "class";
  return evaluation.call === "join" && evaluation.fn.join.length <= 2 ? "lambda" : "collectorLambda";
}
