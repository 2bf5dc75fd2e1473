import { create } from "zustand";
import { sharedStorage } from "./web-storage.ts";

export type Theme = "light" | "dark";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

const systemTheme = (): Theme => (systemIsDark.matches ? "dark" : "light");

/** The system's theme, until the user picks the other. */
export const useTheme = create<Theme>(systemTheme);

/** Choosing the system's own theme goes back to following it. */
export function setTheme(theme: Theme): void {
  sharedStorage.set("theme", theme === systemTheme() ? undefined : theme);
  applyTheme(theme);
}

function applyTheme(theme: Theme): void {
  // The attribute is set first, since canvases read their colours from the document as they redraw.
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

function applyPreferredTheme(): void {
  const chosen = sharedStorage.get("theme");
  applyTheme(chosen === "dark" || chosen === "light" ? chosen : systemTheme());
}

applyPreferredTheme();
systemIsDark.addEventListener("change", applyPreferredTheme);
