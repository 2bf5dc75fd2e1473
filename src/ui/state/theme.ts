import { create } from "zustand";

export type Theme = "light" | "dark";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** The system's theme, until the user picks the other. */
export const useTheme = create<Theme>(() => (systemIsDark.matches ? "dark" : "light"));

export function setTheme(theme: Theme): void {
  // Set first, since canvases read their colours from the document as they redraw.
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

setTheme(useTheme.getState());
systemIsDark.addEventListener("change", ({ matches }) => setTheme(matches ? "dark" : "light"));
