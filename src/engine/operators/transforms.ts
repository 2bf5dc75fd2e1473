import type { Revising } from "../../api/graph.ts";
import type { OutputSelector, ReduceFunction } from "../../functions/basic.ts";
import type { Collector } from "../../functions/collector.ts";
import { ValueStateDescriptor } from "../../functions/state-descriptors.ts";
import type { ValueState } from "../../functions/state.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { quote } from "../../types/text/show.ts";
import type { SubtaskContext } from "../context.ts";
import { onlyReads } from "../read-only.ts";
import { reducerOf } from "../state/folding.ts";
import { filtering, mapping, rolling, type Step } from "../steps.ts";
import { Operator } from "./operator.ts";

type Method = (value: unknown, out?: Collector<unknown>) => unknown;

/** An operator that calls one method of its function for each input. */
abstract class MethodOperator extends Operator {
  /** The methods as the user wrote them, and below, in the form in which they are called. */
  protected readonly originals: Method[];
  protected readonly methods: Method[];

  constructor(context: SubtaskContext, info: OperatorInfo, fn: object, names: readonly string[]) {
    super(context, info);
    const own = this.adopt(fn) as Record<string, Method>;
    this.originals = names.map((name) => own[name]!);
    this.methods = this.originals.map((method) => method.bind(own));
  }
}

export class MapOperator extends MethodOperator {
  protected createStep(input: number, emit: Step): Step {
    return this.specialize(mapping, input)(this.methods[input]!, emit);
  }
}

export class FilterOperator extends MethodOperator {
  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly fn: Revising,
  ) {
    super(context, info, fn, ["filter"]);
  }

  override get onlyReads(): boolean {
    return !this.keys && onlyReads(this.originals[0]);
  }

  protected createStep(_input: number, emit: Step): Step {
    const { revised } = this.fn;
    return this.specialize(filtering)(this.methods[0]!, revised ? this.specialize(mapping)(revised, emit) : emit);
  }
}

export class FlatMapOperator extends MethodOperator {
  protected createStep(input: number): Step {
    const flatMap = this.methods[input]!;
    return (value, timestamp) => this.processElement(flatMap, value, timestamp);
  }

  private processElement(flatMap: Method, value: unknown, timestamp: number): void {
    const out = this.collector.begin(timestamp, this.cause);
    const returned = flatMap(value, out);
    // An arrow function that takes the collector may return a value by accident, so that value is ignored.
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

  protected createStep(): Step {
    return (value, timestamp, event) => {
      const names = [...checkCollection(this.selector.select(value), engineMessages.notNames)].map(String);
      this.output.emitNamed(names, value, timestamp, event);
    };
  }
}

/**
 * Throws unless the value is an iterable object. A string is iterable too, but returning one is a mistake that would
 * emit its characters.
 */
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

  protected createStep(_input: number, emit: Step): Step {
    const reduce = reducerOf(this.context, this.reducer, this.info.id);
    const form = this.forms?.[0];
    const next = form ? this.specialize(mapping)(form.leave, emit) : emit;
    return this.specialize(rolling)(this.soFar, reduce, this.checkFirst, next);
  }
}
