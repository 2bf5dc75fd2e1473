import type { Plugin } from "vite";

/**
 * Tree-sitter's loader has a direct `eval` for grammars that carry JavaScript, which Java's does not. It would keep a
 * whole bundle from being minified. The loader also imports Node's modules, to read binaries that we hand it anyway.
 */
export function treeSitter(): Plugin {
  return {
    name: "tidemark:tree-sitter",
    transform: {
      filter: { id: /web-tree-sitter\.js$/ },
      handler(code) {
        const lean = code
          .replaceAll("= eval(func)", "= undefined")
          .replace(/(?<=var ENVIRONMENT_IS_NODE = ).*;/, "false;")
          .replace(/await import\("(?:module|fs\/promises)"\)/g, "undefined")
          .replaceAll("import.meta.url", "undefined");
        return { code: lean, map: null };
      },
    },
  };
}
