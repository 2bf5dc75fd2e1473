import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { cachedDeclarations } from "./cached-declarations.ts";

const MODULE = "virtual:api-declarations";
const RESOLVED_MODULE = `\0${MODULE}`;

/** Gives the editor and the export the API's declarations as a module. A build also writes them to `outDir`, if given. */
export function declarations({ outDir }: { outDir?: string } = {}): Plugin {
  let root: string;

  return {
    name: "tidemark:declarations",
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : undefined),
    async load(id) {
      if (id !== RESOLVED_MODULE) return;
      const { files, sources } = await cachedDeclarations(root);
      for (const source of sources) this.addWatchFile(source);
      return `export default ${JSON.stringify(files)};`;
    },
    async writeBundle() {
      if (outDir === undefined) return;
      const { files } = await cachedDeclarations(root);
      await rm(join(root, outDir), { recursive: true, force: true });
      for (const [path, text] of Object.entries(files)) {
        const file = join(root, outDir, path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, text);
      }
    },
  };
}
