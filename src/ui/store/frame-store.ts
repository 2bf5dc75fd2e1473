import { createStore, type StoreApi } from "zustand/vanilla";

export type Readable<State> = Omit<StoreApi<State>, "setState">;

export interface FrameStore<State> extends Readable<State> {
  catchUp(): void;
  /** Shows changes without delay until the next frame, because a form field has to show what was typed. */
  hurry(): void;
}

/**
 * Follows a store once an animation frame, so that no picture is rendered only to be replaced before it is painted.
 * A change after a quiet frame does not wait, since rendering it then overlaps the wait for the frame.
 */
export function createFrameStore<State>(
  source: Readable<State>,
  requestFrame: (callback: () => void) => void,
): FrameStore<State> {
  const { setState, ...readable } = createStore(source.getState);
  let isFrameRequested = false;
  let isHurried = false;
  const catchUp = (): void => setState(source.getState(), true);

  function awaitFrame(): void {
    if (isFrameRequested) return;
    isFrameRequested = true;
    requestFrame(() => {
      isFrameRequested = isHurried = false;
      if (readable.getState() === source.getState()) return;
      awaitFrame();
      catchUp();
    });
  }

  source.subscribe(() => {
    if (isHurried) return catchUp();
    // A separate task batches a series of actions, and lets a run that they start reach its workers first.
    if (!isFrameRequested) setTimeout(catchUp);
    awaitFrame();
  });
  return {
    ...readable,
    catchUp,
    hurry() {
      isHurried = true;
      awaitFrame();
    },
  };
}
