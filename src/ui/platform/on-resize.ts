/** Subscribes to the window's size, for `useSyncExternalStore`. */
export function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}
