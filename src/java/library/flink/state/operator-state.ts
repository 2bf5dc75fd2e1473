import type { OperatorState } from "../../../../engine/state/operator-state.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { hashSetOf } from "../../util/hash-set.ts";
import type { JavaStateDescriptor } from "./descriptors.ts";
import { JavaBroadcastState, JavaListState, STATE } from "./states.ts";

export class JavaOperatorStateStore extends JavaObject {
  constructor(readonly engine: OperatorState) {
    super();
  }
}

function engineDescriptorOf(descriptor: JavaStateDescriptor | null): Untyped {
  return requireNonNull(descriptor).engine;
}

javaClass(`interface ${STATE}.OperatorStateStore`, JavaOperatorStateStore, {
  "<S> ListState<S> getListState(ListStateDescriptor<S>) throws Exception"(descriptor: JavaStateDescriptor | null) {
    return new JavaListState(this.engine.getListState(engineDescriptorOf(descriptor)));
  },
  "<S> ListState<S> getUnionListState(ListStateDescriptor<S>) throws Exception"(
    descriptor: JavaStateDescriptor | null,
  ) {
    return new JavaListState(this.engine.getUnionListState(engineDescriptorOf(descriptor)));
  },
  "<K, V> BroadcastState<K, V> getBroadcastState(MapStateDescriptor<K, V>) throws Exception"(
    descriptor: JavaStateDescriptor | null,
  ) {
    return new JavaBroadcastState(this.engine.getBroadcastState(engineDescriptorOf(descriptor)) as Untyped);
  },
  "Set<String> getRegisteredStateNames()"() {
    return hashSetOf(this.engine.namesOf("list", "union"));
  },
  "Set<String> getRegisteredBroadcastStateNames()"() {
    return hashSetOf(this.engine.namesOf("broadcast"));
  },
});
