import type { OutputSelector, ReduceFunction } from "../../functions/basic.ts";
import type { Collector } from "../../functions/collector.ts";
import { ValueStateDescriptor } from "../../functions/state-descriptors.ts";
import type { ValueState } from "../../functions/state.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { quote } from "../../types/show.ts";
import type { SubtaskContext } from "../context.ts";
import { reduceValues } from "../state/folding.ts";
import { Operator } from "./operator.ts";

type Method = (value: unknown, out?: Collector<unknown>) => unknown;

/** An operator that calls one method of its function for each input. */
abstract class MethodOperator extends Operator {
  protected readonly methods: Method[];

  constructor(context: SubtaskContext, info: OperatorInfo, fn: object, names: readonly string[]) {
    super(context, info);
    const own = this.adopt(fn) as Record<string, Method>;
    this.methods = names.map((name) => own[name]!.bind(own));
  }
}

export class MapOperator extends MethodOperator {
  protected processElement(value: unknown, timestamp: number, input: number): void {
    this.output.emit(this.methods[input]!(value), timestamp, this.cause);
  }
}

export class FilterOperator extends MethodOperator {
  protected processElement(value: unknown, timestamp: number): void {
    if (this.methods[0]!(value)) this.output.emit(value, timestamp, this.cause);
  }
}

export class FlatMapOperator extends MethodOperator {
  protected processElement(value: unknown, timestamp: number, input: number): void {
    const flatMap = this.methods[input]!;
    const out = this.collector.begin(timestamp, this.cause);
    const returned = flatMap(value, out);
    // What an arrow that takes the collector happens to evaluate to is not output.
    if (flatMap.length > 1 || returned === undefined || returned === null) return;
    if (Array.isArray(returned)) out.allow(returned.length);
    for (const item of checkCollection(returned, engineMessages.notRecords)) out.collect(item);
  }
}

export class SplitOperator extends Operator {
  private readonly selector: OutputSelector<unknown>;

  constructor(context: SubtaskContext, info: OperatorInfo, selector: OutputSelector<unknown>) {
    super(context, info);
    this.selector = this.adopt(selector);
  }

  protected processElement(value: unknown, timestamp: number): void {
    const names = [...checkCollection(this.selector.select(value), engineMessages.notNames)].map(String);
    this.output.emitNamed(names, value, timestamp, this.cause);
  }
}

/** A string is iterable too, but returning one is a slip that would emit its letters. */
function checkCollection(returned: unknown, refusal: (value: string) => Message): Iterable<unknown> {
  if (typeof returned === "object" && returned !== null && Symbol.iterator in returned)
    return returned as Iterable<unknown>;
  throw new CodedError(refusal(quote(returned)));
}

export class RollingReduceOperator extends Operator {
  private readonly reducer: ReduceFunction<unknown>;
  private readonly soFar: ValueState<unknown>;

  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    reducer: ReduceFunction<unknown>,
    private readonly checkFirst: ((record: unknown) => void) | undefined,
  ) {
    super(context, info);
    this.reducer = this.adopt(reducer);
    this.soFar = this.state.handle(new ValueStateDescriptor("_op_state"), this.keys!);
  }

  protected processElement(value: unknown, timestamp: number): void {
    const previous = this.soFar.value();
    if (previous === null) this.checkFirst?.(value);
    const reduced = previous === null ? value : reduceValues(this.context, this.reducer, previous, value);
    this.soFar.update(reduced);
    this.output.emit(reduced, timestamp, this.cause);
  }
}
