import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from "react";
import { SYNTAX } from "../editor/syntax-colours.ts";
import type { Token } from "../editor/tokens.ts";
import { useTheme } from "../platform/theme.ts";

/**
 * Shows code as plain text at once, and colours it when the editor's grammars have loaded. It stays plain if they fail
 * to load.
 */
export function ColouredCode({ path, code }: { path: string; code: string }): ReactElement {
  const colours = SYNTAX[useTheme()];
  const [tokens, setTokens] = useState<Token[][]>();
  useEffect(() => {
    import("../editor/tokens.ts").then(({ tokensOf }) => tokensOf(path, code)).then(setTokens, console.warn);
  }, [path, code]);

  const preRef = useRef<HTMLPreElement>(null);
  // Scroll past the imports, which alone would fill the view.
  useLayoutEffect(() => {
    const pre = preRef.current!;
    const lastImport = code.split("\n").findLastIndex((line) => line.startsWith("import "));
    if (!path.endsWith(".java") || lastImport < 0) return;
    const { paddingTop, lineHeight } = getComputedStyle(pre);
    pre.scrollTop = parseFloat(paddingTop) + (lastImport + 1) * parseFloat(lineHeight);
  }, [path, code]);

  const lines = tokens ?? code.split("\n").map((text) => [{ text, kind: "" }]);
  return (
    <pre ref={preRef} className="coloured-code" role="region" aria-label={path} tabIndex={0}>
      {lines.map((line, row) => (
        <span key={row}>
          {line.map(({ text, kind }, place) =>
            kind in colours ? (
              <span key={place} style={{ color: `#${colours[kind]}` }}>
                {text}
              </span>
            ) : (
              text
            ),
          )}
          {"\n"}
        </span>
      ))}
    </pre>
  );
}
