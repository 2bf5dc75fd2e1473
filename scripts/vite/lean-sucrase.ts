import type { Plugin } from "vite";

const TRANSFORMERS = "ESMImport Flow JestHoist JSX ReactDisplayName ReactHotLoader OptionalChainingNullish".split(" ");

/** The files of Sucrase that only other options than `compileScript`'s would call. */
const UNUSED = [
  "computeSourceMap",
  "util/formatTokens",
  "parser/plugins/flow",
  "parser/plugins/jsx/index",
  ...TRANSFORMERS.map((name) => `transformers/${name}Transformer`),
];

/** A bundle's top level is one huge function, all of which V8 would compile again for the sake of this loop. */
const LONG_LOOP = /for \(let i = 128; i < 65536; i\+\+\) \{\s*IS_IDENTIFIER_CHAR\[i\] = 1;\s*\}/;

/** Sucrase imports all of itself, whatever it is asked to do, and the first picture waits for it. */
export function leanSucrase(): Plugin {
  return {
    name: "tidemark:lean-sucrase",
    enforce: "pre",
    transform(code, id) {
      const [, file = ""] = /\/sucrase\/dist\/esm\/(.*)\.js$/.exec(id) ?? [];
      if (file === "Options") return "export function validateOptions() {}";
      if (file === "parser/util/identifier") return code.replace(LONG_LOOP, "IS_IDENTIFIER_CHAR.fill(1, 128);");
      if (!UNUSED.includes(file)) return undefined;
      const names = Array.from(code.matchAll(/^export function (\w+)/gm), ([, name]) => name);
      return ["export default undefined;", ...names.map((name) => `export let ${name};`)].join("\n");
    },
  };
}
