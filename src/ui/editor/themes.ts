import { monaco } from "./monaco.ts";
import type { EditorProps } from "./props.ts";
import { SYNTAX } from "./syntax-colours.ts";

type Theme = EditorProps["theme"];

for (const theme of ["light", "dark"] as const) {
  monaco.editor.defineTheme(`tidemark-${theme}`, {
    base: theme === "light" ? "vs" : "vs-dark",
    inherit: true,
    rules: Object.entries({ ...SYNTAX[theme], annotation: SYNTAX[theme].type }).map(([token, foreground]) => ({
      token,
      foreground,
    })),
    colors: {},
  });
}

export function setTheme(theme: Theme): void {
  monaco.editor.setTheme(`tidemark-${theme}`);
}
