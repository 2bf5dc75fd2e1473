/** Focuses Next when that is the thing to do, and otherwise the step's text, which its controls follow. */
export function focusLesson(): void {
  const targets = [".lesson-body textarea", ".lesson .next.primary:enabled", ".lesson-body"];
  const [target] = targets.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
  target?.focus({ preventScroll: true });
}
