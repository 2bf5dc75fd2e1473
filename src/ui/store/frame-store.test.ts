import { expect, test } from "vitest";
import { createStore } from "zustand/vanilla";
import { createFrameStore } from "./frame-store.ts";

function setUp() {
  const source = createStore(() => 0);
  const requested: (() => void)[] = [];
  const follower = createFrameStore(source, (callback) => requested.push(callback));
  const shown: number[] = [];
  follower.subscribe((state) => shown.push(state));
  async function change(...states: number[]): Promise<void> {
    for (const state of states) source.setState(state, true);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const frame = (): void => requested.splice(0).forEach((callback) => callback());
  return { follower, requested, shown, change, frame };
}

test("changes after a quiet frame are shown together, without waiting for the next", async () => {
  const { shown, change } = setUp();
  await change(1, 2);
  expect(shown).toEqual([2]);
});

test("a stream of changes is shown once a frame, and asks for no frames once it ends", async () => {
  const { requested, shown, change, frame } = setUp();
  for (const state of [1, 2, 3]) await change(state);
  frame();
  for (const state of [4, 5]) await change(state);
  expect(shown).toEqual([1, 3]);
  frame();
  frame();
  expect(shown).toEqual([1, 3, 5]);
  expect(requested).toEqual([]);
});

test("what the user's input changes is shown at once, and catching up is a step of its own", async () => {
  const { follower, shown, change, frame } = setUp();
  for (const state of [1, 2]) await change(state);
  follower.hurry();
  expect(shown).toEqual([1]);
  follower.catchUp();
  expect(shown).toEqual([1, 2]);
  void change(3);
  expect(shown).toEqual([1, 2, 3]);
  frame();
  for (const state of [4, 5]) await change(state);
  expect(shown).toEqual([1, 2, 3, 4]);
});
