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

/** Sucrase imports all of itself, whatever it is asked to do, and the first picture waits for it. */
export function leanSucrase(): Plugin {
  return {
    name: "tidemark:lean-sucrase",
    enforce: "pre",
    transform(code, id) {
      const [, file = ""] = /\/sucrase\/dist\/esm\/(.*)\.js$/.exec(id) ?? [];
      if (file === "Options") return "export function validateOptions() {}";
      if (!UNUSED.includes(file)) return undefined;
      const names = Array.from(code.matchAll(/^export function (\w+)/gm), ([, name]) => name);
      return ["export default undefined;", ...names.map((name) => `export let ${name};`)].join("\n");
    },
  };
}
