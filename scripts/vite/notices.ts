import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

/** `build.license` sees neither the projects that Monaco carries copies of, nor what only the export's worker uses. */
const NOTICES = {
  "monaco-editor": "ThirdPartyNotices.txt",
  "@eslint-community/regexpp": "LICENSE",
  fflate: "LICENSE",
  "tree-sitter-java": "LICENSE",
  typescript: "LICENSE.txt",
};

export function notices(): Plugin {
  return {
    name: "tidemark:notices",
    async generateBundle() {
      for (const [name, file] of Object.entries(NOTICES)) {
        const source = await readFile(join(this.environment.config.root, "node_modules", name, file));
        this.emitFile({ type: "asset", fileName: `licenses/${basename(name)}.txt`, source });
      }
    },
  };
}
