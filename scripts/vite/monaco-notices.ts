import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Monaco carries copies of other projects, TypeScript among them, that `build.license` cannot see. */
export function monacoNotices(): Plugin {
  return {
    name: "tidemark:monaco-notices",
    async generateBundle() {
      const notices = join(this.environment.config.root, "node_modules/monaco-editor/ThirdPartyNotices.txt");
      this.emitFile({ type: "asset", fileName: "licenses/monaco-editor.txt", source: await readFile(notices) });
    },
  };
}
