import { NONE } from "../../trace/events.ts";
import type { Identity } from "../../types/identity.ts";

/** What state and timers belong to: a key, one of its windows, or for broadcast state the whole subtask. */
export class Scope {
  /** By the state's name. */
  cells: Map<string, unknown> | undefined;
  timerCount = 0;
  /** The key and window as the trace names them. */
  traceKey = NONE;
  traceWindow = NONE;

  get isEmpty(): boolean {
    return this.timerCount === 0 && !this.cells?.size;
  }
}

/** Says which scope a state handle means at the moment that it is used. */
export interface ScopeSource {
  readonly scope: Scope;
}

export class KeyScope extends Scope implements ScopeSource {
  constructor(
    readonly key: unknown,
    readonly identity: Identity,
  ) {
    super();
  }

  get scope(): Scope {
    return this;
  }
}
