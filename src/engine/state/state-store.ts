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
import { recoveryMessages } from "../../messages/en/recovery.ts";
import { stateMessages } from "../../messages/en/state.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { StateSummary } from "../../trace/recovery.ts";
import { quote } from "../../types/text/show.ts";
import { FatalError } from "../outcome.ts";
import type { Stateful } from "../stateful.ts";
import {
  AggregatingHandle,
  type Declared,
  ListHandle,
  MapHandle,
  ReducingHandle,
  type StateHost,
  ValueHandle,
} from "./handles.ts";
import type { Scope, ScopeSource } from "./scope.ts";

/** A scope's saved contents, as each state's name followed by its cell. An empty scope is undefined. */
export type Cells = unknown[] | undefined;

const KINDS = [ReducingStateDescriptor, AggregatingStateDescriptor, ListStateDescriptor, MapStateDescriptor];

/** Numbers the kind of a state. States of the same kind have cells of the same shape. */
function kindOf(descriptor: StateDescriptor<State>): number {
  return KINDS.findIndex((kind) => descriptor instanceof kind);
}

export type StoredTypes = StateDescriptor<State>["storedTypes"];

/** The metadata that a snapshot keeps for a state. `ttlSince` is undefined if the state has no time to live. */
interface StateForm {
  kind: number;
  storedTypes: StoredTypes;
  ttlSince: number | undefined;
}

/** Throws if a restored state has changed its type. As in Flink, that is an error even if the state is empty. */
export function checkStoredTypes(descriptor: StateDescriptor<State>, saved: StoredTypes): void {
  for (const [part, now] of descriptor.storedTypes.entries()) {
    const before = saved[part];
    if (before && now && before !== now)
      throw new FatalError(recoveryMessages.otherStateType(quote(descriptor.getName()), before, now));
  }
}

/** A descriptor that creates its own kind of state handle. */
export interface WithHandle {
  createHandle?(...args: ConstructorParameters<typeof ValueHandle>): State;
}

/** The state that one operator's subtask has declared. */
export class StateCatalogue implements Stateful<[name: string, StateForm][]> {
  private readonly declared = new Map<string, Declared>();
  /** A restored state has its slot before any function asks for it. */
  private readonly slots = new Map<string, number>();
  private readonly forms = new Map<string, StateForm>();

  constructor(private readonly host: StateHost) {}

  handle<S extends State>(given: StateDescriptor<S>, source: ScopeSource): S {
    return this.createHandle(this.declare(given), source) as S;
  }

  isStoredIn(scope: Scope, descriptor: StateDescriptor<State>): boolean {
    return scope.cell(this.declare(descriptor).slot) !== undefined;
  }

  get isEmpty(): boolean {
    return this.forms.size === 0;
  }

  snapshot(): [name: string, StateForm][] {
    return [...this.forms];
  }

  restore(forms: [name: string, StateForm][]): void {
    for (const [name, form] of forms) this.forms.set(name, form);
  }

  saveCells(scope: Scope): Cells {
    if (!scope.hasCells) return undefined;
    const cells: unknown[] = [];
    for (const [name, slot] of this.slots) if (scope.cell(slot) !== undefined) cells.push(name, scope.cell(slot));
    return cells;
  }

  restoreCells(scope: Scope, cells: Cells = []): void {
    for (let at = 0; at < cells.length; at += 2) scope.replaceCell(this.slotOf(cells[at] as string), cells[at + 1]);
  }

  /** Counts, for each state, how many of these scopes have a value for it. */
  summarize(scopes: readonly Scope[]): StateSummary["states"] {
    return Array.from(this.slots, ([name, slot]) => ({
      name,
      kind: "keyed",
      entries: scopes.filter((scope) => scope.cell(slot) !== undefined).length,
    }));
  }

  private slotOf(name: string): number {
    if (!this.slots.has(name)) this.slots.set(name, this.slots.size);
    return this.slots.get(name)!;
  }

  /** As in Flink, the first descriptor of a name is the one that counts. */
  private declare(given: StateDescriptor<State>): Declared {
    if (typeof given?.getName !== "function") {
      throw new CodedError(stateMessages.notADescriptor(quote(given)));
    }
    const first = this.declared.get(given.getName());
    if (first && first.descriptor.constructor !== given.constructor) {
      throw new CodedError(stateMessages.nameTaken(quote(given.getName())));
    }
    if (first) return first;
    const name = given.getName();
    const [saved, kind] = [this.forms.get(name), kindOf(given)];
    if (saved && saved.kind !== kind) throw new FatalError(recoveryMessages.otherStateKind(quote(name)));
    if (saved) checkStoredTypes(given, saved.storedTypes);
    const ttlSince = given.ttl && (saved ? (saved.ttlSince ?? this.host.context.currentTime()) : -Infinity);
    const declared = { descriptor: given, slot: this.slotOf(name), ttl: given.ttl, ttlSince };
    this.declared.set(name, declared);
    this.forms.set(name, { kind, storedTypes: given.storedTypes, ttlSince });
    return declared;
  }

  private createHandle({ descriptor, ...rest }: Declared, source: ScopeSource): State {
    const { host } = this;
    const own = (descriptor as WithHandle).createHandle?.(host, descriptor, source, rest);
    if (own) return own;
    if (descriptor instanceof ReducingStateDescriptor) return new ReducingHandle(host, descriptor, source, rest);
    if (descriptor instanceof AggregatingStateDescriptor) return new AggregatingHandle(host, descriptor, source, rest);
    if (descriptor instanceof ListStateDescriptor) return new ListHandle(host, descriptor, source, rest);
    if (descriptor instanceof MapStateDescriptor) return new MapHandle(host, descriptor, source, rest);
    return new ValueHandle(host, descriptor, source, rest);
  }
}

/** Gives user code the state of one kind of scope, or throws an error that explains why there is none. */
export class StateStore implements KeyedStateStore {
  constructor(
    private readonly catalogue: StateCatalogue,
    private readonly sourceOrRefusal: ScopeSource | (() => Message),
  ) {}

  getState<T>(descriptor: ValueStateDescriptor<T>): ValueState<T> {
    return this.get(descriptor, descriptor instanceof ValueStateDescriptor, "getState", "ValueStateDescriptor");
  }

  getListState<T>(descriptor: ListStateDescriptor<T>): ListState<T> {
    return this.get(descriptor, descriptor instanceof ListStateDescriptor, "getListState", "ListStateDescriptor");
  }

  getMapState<K, V>(descriptor: MapStateDescriptor<K, V>): MapState<K, V> {
    return this.get(descriptor, descriptor instanceof MapStateDescriptor, "getMapState", "MapStateDescriptor");
  }

  getReducingState<T>(descriptor: ReducingStateDescriptor<T>): ReducingState<T> {
    const fits = descriptor instanceof ReducingStateDescriptor;
    return this.get(descriptor, fits, "getReducingState", "ReducingStateDescriptor");
  }

  getAggregatingState<IN, ACC, OUT>(descriptor: AggregatingStateDescriptor<IN, ACC, OUT>): AggregatingState<IN, OUT> {
    const fits = descriptor instanceof AggregatingStateDescriptor;
    return this.get(descriptor, fits, "getAggregatingState", "AggregatingStateDescriptor");
  }

  private get<S extends State>(
    descriptor: StateDescriptor<S>,
    fits: boolean,
    method: string,
    descriptorClass: string,
  ): S {
    if (typeof this.sourceOrRefusal === "function") throw new CodedError(this.sourceOrRefusal());
    if (!fits) throw new CodedError(stateMessages.wrongDescriptor(method, descriptorClass));
    return this.catalogue.handle(descriptor, this.sourceOrRefusal);
  }
}
