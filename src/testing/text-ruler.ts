import { afterAll, beforeAll, vi } from "vitest";

/** Lets a file's tests build scenes without a browser. Every character is then 6 pixels wide. */
export function stubTextMeasuring(): void {
  beforeAll(() => {
    const ruler = { measureText: (text: string) => ({ width: 6 * text.length }) };
    vi.stubGlobal("document", { createElement: () => ({ getContext: () => ruler }) });
    vi.stubGlobal("getComputedStyle", () => ({}));
  });
  afterAll(() => vi.unstubAllGlobals());
}
