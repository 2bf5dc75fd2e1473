import react from "@vitejs/plugin-react";
import { defineConfig, type UserConfig } from "vite";
import { declarations } from "./scripts/vite/declarations.ts";
import { iife } from "./scripts/vite/iife.ts";
import { monacoNotices } from "./scripts/vite/monaco-notices.ts";

const site: UserConfig = {
  base: "./",
  // A missing file is a 404, as on a static host.
  appType: "mpa",
  plugins: [react(), iife(), declarations({ outDir: "dist/types" }), monacoNotices()],
  optimizeDeps: { entries: ["index.html"] },
  build: {
    outDir: "dist/site",
    license: { fileName: "licenses/page.md" },
    reportCompressedSize: false,
    // Monaco is about 4 MB, and loads after the page is up.
    chunkSizeWarningLimit: 4500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};

const node: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20.19",
    outDir: "dist/node",
    license: { fileName: "licenses.md" },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { index: "src/index.ts", cli: "src/cli/main.ts", worker: "workers/node.ts" },
      // Shared chunks sit beside the entries, so that URLs relative to `import.meta.url` hold in any of them.
      output: { chunkFileNames: "[name]-[hash].js", keepNames: true },
    },
  },
};

export default defineConfig(({ mode }) => (mode === "node" ? node : site));
