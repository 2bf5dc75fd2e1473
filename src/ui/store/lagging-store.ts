import { createStore } from "zustand/vanilla";
import type { Readable } from "./frame-store.ts";

export interface LaggingStore<State> extends Readable<State> {
  /** How long a change may wait, so that those which follow it are shown with it. At 0, as at first, none waits. */
  setLag(millis: number): void;
  catchUp(): void;
}

export function createLaggingStore<State>(source: Readable<State>): LaggingStore<State> {
  const { setState, ...readable } = createStore(source.getState);
  let lag = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function catchUp(): void {
    clearTimeout(timer);
    timer = undefined;
    setState(source.getState(), true);
  }

  source.subscribe(() => (lag === 0 ? catchUp() : (timer ??= setTimeout(catchUp, lag))));
  return {
    ...readable,
    catchUp,
    setLag(millis) {
      lag = millis;
      catchUp();
    },
  };
}
