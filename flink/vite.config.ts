import { defineConfig } from "vite";
import { declarations } from "../scripts/vite/declarations.ts";
import { grammar } from "../scripts/vite/grammar.ts";
import { ENGINE_OUTPUT } from "../scripts/vite/iife.ts";
import { treeSitter } from "../scripts/vite/tree-sitter.ts";

export default defineConfig({
  publicDir: false,
  logLevel: "warn",
  plugins: [grammar(), treeSitter(), declarations()],
  // Node cannot load its ES modules, whose imports have no extensions.
  ssr: { noExternal: ["sucrase", /tree-sitter/] },
  build: {
    sourcemap: true,
    rolldownOptions: { checks: { bundlerTimings: false }, output: ENGINE_OUTPUT },
  },
});
