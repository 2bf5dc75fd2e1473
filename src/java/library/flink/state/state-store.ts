import type { KeyedStateStore } from "../../../../functions/state.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import type { JavaStateDescriptor } from "./descriptors.ts";
import { type JavaState, STATE } from "./states.ts";

export class JavaStateStore extends JavaObject {
  constructor(readonly engine: KeyedStateStore) {
    super();
  }
}

export function stateGetter(
  name: keyof KeyedStateStore,
): (this: JavaStateStore, descriptor: JavaStateDescriptor | null) => JavaState {
  return function (given) {
    const descriptor = requireNonNull(given, "The state properties must not be null");
    return descriptor.wrap((this.engine as Untyped)[name](descriptor.engine));
  };
}

export const STATE_GETTERS: Members = {
  "<T> ValueState<T> getState(ValueStateDescriptor<T>)": stateGetter("getState"),
  "<T> ListState<T> getListState(ListStateDescriptor<T>)": stateGetter("getListState"),
  "<UK, UV> MapState<UK, UV> getMapState(MapStateDescriptor<UK, UV>)": stateGetter("getMapState"),
  "<T> ReducingState<T> getReducingState(ReducingStateDescriptor<T>)": stateGetter("getReducingState"),
  "<IN, ACC, OUT> AggregatingState<IN, OUT> getAggregatingState(AggregatingStateDescriptor<IN, ACC, OUT>)":
    stateGetter("getAggregatingState"),
};

javaClass(`interface ${STATE}.KeyedStateStore`, JavaStateStore, STATE_GETTERS);
