import { functionMessages } from "../messages/en/functions.ts";
import { CodedError } from "../messages/message.ts";
import { storedTypeName } from "../types/model/physical.ts";
import type { TypeInformation } from "../types/declarations/type-information.ts";
import { quote } from "../types/text/show.ts";
import type { Untyped } from "../types/values/value.ts";
import type { AggregateFunction, ReduceFunction } from "./basic.ts";
import type { AggregatingState, ListState, MapState, ReducingState, State, ValueState } from "./state.ts";
import { StateTtlConfig } from "./state-ttl.ts";
import { checkAggregateFunction, withMethod } from "./user-function.ts";

/** Names a piece of state of the kind `S`. */
export abstract class StateDescriptor<S extends State> {
  /** Holds the kind of state for the compiler, and nothing at run time. */
  declare protected readonly stateType?: S;

  /** @internal */
  ttl: StateTtlConfig | undefined = undefined;

  /** @internal The types of its parts, where they are declared. A restored state must have had the same. */
  storedTypes: (string | undefined)[] = [];

  constructor(private readonly name: string) {
    if (typeof name !== "string" || name === "") throw new CodedError(functionMessages.unnamedState(quote(name)));
  }

  /** The state's name, which is unique within its operator. */
  getName(): string {
    return this.name;
  }

  /** Lets the state expire after a while in processing time. */
  enableTimeToLive(config: StateTtlConfig): void {
    if (!(config instanceof StateTtlConfig)) {
      throw new CodedError(functionMessages.notATtlConfig());
    }
    this.ttl = config;
  }
}

function storedTypesOf(...types: (TypeInformation | undefined)[]): (string | undefined)[] {
  return types.map((type) => type?.physical && storedTypeName(type.physical));
}

/** Names a `ValueState`. */
export class ValueStateDescriptor<T = Untyped> extends StateDescriptor<ValueState<T>> {
  /** The type is optional. If it is given, it cannot change across a savepoint. */
  constructor(name: string, typeInfo?: TypeInformation<T>) {
    super(name);
    this.storedTypes = storedTypesOf(typeInfo);
  }
}

/** Names a `ListState`. */
export class ListStateDescriptor<T = Untyped> extends StateDescriptor<ListState<T>> {
  constructor(name: string, elementTypeInfo?: TypeInformation<T>) {
    super(name);
    this.storedTypes = storedTypesOf(elementTypeInfo);
  }
}

/** Names a `MapState`, or broadcast state. */
export class MapStateDescriptor<K = Untyped, V = Untyped> extends StateDescriptor<MapState<K, V>> {
  constructor(name: string, keyTypeInfo?: TypeInformation<K>, valueTypeInfo?: TypeInformation<V>) {
    super(name);
    this.storedTypes = storedTypesOf(keyTypeInfo, valueTypeInfo);
  }
}

/** Names a `ReducingState` and says how it reduces. */
export class ReducingStateDescriptor<T = Untyped> extends StateDescriptor<ReducingState<T>> {
  /** @internal */
  readonly reducer: ReduceFunction<T>;

  constructor(name: string, reducer: ((value1: T, value2: T) => T) | ReduceFunction<T>, typeInfo?: TypeInformation<T>) {
    super(name);
    this.storedTypes = storedTypesOf(typeInfo);
    this.reducer = withMethod(reducer, "reduce", "ReducingStateDescriptor");
  }
}

/** Names an `AggregatingState` and says how it aggregates. */
export class AggregatingStateDescriptor<IN = Untyped, ACC = Untyped, OUT = Untyped> extends StateDescriptor<
  AggregatingState<IN, OUT>
> {
  /** @internal */
  readonly aggregator: AggregateFunction<IN, ACC, OUT>;

  constructor(name: string, aggregator: AggregateFunction<IN, ACC, OUT>, stateType?: TypeInformation<ACC>) {
    super(name);
    this.storedTypes = storedTypesOf(stateType);
    this.aggregator = checkAggregateFunction(aggregator, "AggregatingStateDescriptor");
  }
}
