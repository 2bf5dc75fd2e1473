import type {
  AggregatingState,
  KeyedStateStore,
  ListState,
  MapState,
  ReducingState,
  State,
  ValueState,
} from "../../functions/state.ts";
import {
  AggregatingStateDescriptor,
  ListStateDescriptor,
  MapStateDescriptor,
  ReducingStateDescriptor,
  type StateDescriptor,
  ValueStateDescriptor,
} from "../../functions/state-descriptors.ts";
import { quote } from "../../types/show.ts";
import { AggregatingHandle, ListHandle, MapHandle, ReducingHandle, type StateHost, ValueHandle } from "./handles.ts";
import type { ScopeSource } from "./scope.ts";

/** The state that one operator's subtask has declared. */
export class StateCatalogue {
  private readonly declared = new Map<string, StateDescriptor<State>>();

  constructor(private readonly host: StateHost) {}

  handle<S extends State>(given: StateDescriptor<S>, source: ScopeSource): S {
    return this.createHandle(this.declare(given), source) as S;
  }

  /** As in Flink, the first descriptor of a name is the one that counts. */
  private declare(given: StateDescriptor<State>): StateDescriptor<State> {
    if (typeof given?.getName !== "function") {
      throw new Error(`Expected a state descriptor, such as new ValueStateDescriptor("name"), not ${quote(given)}.`);
    }
    const first = this.declared.get(given.getName());
    if (!first) this.declared.set(given.getName(), given);
    else if (first.constructor !== given.constructor) {
      throw new Error(`This operator already has another kind of state named ${quote(given.getName())}.`);
    }
    return first ?? given;
  }

  private createHandle(descriptor: StateDescriptor<State>, source: ScopeSource): State {
    const { host } = this;
    if (descriptor instanceof ReducingStateDescriptor) return new ReducingHandle(host, descriptor, source);
    if (descriptor instanceof AggregatingStateDescriptor) return new AggregatingHandle(host, descriptor, source);
    if (descriptor instanceof ListStateDescriptor) return new ListHandle(host, descriptor, source);
    if (descriptor instanceof MapStateDescriptor) return new MapHandle(host, descriptor, source);
    return new ValueHandle(host, descriptor, source);
  }
}

/** Hands user code the state of one kind of scope, or says why there is none. */
export class StateStore implements KeyedStateStore {
  constructor(
    private readonly catalogue: StateCatalogue,
    private readonly sourceOrRefusal: ScopeSource | string,
  ) {}

  getState<T>(descriptor: ValueStateDescriptor<T>): ValueState<T> {
    return this.get(descriptor, descriptor instanceof ValueStateDescriptor, "getState takes a ValueStateDescriptor");
  }

  getListState<T>(descriptor: ListStateDescriptor<T>): ListState<T> {
    return this.get(descriptor, descriptor instanceof ListStateDescriptor, "getListState takes a ListStateDescriptor");
  }

  getMapState<K, V>(descriptor: MapStateDescriptor<K, V>): MapState<K, V> {
    return this.get(descriptor, descriptor instanceof MapStateDescriptor, "getMapState takes a MapStateDescriptor");
  }

  getReducingState<T>(descriptor: ReducingStateDescriptor<T>): ReducingState<T> {
    const fits = descriptor instanceof ReducingStateDescriptor;
    return this.get(descriptor, fits, "getReducingState takes a ReducingStateDescriptor");
  }

  getAggregatingState<IN, ACC, OUT>(descriptor: AggregatingStateDescriptor<IN, ACC, OUT>): AggregatingState<IN, OUT> {
    const fits = descriptor instanceof AggregatingStateDescriptor;
    return this.get(descriptor, fits, "getAggregatingState takes an AggregatingStateDescriptor");
  }

  private get<S extends State>(descriptor: StateDescriptor<S>, fits: boolean, demand: string): S {
    if (typeof this.sourceOrRefusal === "string") throw new Error(this.sourceOrRefusal);
    if (!fits) throw new Error(`${demand}.`);
    return this.catalogue.handle(descriptor, this.sourceOrRefusal);
  }
}
