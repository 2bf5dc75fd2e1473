import { monaco } from "./monaco.ts";
import type { EditorProps } from "./props.ts";

type Theme = EditorProps["theme"];

// Monaco takes syntax colours only as literals. All other colours follow the page's variables, in editor.css.
const SYNTAX: Record<Theme, Record<string, string>> = {
  light: { keyword: "0033b3", string: "057015", number: "1750eb", regexp: "264eff", comment: "646b75", type: "00627a" },
  dark: { keyword: "e0a075", string: "7fbf88", number: "4cc3ce", regexp: "42c3d4", comment: "939ba8", type: "8ab8f5" },
};

for (const theme of ["light", "dark"] as const) {
  monaco.editor.defineTheme(`tidemark-${theme}`, {
    base: theme === "light" ? "vs" : "vs-dark",
    inherit: true,
    rules: Object.entries(SYNTAX[theme]).map(([token, foreground]) => ({ token, foreground })),
    colors: {},
  });
}

export function setTheme(theme: Theme): void {
  monaco.editor.setTheme(`tidemark-${theme}`);
}
