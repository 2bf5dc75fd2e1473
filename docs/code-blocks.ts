import { readFileSync } from "node:fs";

/** The text of a page's code blocks in one language. A block inside a list loses the list's indentation. */
export function codeBlocks(page: string, language: string): string[] {
  const fence = new RegExp(`^( *)\`\`\`${language}\\n([^]*?)^\\1\`\`\`$`, "gm");
  return [...readFileSync(page, "utf8").matchAll(fence)].map(([, indent, code]) =>
    code!.replace(new RegExp(`^${indent}`, "gm"), ""),
  );
}
