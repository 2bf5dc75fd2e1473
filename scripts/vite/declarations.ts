import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import type { Declarations } from "./emit-declarations.ts";

const MODULE = "virtual:api-declarations";
const RESOLVED_MODULE = `\0${MODULE}`;

/** Gives the editor the API's declarations as a module, and in a build writes the same files to `outDir`. */
export function declarations({ outDir }: { outDir: string }): Plugin {
  let root: string;
  let latest: Declarations | undefined;

  async function emit(): Promise<Declarations> {
    // Loading TypeScript takes a while, and the dev server should not wait for it to start.
    const { emitDeclarations } = await import("./emit-declarations.ts");
    return (latest = emitDeclarations(root));
  }

  return {
    name: "tidemark:declarations",
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === MODULE ? RESOLVED_MODULE : undefined),
    async load(id) {
      if (id !== RESOLVED_MODULE) return;
      const { files, sources } = await emit();
      for (const source of sources) this.addWatchFile(source);
      return `export default ${JSON.stringify(files)};`;
    },
    async writeBundle() {
      const { files } = latest ?? (await emit());
      await rm(join(root, outDir), { recursive: true, force: true });
      for (const [path, text] of Object.entries(files)) {
        const file = join(root, outDir, path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, text);
      }
    },
  };
}
