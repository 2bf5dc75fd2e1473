import type { OperatorInfo } from "../../trace/job.ts";
import type { SubtaskContext } from "../context.ts";
import { SourceOperator } from "../sources/source-operator.ts";
import { WindowOperator } from "../window/window-operator.ts";
import { IntervalJoinOperator } from "./interval-join-operator.ts";
import type { Operator } from "./operator.ts";
import { ProcessOperator } from "./process-operator.ts";
import { PrintOperator, SinkOperator } from "./sinks.ts";
import { FilterOperator, FlatMapOperator, MapOperator, RollingReduceOperator, SplitOperator } from "./transforms.ts";
import { WatermarkOperator } from "./watermark-operator.ts";

export function createOperator(context: SubtaskContext, info: OperatorInfo): Operator {
  const { spec } = context.evaluation.plan.graph.nodes[info.id]!;
  switch (spec.kind) {
    case "table":
      return spec.create(context, info) as Operator;
    case "source":
      return new SourceOperator(context, info, spec);
    case "map":
      return new MapOperator(context, info, spec.fn, ["map"]);
    case "coMap":
      return new MapOperator(context, info, spec.fn, ["map1", "map2"]);
    case "flatMap":
      return new FlatMapOperator(context, info, spec.fn, ["flatMap"]);
    case "coFlatMap":
      return new FlatMapOperator(context, info, spec.fn, ["flatMap1", "flatMap2"]);
    case "filter":
      return new FilterOperator(context, info, spec.fn);
    case "split":
      return new SplitOperator(context, info, spec.fn);
    case "reduce":
      return new RollingReduceOperator(context, info, spec.fn, spec.check);
    case "watermarks":
      return new WatermarkOperator(context, info, spec.source);
    case "process":
      return new ProcessOperator(context, info, spec);
    case "intervalJoin":
      return new IntervalJoinOperator(context, info, spec) as Operator;
    case "window":
      return new WindowOperator(context, info, spec) as Operator;
    case "print":
      return new PrintOperator(context, info, spec.connector, spec.format);
    case "sink":
      return new SinkOperator(context, info, spec.fn);
  }
}
