import { expect, onTestFinished, test, vi } from "vitest";
import { createStore } from "zustand/vanilla";
import { createLaggingStore } from "./lagging-store.ts";

test("changes wait only while there is a lag, and the last is never left out", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const source = createStore(() => 0);
  const follower = createLaggingStore(source);
  const shown = [];
  follower.subscribe((state) => shown.push(state));
  const change = (...states) => states.forEach((state) => (source.setState(state, true), vi.advanceTimersByTime(40)));

  change(1, 2);
  follower.setLag(100);
  change(3, 4, 5, 6, 7, 8, 9);
  expect(shown).toEqual([1, 2, 5, 8]);
  follower.setLag(0);
  expect([shown.at(-1), vi.getTimerCount()]).toEqual([9, 0]);
});
