import { basename, extname } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { grammar } from "./grammar.ts";
import { treeSitter } from "./tree-sitter.ts";

const QUERY = /\?iife(-url)?$/;

/** For every bundle that has the engine in it. */
export const ENGINE_OUTPUT: Rolldown.OutputOptions = {
  // Class names reach traces and messages, which must read the same in the page as on the command line.
  keepNames: true,
  // Vite would turn each module's `const` into a `var`, which the JavaScript engine cannot fold into hot code.
  topLevelVar: false,
};

/**
 * `import source from "./worker.ts?iife"` gives that module and its imports as the text of one classic script.
 * A sandboxed frame cannot fetch a worker by URL, so the page has to hand it the source. With `?iife-url`, the script is a
 * file of its own, which the page can fetch and hand on without parsing it.
 */
export function iife(): Plugin {
  return {
    name: "tidemark:iife",
    enforce: "pre",
    async load(id) {
      if (!QUERY.test(id)) return;
      const entry = id.replace(QUERY, "");
      const name = basename(entry, extname(entry));
      const licenseFile = `licenses/${name}-worker.md`;
      const [{ output }] = (await build({
        configFile: false,
        root: this.environment.config.root,
        logLevel: "warn",
        define: { "process.env.NODE_ENV": '"production"' },
        build: {
          write: false,
          license: { fileName: licenseFile },
          lib: { entry, formats: ["iife"], name: "worker" },
          rolldownOptions: { output: ENGINE_OUTPUT },
        },
        plugins: [
          grammar(),
          treeSitter(),
          {
            name: "tidemark:iife-watch",
            transform: (_code, file) => {
              if (!file.startsWith("\0")) this.addWatchFile(file);
            },
          },
        ],
      })) as [Rolldown.RolldownOutput];

      const [script, ...assets] = output;
      const isBuild = this.environment.mode === "build";
      if (isBuild) {
        for (const asset of assets) {
          if (asset.type === "asset") this.emitFile({ type: "asset", fileName: asset.fileName, source: asset.source });
        }
      }
      const text = JSON.stringify(script.code);
      const url = (): string =>
        isBuild
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.js`, source: script.code })}`
          : `URL.createObjectURL(new Blob([${text}], { type: "text/javascript" }))`;
      return { code: `export default ${id.endsWith("-url") ? url() : text};`, moduleType: "js" };
    },
  };
}
