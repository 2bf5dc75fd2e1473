import type { EditorProps } from "./props.ts";

// Monaco takes syntax colours only as literals. All other colours follow the page's variables, in editor.css.
export const SYNTAX: Record<EditorProps["theme"], Record<string, string>> = {
  light: { keyword: "0033b3", string: "057015", number: "1750eb", regexp: "264eff", comment: "646b75", type: "00627a" },
  dark: { keyword: "e0a075", string: "7fbf88", number: "4cc3ce", regexp: "42c3d4", comment: "939ba8", type: "8ab8f5" },
};
