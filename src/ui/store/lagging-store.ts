import { createStore } from "zustand/vanilla";
import type { Readable } from "./frame-store.ts";

export interface LaggingStore<State> extends Readable<State> {
  /** Sets how long a change may wait to be batched with later ones. The default is 0, which shows each at once. */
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
